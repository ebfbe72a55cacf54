"""Finding a deal that can be won."""

from collections.abc import Iterator
from random import Random

from whistdrive.rules.klondike.deals import Deal, shuffled, start
from whistdrive.rules.klondike.moves import Move
from whistdrive.rules.klondike.solver.general import search
from whistdrive.rules.klondike.solver.search import Solution, Verdict, can_solve, solve
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.klondike.variants import STANDARD, Variant
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

BUDGET = 1_000
"""Dealing again is quicker than settling a hard deal."""
GENERAL_BUDGET_A_CARD = 80


def winnable_deal(
    random: Random, variant: Variant = STANDARD, stock_rule: StockRule | None = None
) -> tuple[Deal, tuple[Move, ...]]:
    """A deal and a line that wins it. No clock is read, so they depend only on `random`."""
    if not variant.is_tiebreak:
        raise Refused(_("No deal of %(game)s can be proved winnable in time.", game=variant.name))
    tried = tries(random, variant, stock_rule)
    return next((deal, one.moves) for deal, one in tried if one.verdict is Verdict.WON)


def tries(
    random: Random, variant: Variant, stock_rule: StockRule | None = None
) -> Iterator[tuple[Deal, Solution]]:
    """Deal after deal, each with a short search."""
    while True:
        deal = shuffled(random, variant, stock_rule)
        if can_solve(variant):
            yield deal, solve(start(deal), budget=BUDGET)
        else:
            yield deal, search(start(deal), budget=GENERAL_BUDGET_A_CARD * variant.goal)
