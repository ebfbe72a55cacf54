"""How often each two players meet in some way, and what one meeting more or fewer would cost.

Players are numbered from 0 here. A pair outside its limits is a fault. Its cost grows with each
further step outside, so two small faults are preferred to one large one.
"""

from collections.abc import Collection, Mapping
from itertools import permutations

from whistdrive.rules.seating.planner.seats import Pair

Grid = list[list[int]]
Limits = tuple[int, int]
"""The fewest and the most meetings that are not a fault."""

BARRED = 10**9


class Tally:
    def __init__(self, limits: list[list[Limits]], met: Mapping[Pair, int], ceiling: int) -> None:
        size = len(limits)
        self.limits = limits
        self.count: Grid = [[0] * size for _player in range(size)]
        self.cost_of_more: Grid = [[0] * size for _player in range(size)]
        self.saving_of_fewer: Grid = [[0] * size for _player in range(size)]
        self.weight: dict[Pair, int] = {}
        self.faults: dict[Pair, int] = {}
        """Whichever has waited longest comes first."""
        self.badness = 0
        self.ceiling = ceiling
        self.breaches: set[Pair] = set()
        """Faults above the ceiling, which is what an earlier goal achieved."""
        for (one, other), times in met.items():
            fewest, most = limits[one][other]
            if fewest < times < most:
                self.count[one][other] = self.count[other][one] = times
            else:
                self.add(one, other, times)

    def bar(self, players: Collection[int]) -> None:
        """Keeps these players apart, whatever it costs."""
        for one, other in permutations(players, 2):
            self.cost_of_more[one][other] = BARRED

    def add(self, one: int, other: int, times: int) -> None:
        pair = (one, other) if one < other else (other, one)
        count = self.count[one][other] = self.count[other][one] = self.count[one][other] + times
        fewest, most = self.limits[one][other]
        weight = self.weight.get(pair, 1)
        if count > most:
            outside = count - most
            more, fewer = outside + 1, outside
        elif count < fewest:
            outside = fewest - count
            more, fewer = -outside, -outside - 1
        else:
            outside = 0
            more, fewer = count == most, -(count == fewest)
        self.cost_of_more[one][other] = self.cost_of_more[other][one] = more * weight
        self.saving_of_fewer[one][other] = self.saving_of_fewer[other][one] = fewer * weight
        if pair in self.faults:
            self.badness -= self.faults.pop(pair)
            self.breaches.discard(pair)
        if outside:
            self.faults[pair] = outside * (outside + 1) // 2
            self.badness += self.faults[pair]
            if count > self.ceiling:
                self.breaches.add(pair)

    def stress(self, pair: Pair) -> None:
        """Makes a stubborn fault dearer, until it is worth making others to mend it."""
        self.weight[pair] = self.weight.get(pair, 1) + 1
        self.add(*pair, 0)

    def relax(self) -> None:
        """Lets old stresses fade."""
        stressed = self.weight
        self.weight = {pair: weight - 1 for pair, weight in stressed.items() if weight > 2}
        for pair in stressed:
            self.add(*pair, 0)

    def forgive(self, pair: Pair, count: int) -> None:
        """Widens a pair's limits to allow a count that cannot be helped."""
        one, other = pair
        fewest, most = self.limits[one][other]
        self.limits[one][other] = self.limits[other][one] = min(fewest, count), max(most, count)
        self.add(one, other, 0)
