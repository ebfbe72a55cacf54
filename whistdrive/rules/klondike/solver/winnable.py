"""Finding a deal that can be won."""

from random import Random

from whistdrive.rules.klondike.deals import Deal, shuffled
from whistdrive.rules.klondike.moves import Move
from whistdrive.rules.klondike.solver.search import Verdict, can_solve, solve
from whistdrive.rules.klondike.state import start
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.klondike.variants import STANDARD, Variant
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

BUDGET = 1_000
"""Dealing again is quicker than settling a hard deal."""


def winnable_deal(
    random: Random, variant: Variant = STANDARD, stock_rule: StockRule | None = None
) -> tuple[Deal, tuple[Move, ...]]:
    """A deal and a line that wins it. No clock is read, so they depend only on `random`."""
    if not can_solve(variant):
        raise Refused(_("No deal of %(game)s can be proved winnable.", game=variant.name))
    while True:
        deal = shuffled(random, variant, stock_rule)
        solution = solve(start(deal), budget=BUDGET)
        if solution.verdict is Verdict.WON:
            return deal, solution.moves
