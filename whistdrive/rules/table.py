"""The four seats of a table and its two sides."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Side(StrEnum):
    NS = "ns"
    EW = "ew"

    @property
    def other(self) -> "Side":
        return Side.EW if self is Side.NS else Side.NS

    def of_four(self, four: Sequence[T]) -> Sequence[T]:
        return four[0::2] if self is Side.NS else four[1::2]


class Compass(IntEnum):
    """Clockwise, which is the order of dealing and of every list of four."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @property
    def side(self) -> Side:
        return Side.EW if self % 2 else Side.NS

    @property
    def partner(self) -> "Compass":
        return Compass((self + 2) % 4)


SEATS = tuple(seat.name.lower() for seat in Compass)


class Sides(NamedTuple, Generic[T]):
    """One value for each side."""

    ns: T
    ew: T

    def of(self, side: Side) -> T:
        return self.ns if side is Side.NS else self.ew

    def giving(self, side: Side, value: T) -> "Sides[T]":
        return Sides(value, self.ew) if side is Side.NS else Sides(self.ns, value)

    def by_seat(self) -> tuple[T, ...]:
        return (self.ns, self.ew, self.ns, self.ew)


Score = Sides[int]
LOVE_ALL: Score = Sides(0, 0)


def ahead(score: Score) -> Side | None:
    if score.ns == score.ew:
        return None
    return Side.NS if score.ns > score.ew else Side.EW


def plus(one: Score, other: Score) -> Score:
    return Sides(one.ns + other.ns, one.ew + other.ew)


def dealer(round: int, hand: int) -> Compass:
    """A round's first deal goes round the seats in turn; the deal then passes clockwise."""
    return Compass((round + hand - 2) % 4)
