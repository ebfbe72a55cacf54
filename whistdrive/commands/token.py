from argparse import Namespace

from whistdrive.commands.database import open_database


def run(options: Namespace) -> None:
    open_database()
    from whistdrive.clubs.services import first_organiser, issue_token

    print(issue_token(first_organiser()))
