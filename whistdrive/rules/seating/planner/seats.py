"""A round as the planner sees it: a flat list of players, four to a table.

Each four is north, east, south and west, and in a mixed drive north and east are the ladies.
So, for the seat at any index, flipping a bit of the index finds the others at its table.
"""

from collections.abc import Iterator

from whistdrive.rules.seating.room import Role, Seating, places

Seats = list[int]
Pair = tuple[int, int]

ACROSS = 2
"""`seat ^ ACROSS` is the partner's seat."""
BESIDE = 1
"""`seat ^ BESIDE` is the seat of the opponent of the same role."""
ASKEW = 3
"""`seat ^ ASKEW` is the other opponent's seat."""

PARTNERS = (ACROSS,)
OPPONENTS = (BESIDE, ASKEW)


def seats_of(seating: Seating) -> Seats:
    return [seating.at[place] for table in range(1, seating.tables + 1) for place in places(table)]


def fours(seats: Seats) -> list[list[int]]:
    return [seats[north : north + 4] for north in range(0, len(seats), 4)]


def role_of(seat: int) -> Role:
    return Role.GENT if seat & ACROSS else Role.LADY


def meetings(seats: Seats, ways: tuple[int, ...]) -> Iterator[Pair]:
    """Every two who meet in one of these ways, the lower first."""
    for way in ways:
        for seat, one in enumerate(seats):
            if one < (other := seats[seat ^ way]):
                yield one, other
