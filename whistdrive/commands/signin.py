from argparse import ArgumentParser, Namespace

from django.urls import reverse

from whistdrive.commands.database import open_database

USUAL_PORT = 8000


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=USUAL_PORT, help="the site's port (8000)")


def run(options: Namespace) -> None:
    open_database()
    print(sign_in_link("127.0.0.1", options.port))


def sign_in_link(host: str, port: int) -> str:
    from whistdrive.clubs.services import first_organiser, issue_sign_in

    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    host = f"[{host}]" if ":" in host else host
    return f"http://{host}:{port}" + reverse("sign_in", args=[issue_sign_in(first_organiser())])
