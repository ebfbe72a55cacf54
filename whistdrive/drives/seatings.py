"""Reading who sits where: the seats that are stored, and as much of the rest as can be told."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from whistdrive.drives.models import Drive, Repair, Seat, seldom
from whistdrive.drives.sittings import Sittings
from whistdrive.rules.seating.changeover import comes_in_for
from whistdrive.rules.seating.repairs import Change, Substitution, alters_the_rota, repaired
from whistdrive.rules.seating.room import Place, Role, Seating, Unit
from whistdrive.rules.table import Compass


class Holder(NamedTuple):
    compass: int
    player: int
    from_hand: int
    role: str


class Seatings:
    def __init__(self, drive: Drive, sittings: Sittings, first: int = 1) -> None:
        self.drive = drive
        self.sittings = sittings
        self._holders: dict[tuple[int, int | None], list[Holder]] = defaultdict(list)
        rows = Seat.objects.filter(drive=drive, round__gte=first).values_list(
            "round", "sitting__table", "compass", "player__number", "from_hand", "role"
        )
        for row in rows:
            self._holders[row[:2]].append(Holder._make(row[2:]))
        self.stored = {round for round, _table in self._holders}
        self.repairs = [repair for repair in seldom(drive, Repair) if not repair.is_undone]
        self._seatings: dict[int, Seating] = {}
        self._plan: dict[int, Seating] = {}

    def planned(self, round: int) -> Seating:
        if not 1 <= round <= len(self.drive.plan):
            return Seating(0)
        if round not in self._plan:
            self._plan[round] = Seating.from_json(self.drive.plan[round - 1])
        return self._plan[round]

    def of_round(self, round: int) -> Seating:
        """The seating as the round ends. Until it is stored, it holds whoever is known."""
        if round not in self._seatings:
            self._seatings[round] = self._read(round) if round in self.stored else self._tell(round)
        return self._seatings[round]

    def four(self, round: int, table: int, hand: int) -> tuple[int | None, ...]:
        """North, east, south and west for one hand, since a substitute takes over mid-round."""
        holders = self._holders.get((round, table))
        if not holders:
            return self._four_foreseen(round, table, hand)
        four: list[int | None] = [None] * 4
        for holder in holders if len(holders) == 4 else sorted(holders, key=_since):
            if holder.from_hand <= hand:
                four[holder.compass] = holder.player
        return tuple(four)

    def table_of(self, player: int, round: int) -> int | None:
        for substitution in self.substitutions(round):
            if substitution.leaver == player and substitution.from_hand > 1:
                player = substitution.substitute
        place = self.of_round(round).where.get(player)
        return place.table if place else None

    def present(self, round: int) -> set[int]:
        """Everyone in the room as the round ends, whether or not their seat is known."""
        planned, pairs = self.planned(round), self.drive.movement_rules.fixed_pairs
        return repaired(planned, planned, self.substitutions(round), pairs=pairs).everyone

    def comes_in_for(self, round: int) -> dict[Unit, Unit]:
        """By the rota: for each who goes out in this round, the one who takes their seat."""
        movement = self.drive.movement_rules
        if not movement.seats_itself:
            return {}
        before, pairs = self.planned(round - 1), movement.fixed_pairs
        changes = [one for one in self.changes(round - 1) if alters_the_rota(one, before)]
        before = repaired(before, before, changes, pairs=pairs)
        return comes_in_for(before, self.planned(round), pairs=pairs)

    def changes(self, round: int) -> list[Change]:
        return [one.change for one in self.repairs if one.round <= round <= one.last_round]

    def substitutions(self, round: int) -> list[Substitution]:
        return [change for change in self.changes(round) if isinstance(change, Substitution)]

    def _four_foreseen(self, round: int, table: int, hand: int) -> tuple[int | None, ...]:
        four = self.of_round(round).four(table)
        for one in reversed(self.substitutions(round)):
            if hand < one.from_hand:
                four = tuple(one.leaver if n == one.substitute else n for n in four)
        return four

    def _tell(self, round: int) -> Seating:
        movement, seating = self.drive.movement_rules, self.planned(round)
        if movement.seats_itself and 1 < round <= len(self.drive.plan):
            for earlier in range(max((r for r in self.stored if r < round), default=1), round):
                before = self.of_round(earlier)  # in order, or a long evening would recurse deeply
            movers = self.sittings.movers(round - 1)
            seating = movement.following(before, movers, self.planned(round - 1), seating)
        return repaired(
            seating, self.planned(round), self.changes(round), pairs=movement.fixed_pairs
        )

    def _read(self, round: int) -> Seating:
        at, gent_first = {}, set()
        for table in range(1, self.drive.tables_in(round) + 1):
            for holder in sorted(self._holders[round, table], key=_since):
                seat, role = Compass(holder.compass), Role(holder.role)
                at[Place(table, seat.side, role)] = holder.player
                if role is Role.GENT and seat < Compass.SOUTH:
                    gent_first.add((table, seat.side))
        out = tuple(sorted(holder.player for holder in self._holders.get((round, None), ())))
        return replace(self.planned(round), at=at, out=out, gent_first=frozenset(gent_first))


def _since(holder: Holder) -> int:
    return holder.from_hand
