"""Turning a starter into a whole schedule, for players numbered from 0.

The players stand in a ring, and each round is the starter with everyone moved some steps along.
The highest numbers can stand in the middle instead: they never move and never sit out.
"""

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple

from whistdrive.rules.seating.planner.seats import Seats

Starter = tuple[tuple[int, ...], ...]
"""Usually one round. Several rounds take turns, each moving that many steps at a time."""


class Circle(NamedTuple):
    ring: int
    middle: int

    @property
    def players(self) -> int:
        return self.ring + self.middle

    def turned(self, seats: Iterable[int], steps: int) -> Seats:
        return [(player + steps) % self.ring if player < self.ring else player for player in seats]

    def sitting_out(self, steps: int) -> list[int]:
        """Those who sit out are always neighbours in the ring."""
        return self.turned(range(self.players % 4), steps)

    def cycle(self, starter: Starter) -> list[Seats]:
        """Every turn of the starter, ordered so that all sit out once before any does twice."""
        leap = self.players % 4 or 1
        lap = self.ring // gcd(self.ring, leap)
        rounds = []
        for round in range(self.ring):
            steps = (round * leap + round // lap) % self.ring
            which = steps % len(starter)
            rounds.append(self.turned(starter[which], steps - which))
        return rounds
