"""Which game is to be played, and for how long."""

from typing import Any

from whistdrive.rules import limits
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.klondike.variants import VARIANTS
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import _, listed
from whistdrive.sidegames.models import Played

Terms = dict[str, Any]


def terms(
    variant: str = "standard", stock_rule: StockRule | None = None, minutes: int | None = None
) -> Terms:
    if variant not in VARIANTS:
        raise Impossible("variant", _("The games are %(known)s.", known=listed(VARIANTS)))
    rules = VARIANTS[variant]
    stock_rule = stock_rule or rules.easiest_stock_rule
    if stock_rule not in rules.stock_rules:
        fault = _("%(game)s is not played that way. Leave the stock as the game has it.")
        draws = {rule.draw for rule in rules.stock_rules}
        raise Impossible(
            "passes" if stock_rule.draw in draws else "draw", fault.given(game=rules.name)
        )
    if minutes is not None and not 1 <= minutes <= limits.GAME_MINUTES:
        raise Impossible("minutes", _("Allow 1 to %(most)s minutes.", most=limits.GAME_MINUTES))
    seconds = minutes and 60 * minutes
    draw, passes = stock_rule.draw, stock_rule.passes
    return {"variant": variant, "draw": draw, "passes": passes, "seconds": seconds}


def terms_of(played: Played) -> Terms:
    return {name: getattr(played, name) for name in ("variant", "draw", "passes", "seconds")}
