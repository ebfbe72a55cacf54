"""A best-first search: always go on from the most promising position not yet tried."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from typing import NamedTuple

from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike.building import STANDARD_BUILDING
from whistdrive.rules.klondike.moves import Move
from whistdrive.rules.klondike.solver.choices import choices
from whistdrive.rules.klondike.solver.distance_to_win import distance, stage
from whistdrive.rules.klondike.solver.line import moves_for
from whistdrive.rules.klondike.solver.loss_proof import strain_of
from whistdrive.rules.klondike.solver.position import Layout, Position, layout_of, position_of
from whistdrive.rules.klondike.solver.safe import settle
from whistdrive.rules.klondike.solver.sets import EVERY_CARD
from whistdrive.rules.klondike.solver.steps import Step, Steps, take_step
from whistdrive.rules.klondike.solver.visited_positions import VisitedPositions
from whistdrive.rules.klondike.state import State
from whistdrive.rules.klondike.variants import STANDARD, Variant

MOST_POSITIONS = 250_000
"""Every position met is remembered, so this is the bound on memory."""
PATIENCE = 16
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
    steps: Steps
    earlier: "_Trail | None"


def can_solve(variant: Variant) -> bool:
    """The search's short cuts hold only for the standard cards, layout and building."""
    rules = (variant.building, variant.pack, variant.layout, variant.dealing)
    return rules == (STANDARD_BUILDING, PACK, STANDARD.layout, STANDARD.dealing)


def solve(
    state: State, *, budget: int = MOST_POSITIONS, should_stop: Callable[[], bool] = lambda: False
) -> Solution:
    """Gives up, as unknown, once it has met `budget` positions or it is told to stop."""
    if not can_solve(state.variant):
        return Solution(Verdict.UNKNOWN)
    layout, limit = layout_of(state), min(budget, MOST_POSITIONS)
    frontier, tried = _Frontier(layout), VisitedPositions(layout.draw)
    frontier.add(*settle(layout, position_of(state), ()), None, 0)
    while frontier.waiting:
        position, trail = frontier.most_promising()
        if position.home == EVERY_CARD:
            return Solution(Verdict.WON, tuple(moves_for(state, _steps_along(trail))))
        if frontier.added + len(tried.covered) >= limit or should_stop():
            return Solution(Verdict.UNKNOWN)
        if position in tried or (strain := strain_of(layout, position)) is None:
            continue
        found, homes = choices(layout, position)
        tried.add(position, homes)
        for here, shuttling, step in found:
            then = take_step(layout, here, step)
            frontier.add(*settle(layout, then, (*shuttling, step)), trail, strain)
    return Solution(Verdict.LOST)


class _Frontier:
    """The positions that have been met but not yet tried."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.waiting: list[tuple[int, int, Position, _Trail]] = []
        self.met = VisitedPositions(layout.draw)
        self.added = 0
        self.crowds: Counter[Hashable] = Counter()

    def add(self, position: Position, steps: Steps, earlier: _Trail | None, strain: int) -> None:
        if position in self.met:
            return
        self.met.add(position, (position.home,))
        self.added += 1
        # A dead end can be vast, so a crowded stage gives way to others.
        crowd = stage(position)
        self.crowds[crowd] += 1
        priority = distance(self.layout, position, strain) + self.crowds[crowd] // PATIENCE
        newest_first = -self.added
        heappush(self.waiting, (priority, newest_first, position, _Trail(steps, earlier)))

    def most_promising(self) -> tuple[Position, _Trail]:
        return heappop(self.waiting)[2:]


def _steps_along(trail: _Trail | None) -> list[Step]:
    steps: list[Step] = []
    while trail:
        steps[:0], trail = trail.steps, trail.earlier
    return steps
