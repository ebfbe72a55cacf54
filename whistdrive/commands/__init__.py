"""The command line. A command is a module with `run(options)` and perhaps `arguments(parser)`."""

import argparse
import io
import os
import sys
from importlib import import_module
from typing import NoReturn

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import DatabaseError

from whistdrive.rules.refusals import Refused

COMMANDS = {
    "serve": "Run the site.",
    "worker": "Run a hosted site's background tasks and their schedule.",
    "signin": "Print a fresh one-time sign-in link for the organiser.",
    "demo": "Add a sample drive, halfway through its evening.",
    "export": "Print a whole drive as one JSON file.",
    "import": "Make a drive from an exported file, and print its id.",
    "backup": "Copy the embedded database to a file, even while serving.",
    "restore": "Replace the embedded database with a backup.",
    "token": "Print an API token for the first organiser.",
    "club": "Add a club, invite an organiser to one, or list them.",
    "reset": "Print a link by which an organiser chooses a new password.",
    "operator": "Say who may use the site's admin.",
    "plan": "Print a seating plan, for a club that stays on paper.",
    "klondike": "Replay or solve a file of Klondike deals.",
    "test": "In a checkout, run the tests. Further arguments go to pytest.",
}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "whistdrive.config.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old terminal may lack “quotes”
    try:
        _run(sys.argv[1:])
    except (Refused, ImproperlyConfigured) as refusal:
        sys.exit(str(refusal))
    except DatabaseError as error:
        sys.exit(f"The database could not be used: {str(error).splitlines()[0].rstrip('.')}.")
    except BrokenPipeError:  # whatever was reading the output has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"{error.filename or 'A file'} could not be used: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit(130)


def _run(words: list[str]) -> None:
    name = words[0] if words else ""
    if _is_djangos(name):
        if name == "migrate":
            import_module(f"{__name__}.database").back_up_before_migrating()
        execute_from_command_line(["whistdrive", *words])
        return
    if name == "test":
        import_module(f"{__name__}.test").run(words[1:])
        return
    parser = _Parser(
        prog="whistdrive",
        description="Whistdrive runs whist drives.",
        epilog="Django's own commands, such as migrate and showmigrations, work too.",
    )
    commands = parser.add_subparsers(metavar="COMMAND")
    parsers = {
        command: commands.add_parser(command, help=summary, description=summary)
        for command, summary in COMMANDS.items()
    }
    if name not in COMMANDS:
        parser.parse_args(words or ["--help"])
    command = import_module(f"{__name__}.{name}")
    if hasattr(command, "arguments"):
        command.arguments(parsers[name])
    command.run(parser.parse_args(words))


def _is_djangos(name: str) -> bool:
    if name in COMMANDS or not name.isidentifier():
        return False
    django.setup()  # or Django would hide a fault in the settings behind another
    return name in get_commands()


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}.\n")
