"""The program that found the stored starters. Planning an evening never runs it.

When a round is turned through a whole cycle, each of its pairs visits every pair of its orbit.
So a starter may use each orbit once for partners and twice for opponents.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from random import Random

from whistdrive.rules.seating.planner.cycles import Circle, Starter
from whistdrive.rules.seating.planner.seats import Pair

ROUNDS_IN_STARTER = {9: 3, 14: 2, 22: 2}
"""For these sizes no single round will do."""

Group = tuple[int, tuple[int, ...]]
"""A round of the starter, and a player, a side or a table in it."""


def find_starter(circle: Circle) -> Starter:
    """Draws partners until some can be matched into tables."""
    rounds = range(ROUNDS_IN_STARTER.get(circle.players, 1))
    orbits, random = _Orbits(circle, len(rounds)), Random(circle.players)
    while True:
        waiting: list[Group] = [
            (round, (player,))
            for round in rounds
            for player in range(circle.players)
            if player not in circle.sitting_out(round)
        ]
        random.shuffle(waiting)
        # Those in the middle choose first, which also seats them north.
        waiting.sort(key=lambda group: group[1][0] < circle.ring)
        for sides in islice(orbits.matchings(waiting, orbits.room_for(1)), 1):
            for tables in orbits.matchings(sides, orbits.room_for(2)):
                return tuple(
                    tuple(player for its_round, four in tables if its_round == r for player in four)
                    for r in rounds
                )


class _Orbits:
    """Counts the uses of every orbit in one integer, a hexadecimal digit each. 8 is too many."""

    def __init__(self, circle: Circle, stride: int) -> None:
        digits: dict[Pair, int] = {}
        self.use: dict[Pair, int] = {}
        for pair in combinations(range(circle.players), 2):
            turns = (circle.turned(pair, steps) for steps in range(0, circle.ring, stride))
            orbit = [(min(turn), max(turn)) for turn in turns]
            digit = digits.setdefault(min(orbit), 16 ** len(digits))
            # Two who are half the ring apart come round twice; two in the middle, every time.
            self.use[pair] = self.use[pair[1], pair[0]] = digit * min(orbit.count(pair), 3)
        self.ones = sum(digits.values())
        self.too_many = 8 * self.ones

    def room_for(self, uses: int) -> int:
        return (7 - uses) * self.ones

    def matchings(self, groups: list[Group], used: int) -> Iterator[list[Group]]:
        """Every way of joining players into sides, or sides into tables, by backtracking."""
        if not groups:
            yield []
            return
        (round, ours), *rest = groups
        for index, (its_round, theirs) in enumerate(rest):
            if its_round != round:
                continue
            now = used + sum(self.use[one, other] for one in ours for other in theirs)
            if not now & self.too_many:
                joined = tuple(player for two in zip(ours, theirs, strict=True) for player in two)
                for others in self.matchings(rest[:index] + rest[index + 1 :], now):
                    yield [(round, joined), *others]
