"""Putting people into empty seats."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from whistdrive.rules.seating.room import Role, Spot, Unit


def fill(empty: Sequence[Spot], roles: Mapping[Unit, Role | None]) -> dict[Spot, Unit]:
    """Seats each unit in order, in its own role while there is a seat of it left."""
    waiting = {role: [unit for unit in roles if roles[unit] is role] for role in (*Role, None)}
    filled = {}
    for spot in empty:
        if own := waiting[spot[0].role]:
            filled[spot] = own.pop(0)
    rest = [*waiting[None], *waiting[Role.LADY], *waiting[Role.GENT]]
    return filled | dict(zip((spot for spot in empty if spot not in filled), rest, strict=True))


def spread_stationary(
    units: dict[Spot, Unit], stationary: Collection[int], unsettled: Iterable[Unit] = ()
) -> dict[Spot, Unit]:
    """Leaves one stationary unit a table at most, moving the `unsettled` before anyone else."""
    units, loose = dict(units), set(unsettled)
    fixed = [spot for spot in sorted(units) if any(n in stationary for n in units[spot])]
    taken = {spot[0].table for spot in fixed}
    seen: set[int] = set()
    for spot in sorted(fixed, key=lambda spot: units[spot] in loose):
        if spot[0].table in seen:
            free = min(
                (other for other in units if other[0].table not in taken),
                key=lambda other: (
                    other[0].role is not spot[0].role,
                    units[other] not in loose,
                    other,
                ),
            )
            units[spot], units[free] = units[free], units[spot]
            taken.add(free[0].table)
        seen.add(spot[0].table)
    return units
