"""Making fixed pairs of the people who have not named a partner."""

from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.room import Role


def draw_pairs(brief: Brief) -> list[tuple[int, int]]:
    """As listed, or else by lot and a lady with a gent. An odd player is left out."""
    paired = {number for unit in brief.units(1, pairs=True) for number in unit}
    singles = [number for number in brief.present(1) if number not in paired]
    if brief.listed:
        return list(zip(singles[::2], singles[1::2], strict=False))
    Random(brief.seed).shuffle(singles)
    order = [Role.LADY, None, Role.GENT]
    singles.sort(key=lambda number: order.index(brief.by_number[number].role))
    return list(zip(singles[: len(singles) // 2], reversed(singles), strict=False))
