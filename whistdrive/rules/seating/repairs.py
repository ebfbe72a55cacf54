"""What the organiser knows better than the site: who really sat where."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from whistdrive.rules.seating.changeover import change_over
from whistdrive.rules.seating.room import Seating


@dataclass(frozen=True)
class Swap:
    """Two players, or two pairs, in each other's places."""

    one: tuple[int, ...]
    other: tuple[int, ...]

    @property
    def players(self) -> set[int]:
        return {*self.one, *self.other}

    def applied(self, seating: Seating, planned: Seating, *, pairs: bool) -> Seating:
        names = dict(zip(self.one + self.other, self.other + self.one, strict=True))
        return _renamed(seating, names) if planned.everyone >= names.keys() else seating


@dataclass(frozen=True)
class Placing:
    """A whole round, as the organiser saw it."""

    seating: Seating

    @property
    def players(self) -> set[int]:
        return self.seating.everyone

    def applied(self, seating: Seating, planned: Seating, *, pairs: bool) -> Seating:
        seen = replace(self.seating, stationary=planned.stationary)
        if (seen.everyone, seen.tables) == (planned.everyone, planned.tables):
            return seen
        return change_over(seen, seen, planned, pairs=pairs)  # somebody has come or gone since


@dataclass(frozen=True)
class Substitution:
    leaver: int
    substitute: int
    from_hand: int

    @property
    def players(self) -> set[int]:
        return {self.leaver, self.substitute}

    def applied(self, seating: Seating, planned: Seating, *, pairs: bool) -> Seating:
        if self.leaver not in planned.everyone:  # a later plan has already done without them
            return seating
        if self.substitute in seating.where:  # a repair has seated them, so the leaver is out
            return replace(seating, out=tuple(n for n in seating.out if n != self.leaver))
        others = tuple(number for number in seating.out if number != self.substitute)
        return _renamed(replace(seating, out=others), {self.leaver: self.substitute})

    def taken_back(self, planned: Seating, *, is_new: bool) -> Seating:
        """A round of a plan that was made with this substitution in it, without it."""
        if self.leaver in planned.everyone:
            return planned
        was_there = self.substitute in planned.everyone
        seating = _renamed(planned, {self.substitute: self.leaver})
        waiting = [self.leaver] if not was_there else [] if is_new else [self.substitute]
        return replace(seating, out=tuple(sorted([*seating.out, *waiting])))


Change = Swap | Placing | Substitution


def read_change(kind: str, data: Mapping[str, Any]) -> Change:
    if kind == "swap":
        return Swap(tuple(data["one"]), tuple(data["other"]))
    if kind == "placing":
        return Placing(Seating.from_json(data))
    return Substitution(data["leaver"], data["substitute"], data["from_hand"])


def alters_the_rota(change: Change, planned: Seating) -> bool:
    if isinstance(change, Swap):
        return (change.one[0] in planned.out) != (change.other[0] in planned.out)
    return isinstance(change, Substitution)


def repaired(
    seating: Seating, planned: Seating, changes: Iterable[Change], *, pairs: bool
) -> Seating:
    for change in changes:
        seating = change.applied(seating, planned, pairs=pairs)
        if isinstance(change, Substitution):
            planned = change.applied(planned, planned, pairs=pairs)
    return seating


def _renamed(seating: Seating, names: Mapping[int, int]) -> Seating:
    at = {place: names.get(number, number) for place, number in seating.at.items()}
    return replace(seating, at=at, out=tuple(sorted(names.get(n, n) for n in seating.out)))
