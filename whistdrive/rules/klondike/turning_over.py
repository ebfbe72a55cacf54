"""What it costs to turn the waste over, in words."""

from whistdrive.rules.klondike.description import Variant
from whistdrive.rules.klondike.state import State
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.klondike.view import view_of
from whistdrive.rules.words import Phrase, _

COSTS = _("Turning the waste over costs %(points)s points.")


def turnover_told(variant: Variant, rule: StockRule) -> Phrase | None:
    """For the rules of the game."""
    scoring = variant.scoring
    free = 0 if rule.draw == 1 else scoring.free_turnovers_by_threes
    points = -scoring.turnover(rule.draw, free)
    if not (points and variant.has_waste) or (rule.passes is not None and rule.passes <= free + 1):
        return None
    if free:
        told = _("Turning the waste over is free %(free)s times, and then costs %(points)s points.")
        return told.given(free=free, points=points)
    return COSTS.given(points=points)


def turnover_warning(state: State, rule: StockRule) -> Phrase | None:
    """For when the next tap on the stock would do it."""
    points = -state.variant.scoring.turnover(rule.draw, state.turnovers)
    is_next = state.waste and not state.stock and view_of(state).turnovers_left != 0
    return COSTS.given(points=points) if points and is_next else None
