import contextlib
import errno
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace

from django.conf import settings
from django.db import connection

from whistdrive.commands.database import one_at_a_time, open_database
from whistdrive.commands.signin import USUAL_PORT, sign_in_link
from whistdrive.config.celery import start_worker_thread
from whistdrive.rules.refusals import Refused
from whistdrive.server.connections import Server

OPEN_FILES = 8192


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="0.0.0.0", help="the address to listen on (all)")
    parser.add_argument("--port", type=int, default=USUAL_PORT, help="the port (8000)")
    parser.add_argument("--no-browser", action="store_true", help="only print the sign-in link")


def run(options: Namespace) -> None:
    listener = _listen(options.host, options.port)
    open_database()
    settings.LISTENING_ON = options.host
    _allow_many_phones()
    from whistdrive.server.asgi import application
    from whistdrive.server.each_second import start_ticking

    port = listener.getsockname()[1]
    _greet(options.host, port, browser=not options.no_browser)
    start_ticking()
    connection.close()
    if not settings.REDIS_URL:
        start_worker_thread()
    with contextlib.suppress(KeyboardInterrupt):
        Server(application, lambda: _listen(options.host, port)).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OverflowError:
        raise Refused("A port is a number from 1 to 65535.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused(
                f"Port {port} is in use: if Whistdrive is not running already, choose another"
                " with --port."
            ) from None
        raise Refused(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # asyncio does this only for sockets of its own making. Without it each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_phones() -> None:
    """Each open page holds a socket, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _greet(host: str, port: int, *, browser: bool) -> None:
    from whistdrive.laptop.addresses import host_for_phones, is_this_computer_only

    if settings.PUBLIC_URL:
        print(f"Whistdrive is serving {settings.PUBLIC_URL} on port {port}.")
        print(f"  Data:       {settings.DATA_FOLDER}", flush=True)
        return
    with one_at_a_time():  # it may make the first organiser
        link = sign_in_link(host, port)
    if is_this_computer_only(host):
        phones = f"cannot reach http://{host}:{port}/ (leave out --host to let them in)"
    else:
        phones = f"http://{host_for_phones(host)}:{port}/"
    print(
        "Whistdrive is running. Keep this window open; Ctrl-C stops it.\n\n"
        f"  Phones:     {phones}\n"
        f"  Organiser:  {link} (works once)\n"
        f"  Data:       {settings.DATA_FOLDER}\n",
        flush=True,
    )
    if browser:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
