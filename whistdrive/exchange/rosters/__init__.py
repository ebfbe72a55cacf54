"""Reading a list of players, as people really keep them."""

import re

from whistdrive.drives.models import Drive
from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.cells import Rows, cells_of_text, sheets_of_file, unreadable
from whistdrive.exchange.rosters.columns import newcomers, sheet_of_names
from whistdrive.rules import limits
from whistdrive.rules.words import _


def read_file(data: bytes, drive: Drive) -> list[Newcomer]:
    return _read(sheet_of_names(sheets_of_file(data)), drive)


def read_text(text: str, drive: Drive) -> list[Newcomer]:
    return _read(cells_of_text(text), drive)


def _read(rows: Rows, drive: Drive) -> list[Newcomer]:
    roles = {str(name).casefold(): role for role, name in drive.role_names.items()}
    rows = [row[:1] + [roles.get(cell.casefold(), cell) for cell in row[1:]] for row in rows]
    people = newcomers(rows)
    if drive.movement_rules.fixed_pairs:
        people = [one for line in people for one in _couple(line)]
    if len(people) > limits.PLAYERS:
        raise unreadable(_("A drive takes %(most)s players at most.", most=limits.PLAYERS))
    return people


def _couple(line: Newcomer) -> list[Newcomer]:
    """Where pairs are fixed, "Ann & Tom" on one line names a pair."""
    names = re.split(r"\s+(?:&|and|\+)\s+", line.name, maxsplit=1)
    return [Newcomer(names[0]), Newcomer(names[1], with_previous=True)] if names[1:] else [line]
