"""The traditional movements, in which the room seats itself round a ring of tables."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.changeover import change_over, plan_next
from whistdrive.rules.seating.first import first_seating
from whistdrive.rules.seating.movement import Movement
from whistdrive.rules.seating.room import Place, Role, Seating, places
from whistdrive.rules.seating.rota import Rota
from whistdrive.rules.table import Side

Step = Callable[[Place, bool, int], Place]
"""Where a place leads, given whether its side won and the number of tables."""


def up(table: int, tables: int) -> int:
    return table % tables + 1


def down(table: int, tables: int) -> int:
    return (table - 2) % tables + 1


def stay_and_split(place: Place) -> Place:
    """North-south is always the side of the lady who stayed."""
    return Place(place.table, Side.NS if place.role is Role.LADY else Side.EW, place.role)


def join_a_stayer(place: Place, table: int) -> Place:
    return Place(table, Side.EW if place.role is Role.LADY else Side.NS, place.role)


def lady_up_gent_down(place: Place, tables: int) -> int:
    return (up if place.role is Role.LADY else down)(place.table, tables)


def winners_move(place: Place, won: bool, tables: int) -> Place:
    return join_a_stayer(place, lady_up_gent_down(place, tables)) if won else stay_and_split(place)


def losers_move(place: Place, won: bool, tables: int) -> Place:
    return winners_move(place, not won, tables)


def semi_partner(place: Place, won: bool, tables: int) -> Place:
    if won:
        return place._replace(side=Side.NS)
    return Place(lady_up_gent_down(place, tables), Side.EW, place.role)


def ladder(place: Place, won: bool, tables: int) -> Place:
    at_the_head = place.table == 1
    if won == at_the_head:
        return stay_and_split(place)
    return join_a_stayer(place, down(place.table, tables))


def partners(place: Place, won: bool, tables: int) -> Place:
    if won:
        return Place(up(place.table, tables), Side.EW, place.role)
    return place._replace(side=Side.NS)


def mitchell(place: Place, won: bool, tables: int) -> Place:
    return partners(place, place.side is Side.EW, tables)


@dataclass(frozen=True, kw_only=True)
class Ring(Movement):
    step: Step

    seats_itself = True

    def uses_roles(self, mixed: bool) -> bool:
        return not self.fixed_pairs

    def plan(self, brief: Brief) -> list[Seating]:
        if not brief.kept:
            brief = replace(brief, kept=(first_seating(brief, pairs=self.fixed_pairs),))
        plan, rota = list(brief.kept), Rota(brief)
        while len(plan) < brief.rounds:
            plan.append(plan_next(brief, rota, plan[-1], pairs=self.fixed_pairs))
            rota.note(plan[-1].everyone, plan[-1].out)
        return plan

    def following(
        self, seating: Seating, winners: Mapping[int, Side], before: Seating, after: Seating
    ) -> Seating:
        moved = self.by_the_signs(seating, winners, after.stationary)
        return change_over(moved, before, after, pairs=self.fixed_pairs)

    def routes(
        self, seating: Seating, table: int, winner: Side | None, stationary: frozenset[int]
    ) -> dict[Place, Place]:
        if winner is None:
            one, other = (self.routes(seating, table, side, stationary) for side in Side)
            return {place: to for place, to in one.items() if other[place] == to}
        routes = {
            place: self.step(place, place.side is winner, seating.tables) for place in places(table)
        }
        keepers = [place for place in routes if seating.at.get(place) in stationary]
        keeper = max(keepers, key=lambda p: seating.at[p] in seating.stationary, default=None)
        if keeper and routes[keeper].table != table:
            # The other player of their role, or the other pair, travels for them.
            for role in Role if self.fixed_pairs else [keeper.role]:
                ns, ew = (Place(table, side, role) for side in Side)
                routes[ns], routes[ew] = routes[ew], routes[ns]
        return routes
