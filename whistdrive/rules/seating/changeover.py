"""People coming in and going out between rounds, in a room that seats itself.

The plan for such a room is the first seating, changed only by comings and goings, as though
nobody ever moved. Two of its rounds side by side therefore say who comes in for whom, and that
holds wherever the results have really taken them.
"""

from collections import Counter
from dataclasses import replace

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.filling import fill, spread_stationary
from whistdrive.rules.seating.room import Role, Seating, Spot, Unit, seated, spots
from whistdrive.rules.seating.rota import Rota


def plan_next(brief: Brief, rota: Rota, before: Seating, *, pairs: bool) -> Seating:
    round = rota.round + 1
    tables = brief.tables(round, pairs=pairs)
    every_spot = spots(tables, pairs=pairs)
    units = brief.units(round, pairs=pairs)
    playing_as = {number: place.role for number, place in before.where.items()}

    # Seats wanted for each role: its players, less the seats that it will have.
    wanted = Counter(_role(brief, before, unit) or Role.LADY for unit in units)
    wanted.subtract(spot[0].role for spot in every_spot)
    resting = rota.choose(units, len(units) - len(every_spot), playing_as, wanted)

    return _seat_with_least_change(brief, round, before, set(units) - set(resting), pairs)


def comes_in_for(before: Seating, after: Seating, *, pairs: bool) -> dict[Unit, Unit]:
    """From two rounds of a plan: for each who goes out, the one who takes their seat."""
    was, now = before.units(pairs=pairs), after.units(pairs=pairs)
    old, new = set(was.values()), set(now.values())
    return {
        was[spot]: unit
        for spot, unit in now.items()
        if spot in was and unit not in old and was[spot] not in new
    }


def change_over(moved: Seating, before: Seating, after: Seating, *, pairs: bool) -> Seating:
    """Applies the plan's step from `before` to `after` to the room as it really stands."""
    here, planned = moved.units(pairs=pairs), after.units(pairs=pairs)
    wanted = set(planned.values())
    # A repair can have left somebody playing whom the plan has sitting out.
    playing = (before.everyone - set(moved.out)) | moved.where.keys()
    coming = {unit for unit in wanted if not playing.issuperset(unit)}
    swaps = {
        going: unit
        for going, unit in comes_in_for(before, after, pairs=pairs).items()
        if unit in coming
    }
    filled: dict[Spot, Unit] = {
        spot: unit
        for spot, unit in planned.items()
        if spot[0].table > moved.tables and unit in coming
    }
    for spot, unit in here.items():
        if swaps.get(unit, unit) in wanted and spot[0].table <= after.tables:
            filled[spot] = swaps.get(unit, unit)

    # A pair made of two who were both playing shows only in a room that is wholly known.
    remade = wanted - coming - set(before.units(pairs=pairs).values())
    homeless: set[Unit] = set()
    if moved.is_complete or (not remade and _vacancies_are_known(moved, after, playing)):
        in_sight = wanted if moved.is_complete else wanted & {*here.values(), *coming}
        homeless = in_sight - set(filled.values())
        roles = {unit: spot[0].role for spot, unit in (*planned.items(), *here.items())}
        free = (spot for spot in planned if spot in here or spot[0].table > moved.tables)
        empty = [spot for spot in free if spot not in filled]
        if len(empty) == len(homeless):
            filled |= fill(empty, {unit: roles[unit] for unit in sorted(homeless)})

    if moved.is_complete:
        newly_stationary = after.stationary - before.stationary
        loose = homeless | coming | {u for u in wanted if newly_stationary.intersection(u)}
        filled = spread_stationary(filled, after.stationary, loose)
    elif not _stationary_are_settled(filled, after):
        filled = {}  # finding them a table could displace anybody

    at = seated(filled)
    for spot, unit in here.items():
        if filled.get(spot) == unit:  # a pair keeps its own way round
            at.update((place, moved.at[place]) for place in spot)
    return replace(after, at=at, gent_first=frozenset())


def _vacancies_are_known(moved: Seating, after: Seating, playing: set[int]) -> bool:
    """Whether everyone who gives up a seat, or loses theirs to a closing table, is placed."""
    closing = range(after.tables + 1, moved.tables + 1)
    known = all(all(moved.four(table)) for table in closing)
    return known and playing - after.where.keys() <= moved.where.keys()


def _stationary_are_settled(filled: dict[Spot, Unit], after: Seating) -> bool:
    fixed = {spot: unit for spot, unit in filled.items() if after.stationary.intersection(unit)}
    placed = {number for unit in fixed.values() for number in unit}
    one_a_table = len({spot[0].table for spot in fixed}) == len(fixed)
    return one_a_table and placed >= after.stationary - set(after.out)


def refit(brief: Brief, *, pairs: bool) -> Seating:
    """The last round kept, which is not dealt yet, after somebody has come or gone."""
    round, seating = len(brief.kept), brief.kept[-1]
    turns = Counter(number for earlier in brief.kept for number in earlier.out)
    every_spot = spots(brief.tables(round, pairs=pairs), pairs=pairs)
    units, was = brief.units(round, pairs=pairs), seating.units(pairs=pairs)
    order = {unit: index for index, unit in enumerate(was.values())}
    units.sort(
        key=lambda unit: (
            not brief.is_stationary(unit),
            brief.is_stand_in(unit),
            order.get(unit, len(order)),
            unit[0] in seating.out,
            -turns[unit[0]],
        )
    )
    fitted = _seat_with_least_change(brief, round, seating, set(units[: len(every_spot)]), pairs)
    moved = [unit for spot, unit in fitted.units(pairs=pairs).items() if was.get(spot) != unit]
    spread = spread_stationary(fitted.units(pairs=pairs), fitted.stationary, moved)
    return replace(fitted, at=seated(spread))


def _seat_with_least_change(
    brief: Brief, round: int, before: Seating, playing: set[Unit], pairs: bool
) -> Seating:
    tables = sum(map(len, playing)) // 4
    filled = {
        spot: unit
        for spot, unit in before.units(pairs=pairs).items()
        if unit in playing and spot[0].table <= tables
    }
    roles = {unit: _role(brief, before, unit) for unit in sorted(playing - set(filled.values()))}
    empty = [spot for spot in spots(tables, pairs=pairs) if spot not in filled]
    at = seated(filled | fill(empty, roles))
    out = tuple(sorted(set(brief.present(round)) - set(at.values())))
    return Seating(tables, at, out, brief.stationary(round))


def _role(brief: Brief, seating: Seating, unit: Unit) -> Role | None:
    place = seating.where.get(unit[0])
    return place.role if place else brief.by_number[unit[0]].role
