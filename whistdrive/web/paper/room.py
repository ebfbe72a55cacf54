"""How much is known about the room."""

from whistdrive.drives.models import Drive
from whistdrive.drives.reading.evening import Evening


def is_seated(drive: Drive) -> bool:
    """A drive that runs on paper cards from the start has a plan, but nobody follows it."""
    return bool(drive.plan) and drive.first_seating != "cards"


def tables_in_the_room(evening: Evening) -> int:
    """In the round that people move to next. It is 0 until the start."""
    return evening.drive.tables_in(min(evening.sittings.first_open, evening.drive.last_round))
