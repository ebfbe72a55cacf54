"""A league table over many drives, in exact fractions."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from itertools import groupby
from math import lcm
from typing import NamedTuple

from whistdrive.rules.words import _

USUAL_POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
NOTHING, FULL_MARKS = Fraction(0), Fraction(100)


class Method(StrEnum):
    TOTAL = "total"
    AVERAGE = "average"
    BEST = "best"
    PLACES = "places"


class Measure(StrEnum):
    SCORE = "score"
    PERCENT = "percent"


METHODS = {
    Method.TOTAL: (_("Total"), _("Every drive adds to it, so coming often pays.")),
    Method.AVERAGE: (_("Average"), _("Missing a drive costs nothing.")),
    Method.BEST: (_("Best drives"), _("Only each player’s best few are added up.")),
    Method.PLACES: (_("Points for places"), _("So many for first, so many for second, and so on.")),
}


class Finish(NamedTuple):
    """How one player, or one fixed pair, ended a drive."""

    players: tuple[int, ...]
    rank: int
    merit: Fraction
    """What the drive ranks by."""
    stayed: Fraction = Fraction(1)
    """The share of the drive that had been played when they left."""


@dataclass(frozen=True)
class Night:
    finishes: tuple[Finish, ...]
    hands: int = 0
    """A double hand counts twice. It is 0 where a score does not grow by the hand, as in games."""
    scoring: str = ""
    lowest_first: bool = False


@dataclass(frozen=True)
class Rules:
    method: Method = Method.TOTAL
    measure: Measure = Measure.SCORE
    hands: int = 24
    best: int | None = None
    points: tuple[int, ...] = USUAL_POINTS
    for_playing: int = 0
    minimum: int = 1


class Mark(NamedTuple):
    """What a drive is worth to a player."""

    value: Fraction
    stayed: Fraction = Fraction(1)
    counts: bool = True
    is_capped: bool = False
    """They left early, and have the mark of somebody who finished above them."""


class SeasonPlace(NamedTuple):
    player: int
    rank: int | None
    """None until they have played the minimum."""
    tied: bool
    score: Fraction
    marks: dict[int, Mark]
    """By the drive's index."""


def measure_for(nights: Sequence[Night], rules: Rules) -> Measure:
    """Scores can be added up only if they are all of one kind, and more is better."""
    adds_up = all(night.hands and not night.lowest_first for night in nights)
    is_one_kind = len({night.scoring for night in nights}) <= 1
    return rules.measure if adds_up and is_one_kind else Measure.PERCENT


def percentages(night: Night) -> list[Fraction]:
    """The room's average is 50, and twice that is 100. For tricks, it is the share taken.

    Distances are measured against the average size of a score, so minus scores work too.
    """
    merits, denominator = _over_one_denominator([finish.merit for finish in night.finishes])
    time = _total([finish.stayed for finish in night.finishes])
    size = Fraction(sum(map(abs, merits)), denominator)
    if not size:
        return [50 * finish.stayed for finish in night.finishes]
    average = Fraction(sum(merits), denominator) / time
    step = Fraction(-50 if night.lowest_first else 50) * time / size
    for_nothing = 50 - step * average

    def percent(merit: Fraction, stayed: Fraction) -> Fraction:
        if stayed != 1:  # they keep their pace, for their share of the drive
            return percent(merit / stayed, Fraction(1)) * stayed
        return min(max(for_nothing + step * merit, NOTHING), FULL_MARKS)

    found: list[Fraction] = []
    for score, level in groupby(night.finishes, lambda one: (one.merit, one.stayed)):
        found += [percent(*score)] * len(list(level))
    return found


def place_points(night: Night, rules: Rules) -> list[Fraction]:
    """Those who are level share the points of the places that they fill."""
    level = Counter(finish.rank for finish in night.finishes)
    points = {
        rank: Fraction(
            sum(rules.points[rank - 1 :][:sharing]) + rules.for_playing * sharing, sharing
        )
        for rank, sharing in level.items()
    }
    return [points[finish.rank] for finish in night.finishes]


def marks_for(night: Night, values: Sequence[Fraction]) -> list[Mark]:
    """A drive is never worth more to somebody who went home than to anybody placed above them."""
    valued = list(zip(night.finishes, values, strict=True))

    def mark(finish: Finish, value: Fraction) -> Mark:
        if finish.stayed == 1:
            return Mark(value)
        above = [its for other, its in valued if other.rank < finish.rank]
        if above and min(above) <= value:
            return Mark(min(above), finish.stayed, is_capped=True)
        return Mark(value, finish.stayed)

    return [mark(*one) for one in valued]


def table(nights: Sequence[Night], rules: Rules) -> list[SeasonPlace]:
    """Best first, and then those who are short of the minimum. Level scores share a place."""
    measure = measure_for(nights, rules)
    marks: dict[int, dict[int, Mark]] = defaultdict(dict)
    for index, night in enumerate(nights):
        for finish, mark in zip(night.finishes, _marks(night, rules, measure), strict=True):
            for player in finish.players:
                marks[player][index] = mark
    counted = {player: _dropping_the_worst(own, rules) for player, own in marks.items()}
    scores = {player: _score(own, rules) for player, own in counted.items()}

    def merit(player: int) -> tuple[bool, Fraction, Fraction | int]:
        missed = sum(1 - mark.stayed for mark in counted[player].values() if mark.is_capped)
        return len(marks[player]) >= rules.minimum, scores[player], -missed

    lines: list[SeasonPlace] = []
    for (qualifies, score, _missed), group in groupby(
        sorted(marks, key=merit, reverse=True), key=merit
    ):
        level, rank = list(group), len(lines) + 1 if qualifies else None
        tied = qualifies and len(level) > 1
        lines += (SeasonPlace(player, rank, tied, score, counted[player]) for player in level)
    return lines


def _marks(night: Night, rules: Rules, measure: Measure) -> list[Mark]:
    if rules.method is Method.PLACES:  # which follow the standings already
        points = zip(place_points(night, rules), night.finishes, strict=True)
        return [Mark(value, finish.stayed) for value, finish in points]
    if measure is Measure.PERCENT:
        return marks_for(night, percentages(night))
    scale = Fraction(rules.hands, night.hands)
    return marks_for(night, [finish.merit * scale for finish in night.finishes])


def _dropping_the_worst(marks: dict[int, Mark], rules: Rules) -> dict[int, Mark]:
    if rules.method not in (Method.BEST, Method.PLACES) or rules.best is None:
        return marks
    values, _common = _over_one_denominator([mark.value for mark in marks.values()])
    worth = dict(zip(marks, values, strict=True))
    worst = sorted(marks, key=worth.__getitem__, reverse=True)[rules.best :]
    return marks | {index: marks[index]._replace(counts=False) for index in worst}


def _score(marks: Mapping[int, Mark], rules: Rules) -> Fraction:
    total = _total([mark.value for mark in marks.values() if mark.counts])
    return total / len(marks) if rules.method is Method.AVERAGE else total


def _total(parts: Sequence[Fraction]) -> Fraction:
    numerators, denominator = _over_one_denominator(parts)
    return Fraction(sum(numerators), denominator)


def _over_one_denominator(parts: Sequence[Fraction]) -> tuple[list[int], int]:
    """Whole numbers add up and compare many times faster than fractions."""
    ratios = [part.as_integer_ratio() for part in parts]
    common = lcm(*(below for _above, below in ratios))
    return [above * (common // below) for above, below in ratios], common
