"""Reading a list of players, as people really keep them."""

from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.rosters.cells import cells_of_file, cells_of_text
from whistdrive.exchange.rosters.columns import newcomers


def read_file(data: bytes) -> list[Newcomer]:
    return newcomers(cells_of_file(data))


def read_text(text: str) -> list[Newcomer]:
    return newcomers(cells_of_text(text))
