"""Remembering positions, so that the search passes over any that is no better than one of them."""

from collections.abc import Iterable

from whistdrive.rules.klondike.solver.position import Position
from whistdrive.rules.klondike.solver.sets import EVERY_CARD
from whistdrive.rules.klondike.solver.talon import points

_SET_WIDTH = EVERY_CARD.bit_length()


class VisitedPositions:
    def __init__(self, draw: int) -> None:
        self.draw = draw
        self.covered: dict[int, int] = {}
        """For each placing of the cards, the points in the drawing that need no search."""

    def __contains__(self, position: Position) -> bool:
        cards, point, _no_better = self._parts(position)
        return bool(self.covered.get(cards | position.home, 0) & point)

    def add(self, position: Position, homes: Iterable[int]) -> None:
        """Remembers the position with each of these sets of cards home, and the rest built."""
        cards, _point, no_better = self._parts(position)
        for home in homes:
            self.covered[cards | home] = self.covered.get(cards | home, 0) | no_better

    def _parts(self, position: Position) -> tuple[int, int, int]:
        hidden, bases, _built, _home, talon, in_talon, drawn, turnovers_left = position
        point, no_better = points(len(talon), drawn, turnovers_left, self.draw)
        return ((hidden | bases) << _SET_WIDTH | in_talon) << _SET_WIDTH, point, no_better
