"""Reading a list of players, as people really keep them."""

from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.rosters.cells import cells_of_text, sheets_of_file
from whistdrive.exchange.rosters.columns import newcomers, sheet_of_names


def read_file(data: bytes) -> list[Newcomer]:
    return newcomers(sheet_of_names(sheets_of_file(data)))


def read_text(text: str) -> list[Newcomer]:
    return newcomers(cells_of_text(text))
