"""A best-first search: always go on from the most promising position not yet tried."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from typing import NamedTuple

from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike.building import STANDARD_BUILDING
from whistdrive.rules.klondike.moves import Move
from whistdrive.rules.klondike.solver.choices import Choice, choices, settle
from whistdrive.rules.klondike.solver.line import moves_for
from whistdrive.rules.klondike.solver.position import Position, identity, position_of
from whistdrive.rules.klondike.solver.promise import distance, stage
from whistdrive.rules.klondike.solver.steps import Step
from whistdrive.rules.klondike.state import State
from whistdrive.rules.klondike.variants import STANDARD, Variant

MOST_POSITIONS = 250_000
"""Every position met is remembered, so this is the bound on memory."""
PATIENCE = 8
"""Each time that this many more positions share a stage, its next ones wait a little longer."""


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...] = ()


class _Trail(NamedTuple):
    steps: Choice
    earlier: "_Trail | None"


def can_solve(variant: Variant) -> bool:
    """The search's short cuts hold only for the standard cards, layout and building."""
    rules = (variant.building, variant.pack, variant.layout)
    return rules == (STANDARD_BUILDING, PACK, STANDARD.layout)


def solve(
    state: State, *, budget: int = MOST_POSITIONS, should_stop: Callable[[], bool] = lambda: False
) -> Solution:
    """Gives up, as unknown, once a search has met `budget` positions or it is told to stop."""
    if not can_solve(state.variant):
        return Solution(Verdict.UNKNOWN)
    limit = min(budget, MOST_POSITIONS)
    # Taking cards back multiplies the positions and is seldom needed, so it is the last resort.
    solution = _search(state, limit, should_stop, taking_back=False)
    if solution.verdict is Verdict.LOST:
        return _search(state, limit, should_stop, taking_back=True)
    return solution


def _search(
    state: State, limit: int, should_stop: Callable[[], bool], *, taking_back: bool
) -> Solution:
    frontier = _Frontier()
    frontier.add(*settle(position_of(state), ()), None)
    while frontier.waiting:
        position, trail = frontier.most_promising()
        if position.is_won:
            return Solution(Verdict.WON, tuple(moves_for(state, _steps_along(trail))))
        if len(frontier.seen) >= limit or should_stop():
            return Solution(Verdict.UNKNOWN)
        for choice in choices(position, taking_back=taking_back):
            frontier.add(*settle(position, choice), trail)
    return Solution(Verdict.LOST)


class _Frontier:
    """The positions that have been met but not yet tried."""

    def __init__(self) -> None:
        self.waiting: list[tuple[int, int, Position, _Trail]] = []
        self.seen: set[bytes] = set()
        self.crowds: Counter[tuple[int, ...]] = Counter()

    def add(self, position: Position, steps: Choice, earlier: _Trail | None) -> None:
        key = identity(position)
        if key in self.seen:
            return
        self.seen.add(key)
        # A dead end can be vast, so a crowded stage gives way to others.
        crowd = stage(position)
        self.crowds[crowd] += 1
        priority = distance(position) + self.crowds[crowd] // PATIENCE
        newest_first = -len(self.seen)
        heappush(self.waiting, (priority, newest_first, position, _Trail(steps, earlier)))

    def most_promising(self) -> tuple[Position, _Trail]:
        return heappop(self.waiting)[2:]


def _steps_along(trail: _Trail | None) -> list[Step]:
    steps: list[Step] = []
    while trail:
        steps[:0], trail = trail.steps, trail.earlier
    return steps
