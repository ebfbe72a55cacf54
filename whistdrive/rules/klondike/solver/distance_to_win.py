"""How far a position looks from a win. This orders the search, and never changes a verdict."""

from whistdrive.rules.klondike.solver.position import Layout, Position

FACE_DOWN_CARD = 6
CARD_IN_TALON = 2
CARD_IN_LIMITED_WASTE = 1
CARD_IN_LAST_WASTE = 6
TURNOVER_IN_HAND = 24
STRAIN_PER_POINT = 20


def distance(layout: Layout, position: Position, strain: int) -> int:
    """The strain is that of the position before, since it is slow to work out."""
    total = FACE_DOWN_CARD * position.hidden.bit_count() + strain // STRAIN_PER_POINT
    turnovers_left = position.turnovers_left
    if turnovers_left is None and layout.draw == 1:  # the whole talon is always in reach
        return total
    total += CARD_IN_TALON * len(position.talon)
    if turnovers_left is None:
        return total
    if turnovers_left == 0 and layout.draw == 1:
        return total + CARD_IN_LAST_WASTE * position.drawn
    return total + CARD_IN_LIMITED_WASTE * position.drawn - TURNOVER_IN_HAND * turnovers_left


def stage(position: Position) -> tuple[int, int | None]:
    """The same for positions that have turned up the same cards and are in the same pass."""
    return position.hidden, position.turnovers_left
