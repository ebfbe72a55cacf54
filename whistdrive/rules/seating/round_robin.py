"""Fixed pairs, each meeting every other once before any twice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from whistdrive.rules.refusals import Refused
from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.first import first_seating
from whistdrive.rules.seating.movement import Movement
from whistdrive.rules.seating.room import Seating, Unit, seated, spots
from whistdrive.rules.seating.rota import Rota
from whistdrive.rules.words import _

Match = tuple[Unit, Unit]
Meetings = Counter[frozenset[Unit]]
TRIES = 60


@dataclass(frozen=True, kw_only=True)
class RoundRobin(Movement):
    """The circle method while the field is unchanged, and then the least-met matches."""

    def plan(self, brief: Brief) -> list[Seating]:
        for round in range(len(brief.kept) + 1, brief.rounds + 1):
            _check(brief, round)
        if not brief.kept:
            brief = replace(brief, kept=(first_seating(brief, pairs=True),))
        plan, rota, rng = list(brief.kept), Rota(brief), Random(brief.seed)
        circle = _circle(brief, plan)
        met = Meetings(frozenset(match) for seating in plan for match in _matches(seating))
        for round in range(len(plan) + 1, brief.rounds + 1):
            units, tables = brief.units(round, pairs=True), brief.tables(round, pairs=True)
            if set(units) != set(filter(None, circle)):
                circle = []
            if circle:
                matches = _turn(circle, round)
            else:
                resting = rota.choose(units, len(units) - 2 * tables)
                matches = _least_met([unit for unit in units if unit not in resting], met, rng)
            met.update(map(frozenset, matches))
            plan.append(_seat(brief, round, matches, plan[-1]))
            rota.note(plan[-1].everyone, plan[-1].out)
        return plan


def _check(brief: Brief, round: int) -> None:
    if sum(map(brief.is_stationary, brief.units(round, pairs=True))) > 1:
        raise Refused(
            _(
                "In a round robin only one pair can stay put, since two that did would never"
                " meet. Let the others move, or choose another movement."
            )
        )


def _matches(seating: Seating) -> list[Match]:
    units = list(seating.units(pairs=True).values())
    return list(zip(units[::2], units[1::2], strict=True))


def _circle(brief: Brief, played: list[Seating]) -> list[Unit | None]:
    """Opponents face each other across a circle, in which None is the bye.

    It is empty if the rounds played have left the circle, or if a bye would be unfair.
    """
    first = _matches(played[0])
    playing = {unit for match in first for unit in match}
    units = brief.units(1, pairs=True)
    facing: list[Sequence[Unit | None]] = list(first)
    if resting := [unit for unit in units if unit not in playing]:
        if any(brief.is_stationary(unit) or brief.is_stand_in(unit) for unit in units):
            return []
        facing.insert(0, (None, resting[0]))
    circle = [match[0] for match in facing] + [match[1] for match in reversed(facing)]
    follows = (
        set(map(frozenset, _turn(circle, round))) == set(map(frozenset, _matches(seating)))
        for round, seating in enumerate(played, 1)
    )
    return circle if all(follows) else []


def _turn(circle: list[Unit | None], round: int) -> list[Match]:
    """The first place stays still, and the rest go round one step a round."""
    pivot, *rest = circle
    steps = (round - 1) % len(rest)
    turned = [pivot, *rest[steps:], *rest[:steps]]
    facing = zip(turned[: len(turned) // 2], reversed(turned), strict=False)
    return [(one, other) for one, other in facing if one and other]


def _least_met(units: list[Unit], met: Meetings, rng: Random) -> list[Match]:
    def cost(*matches: Match) -> int:
        return sum(met[frozenset(match)] ** 2 for match in matches)

    def untangled() -> list[Match]:
        rng.shuffle(units)
        matches = list(zip(units[::2], units[1::2], strict=True))
        for i in range(len(matches)):
            for j in range(len(matches)):
                if i != j and cost(matches[i]):
                    (a, b), (c, d) = matches[i], matches[j]
                    ways = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
                    matches[i], matches[j] = min(ways, key=lambda way: cost(*way))
        return matches

    best = untangled()
    for _try in range(TRIES * 8 // len(units)):
        if cost(*best):
            best = min(best, untangled(), key=lambda matches: cost(*matches))
    return best


def _seat(brief: Brief, round: int, matches: list[Match], before: Seating) -> Seating:
    units = [unit for match in matches for unit in match]
    every_spot = spots(len(matches), pairs=True)
    was = {unit: spot for spot, unit in before.units(pairs=True).items()}
    for unit in filter(brief.is_stationary, list(units)):
        home = every_spot.index(was[unit]) if was.get(unit) in every_spot else 0
        here = units.index(unit)
        opponents = units[here ^ 1]
        units[here], units[here ^ 1] = units[home], units[home ^ 1]
        units[home], units[home ^ 1] = unit, opponents
    at = seated(dict(zip(every_spot, units, strict=True)))
    out = tuple(sorted(set(brief.present(round)) - set(at.values())))
    return Seating(len(matches), at, out, brief.stationary(round))
