"""A small picture of each movement, drawn from the movement itself."""

from functools import cache
from typing import NamedTuple

from whistdrive.rules.seating.brief import Brief, Entrant
from whistdrive.rules.seating.movement import Movement
from whistdrive.rules.seating.room import Role, Seating
from whistdrive.rules.table import Compass, Side

CENTRES = {1: 48, 2: 160, 3: 272}
MIDDLE, REACH = 46, 32
OFFSETS = {
    Compass.NORTH: (0, -REACH),
    Compass.EAST: (REACH, 0),
    Compass.SOUTH: (0, REACH),
    Compass.WEST: (-REACH, 0),
}


class Token(NamedTuple):
    x: int
    y: int
    role: Role | None
    letter: str
    is_marked: bool


class Diagram(NamedTuple):
    tokens: list[Token]
    arrows: set[int]
    """The tables that people leave the middle one for."""
    centres: dict[int, int] = CENTRES


@cache
def diagram(movement: Movement) -> Diagram:
    return _one_move(movement) if movement.seats_itself else _three_rounds(movement)


def _one_move(movement: Movement) -> Diagram:
    """Where the four from table 2 go, with its winners marked."""
    room = Seating(3)
    routes = movement.routes(room, 2, Side.EW, frozenset())
    seats = {room.place(table, seat): seat for table in CENTRES for seat in Compass}
    tokens = [
        _token(
            to.table,
            seats[to],
            None if movement.fixed_pairs else place.role,
            "B" if place.side is Side.EW else "A",
            place.side is Side.EW and movement.follows_results,
        )
        for place, to in routes.items()
    ]
    return Diagram(tokens, {to.table for to in routes.values()} - {2})


def _three_rounds(movement: Movement) -> Diagram:
    """Whom one of eight players sits with, round by round."""
    entrants = tuple(Entrant(n, partner=n + 1 if n % 2 else n - 1) for n in range(1, 9))
    letters = " AABBCCDD" if movement.fixed_pairs else " ABCDEFGH"
    tokens = [
        _token(round, seat, None, letters[number], letters[number] == "A")
        for round, seating in enumerate(movement.plan(Brief(entrants, 3, listed=True)), 1)
        for seat, number in zip(Compass, seating.four(seating.where[1].table), strict=True)
        if number
    ]
    return Diagram(tokens, set())


def _token(table: int, seat: Compass, role: Role | None, letter: str, is_marked: bool) -> Token:
    across, down = OFFSETS[seat]
    return Token(CENTRES[table] + across, MIDDLE + down, role, letter, is_marked)
