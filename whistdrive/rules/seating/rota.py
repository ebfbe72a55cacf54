"""Whose turn it is to sit out. It never depends on a result, so it can be printed."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.room import Role, Unit


class Rota:
    def __init__(self, brief: Brief) -> None:
        self.brief = brief
        self.round = 0
        self.turns: dict[int, int] = {}
        self.last_out: dict[int, int] = {}
        self.present: set[int] = set()
        self.lot = {e.number: Random(f"{brief.seed} {e.number}").random() for e in brief.entrants}
        for seating in brief.kept:
            self.note(seating.everyone, seating.out)

    def note(self, present: Iterable[int], out: Iterable[int]) -> None:
        """Counts one more round."""
        present = set(present)
        for number in present - self.present:
            self.turns[number] = self._turns(number)
        self.round += 1
        self.present = present
        for number in out:
            self.turns[number] += 1
            self.last_out[number] = self.round

    def choose(
        self,
        units: Collection[Unit],
        count: int,
        playing_as: Mapping[int, Role] | None = None,
        seats_wanted: Counter[Role] | None = None,
    ) -> list[Unit]:
        """The next to sit out. Where it stays fair, they free seats of the roles wanted."""
        playing_as, wanted = playing_as or {}, Counter(seats_wanted)

        def preference(unit: Unit) -> tuple[object, ...]:
            role = playing_as.get(unit[0])
            return (
                *self.standing(unit),
                not (role and wanted[role] > 0),
                role is self.brief.by_number[unit[0]].role,
                self.last_out.get(unit[0], 0),
                self.lot[unit[0]],
            )

        movers = [unit for unit in units if not self.brief.is_stationary(unit)]
        chosen = []
        for _turn in range(count):
            chosen.append(min(movers, key=preference))
            movers.remove(chosen[-1])
            if role := playing_as.get(chosen[-1][0]):
                wanted[role] -= 1
        return chosen

    def standing(self, unit: Unit) -> tuple[bool, int, bool, bool]:
        """The lowest sits out next. Between equals, any choice is fair."""
        return (
            not self.brief.is_stand_in(unit),
            max(map(self._turns, unit)),
            self.last_out.get(unit[0]) == self.round,
            unit[0] not in self.present,
        )

    def _turns(self, number: int) -> int:
        """A late arrival starts level with whoever has sat out most."""
        if number in self.present:
            return self.turns[number]
        by_number = self.brief.by_number
        peers = (
            peer
            for peer in self.present
            if by_number[peer].competing
            and (not self.brief.mixed or by_number[peer].role is by_number[number].role)
        )
        return max((self.turns[peer] for peer in peers), default=0)
