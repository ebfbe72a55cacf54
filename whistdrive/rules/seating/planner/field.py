"""The players still to be seated, numbered from 0, and the counting bounds on their meetings.

Players are of the same kind if they have the same role and both move or both stay. No move
changes how many meetings there are between two kinds, so the best that can be done is to share
that number evenly among the pairs who could have them.
"""

from collections import Counter
from itertools import chain, combinations

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner.seats import Pair, Seats, meetings, seats_of
from whistdrive.rules.seating.planner.tally import Limits, Tally
from whistdrive.rules.seating.room import Role

Bounds = dict[Pair, int]
"""For two kinds of player, the fewest meetings to which every such pair could be held."""

STAYS, IS_GENT = 1, 2
KINDS = range(4)


class Field:
    def __init__(self, brief: Brief, rounds: list[Seats]) -> None:
        self.numbers = sorted(set(chain(*rounds)))
        index = {number: player for player, number in enumerate(self.numbers)}
        self.rounds = [[index[number] for number in seats] for seats in rounds]
        self.kept = [[index.get(n, -1) for n in seats_of(seating)] for seating in brief.kept]
        self.kinds = [
            STAYS * entrant.stationary + IS_GENT * (brief.mixed and entrant.role is Role.GENT)
            for entrant in map(brief.by_number.__getitem__, self.numbers)
        ]

    def by_card_number(self) -> list[Seats]:
        return [[self.numbers[player] for player in seats] for seats in self.rounds]

    def bounds(self, ways: tuple[int, ...]) -> Bounds:
        to_come = Counter(map(self._kinds_of, chain(*(meetings(s, ways) for s in self.rounds))))
        already: dict[Pair, list[int]] = {kinds: [] for kinds in to_come}
        for pair, times in self._met(self.kept, ways).items():
            already.get(self._kinds_of(pair), []).append(times)
        return {
            kinds: _level(to_come[kinds], self._pairs_between(*kinds), already[kinds])
            for kinds in to_come
        }

    def most_meetings(self, ways: tuple[int, ...]) -> int:
        return max(self._met(self.kept + self.rounds, ways).values())

    def tally(self, ways: tuple[int, ...], limits: dict[Pair, Limits], cap: int) -> Tally:
        """Counts meetings against the limits for each two kinds. Other kinds may have `cap`."""
        rows = [
            [limits.get((min(k, kind), max(k, kind)), (0, cap)) for kind in self.kinds]
            for k in KINDS
        ]
        kept = self._met(self.kept, ways)
        met = self._met(self.rounds, ways)
        met.update(kept)
        if any(fewest for fewest, _most in limits.values()):
            met.update(dict.fromkeys(combinations(range(len(self.kinds)), 2), 0))
        staying = [player for player, kind in enumerate(self.kinds) if kind & STAYS]
        for pair in combinations(staying, 2):
            del met[pair], kept[pair]
        tally = Tally([rows[kind].copy() for kind in self.kinds], met, ceiling=cap + 1)
        for (one, other), times in kept.items():
            if times > tally.limits[one][other][1]:
                tally.forgive((one, other), times)
        tally.bar(staying)
        return tally

    def _met(self, rounds: list[Seats], ways: tuple[int, ...]) -> Counter[Pair]:
        """Leaves out those who have gone."""
        return Counter(pair for seats in rounds for pair in meetings(seats, ways) if pair[0] >= 0)

    def _kinds_of(self, pair: Pair) -> Pair:
        one, other = self.kinds[pair[0]], self.kinds[pair[1]]
        return (one, other) if one < other else (other, one)

    def _pairs_between(self, kind: int, other: int) -> int:
        count = self.kinds.count(kind)
        return count * (count - 1) // 2 if kind == other else count * self.kinds.count(other)


def _level(to_come: int, pairs: int, already: list[int]) -> int:
    """The level reached by pouring the meetings to come onto those already held."""
    level = -(-to_come // pairs)
    while level * pairs - sum(min(level, times) for times in already) < to_come:
        level += 1
    return level
