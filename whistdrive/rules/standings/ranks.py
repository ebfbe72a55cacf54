"""Putting totals in order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby

from whistdrive.rules.standings.totals import Total


@dataclass(frozen=True)
class Standing:
    rank: int
    tied: bool
    players: tuple[int, ...]
    """One player, or a fixed pair."""
    total: Total


def ranked(
    entries: Iterable[Sequence[Total]],
    *,
    by_wins: bool = False,
    by_margin: bool = False,
    lowest_first: bool = False,
) -> list[Standing]:
    """Level entries share a rank (1, 2=, 2=, 4), and stay in the order given.

    Where a pair has changed a member, its score is that of the one who has played more.
    """
    found = [
        (tuple(total.player for total in entry), max(entry, key=lambda total: total.hands))
        for entry in entries
    ]

    def merit(entry: tuple[tuple[int, ...], Total]) -> tuple[Fraction | int, Fraction]:
        total = entry[1]
        points = total.margin if by_margin else total.points
        return (total.wins if by_wins and not by_margin else 0, -points if lowest_first else points)

    standings: list[Standing] = []
    for _merit, group in groupby(sorted(found, key=merit, reverse=True), key=merit):
        level, rank = list(group), len(standings) + 1
        standings += (Standing(rank, len(level) > 1, *entry) for entry in level)
    return standings
