"""Putting totals in order."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from whistdrive.rules.standings.totals import Total


@dataclass(frozen=True)
class Standing:
    rank: int
    tied: bool
    total: Total


def ranked(
    totals: Iterable[Total], *, by_wins: bool = False, lowest_first: bool = False
) -> list[Standing]:
    """Level players share a rank (1, 2=, 2=, 4), and stay in the order given."""

    def merit(total: Total) -> tuple[Fraction | int, Fraction]:
        return (total.wins if by_wins else 0, -total.points if lowest_first else total.points)

    standings: list[Standing] = []
    for _merit, group in groupby(sorted(totals, key=merit, reverse=True), key=merit):
        level, rank = list(group), len(standings) + 1
        standings += (Standing(rank, len(level) > 1, total) for total in level)
    return standings
