"""The first round's seating, by a cut or as listed."""

from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.filling import fill, spread_stationary
from whistdrive.rules.seating.room import Place, Role, Seating, Unit, seated, spots


def first_seating(brief: Brief, *, pairs: bool) -> Seating:
    tables = brief.tables(1, pairs=pairs)
    units = brief.units(1, pairs=pairs)
    if not brief.listed:
        Random(brief.seed).shuffle(units)
    every_spot = spots(tables, pairs=pairs)
    while len(units) > len(every_spot):
        units.remove(_left_over(brief, units))
    if brief.listed or pairs:
        filled = dict(zip(every_spot, units, strict=True))
    else:
        filled = fill(every_spot, {unit: brief.by_number[unit[0]].role for unit in units})
    stationary = brief.stationary(1)
    at = seated(spread_stationary(filled, stationary))

    turned = [place for place in at if place.role is Role.LADY and _gent_first(brief, at, place)]
    for place in turned:
        at[place], at[place.opposite] = at[place.opposite], at[place]
    out = tuple(sorted(set(brief.present(1)) - set(at.values())))
    return Seating(tables, at, out, stationary, frozenset((p.table, p.side) for p in turned))


def _left_over(brief: Brief, units: list[Unit]) -> Unit:
    """The last who can move. After a cut: a stand-in, or else one of the commoner role."""
    movers = [unit for unit in reversed(units) if not brief.is_stationary(unit)]
    if brief.listed:
        return movers[0]
    roles = {unit: brief.by_number[unit[0]].role for unit in units}
    common = max(Role, key=list(roles.values()).count)
    return min(movers, key=lambda unit: (not brief.is_stand_in(unit), roles[unit] is not common))


def _gent_first(brief: Brief, at: dict[Place, int], place: Place) -> bool:
    first, second = (brief.by_number[at[p]].role for p in (place, place.opposite))
    return first is not second and (first is Role.GENT or second is Role.LADY)
