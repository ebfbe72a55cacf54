import sys
from argparse import ArgumentParser, Namespace

from whistdrive.commands.database import open_database
from whistdrive.rules.refusals import Refused


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("drive", metavar="DRIVE_ID", type=int, help="as in its desk's address")


def run(options: Namespace) -> None:
    open_database()
    from whistdrive.clubs.models import Club
    from whistdrive.drives.models import Drive
    from whistdrive.exchange.drivefile import export_drive

    # A drive that is only half imported is in none of the clubs.
    drive = Drive.objects.filter(pk=options.drive, club__in=Club.objects.all()).first()
    if drive is None:
        raise Refused(f"There is no drive {options.drive}.")
    sys.stdout.buffer.write(export_drive(drive))
    sys.stdout.buffer.flush()
