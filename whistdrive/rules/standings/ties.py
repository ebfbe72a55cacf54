"""Settling ties. An entry is known here by its lowest card number."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple

from whistdrive.rules.standings.ranks import Standing

OVERALL = "overall"
Groups = tuple[tuple[int, ...], ...]


class Method(StrEnum):
    CUT = "cut"
    COUNTBACK = "countback"
    KLONDIKE = "klondike"
    SHARED = "shared"
    DRAW = "draw"
    BY_HAND = "by_hand"


@dataclass(frozen=True)
class Resolution:
    contest: str
    order: Groups
    """Best first. Any who are still level share a group."""
    method: str
    detail: Mapping[str, Any] = field(default_factory=dict)
    id: int = 0

    @property
    def tied(self) -> set[int]:
        return {entry for group in self.order for entry in group}


class Block(NamedTuple):
    """Entries that stand together once the resolutions have been applied."""

    entries: tuple[int, ...]
    by: Resolution | None = None

    @property
    def is_shared(self) -> bool:
        return bool(self.by and self.by.method == Method.SHARED)

    @property
    def is_open(self) -> bool:
        return len(self.entries) > 1 and not self.is_shared


def settle(contest: str, tied: Sequence[int], resolutions: Sequence[Resolution]) -> list[Block]:
    """A resolution holds only while exactly its own entries are tied."""
    found = [one for one in resolutions if one.contest == contest and one.tied == set(tied)]
    if len(tied) == 1 or not found:
        return [Block(tuple(tied))]
    resolution = found[-1]
    if len(resolution.order) == 1:
        return [Block(tuple(tied), resolution)]
    blocks = (block for group in resolution.order for block in settle(contest, group, resolutions))
    return [block._replace(by=block.by or resolution) for block in blocks]


def in_force(
    contest: str, tied: Sequence[int], known: Sequence[Resolution]
) -> Iterator[Resolution]:
    """Those that `settle` goes by."""
    found = [one for one in known if one.contest == contest and one.tied == set(tied)]
    if len(tied) > 1 and found:
        yield found[-1]
        for group in found[-1].order:
            if len(group) < len(tied):
                yield from in_force(contest, group, known)


def in_order(merits: Mapping[int, Any]) -> Groups:
    """Highest first."""
    entries = sorted(merits, key=merits.__getitem__, reverse=True)
    return tuple(tuple(group) for _merit, group in groupby(entries, key=merits.__getitem__))


def with_ties_settled(standings: Iterable[Standing], known: Sequence[Resolution]) -> list[Standing]:
    settled: list[Standing] = []
    for _rank, group in groupby(standings, key=lambda standing: standing.rank):
        level = {standing.players[0]: standing for standing in group}
        for block in settle(OVERALL, list(level), known):
            rank, tied = len(settled) + 1, len(block.entries) > 1
            settled += (replace(level[entry], rank=rank, tied=tied) for entry in block.entries)
    return settled
