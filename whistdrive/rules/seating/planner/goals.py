"""What the search is asked for, in order of importance. No goal is given up for a later one."""

from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner.field import Field
from whistdrive.rules.seating.planner.search import Search
from whistdrive.rules.seating.planner.seats import OPPONENTS, PARTNERS, Seats
from whistdrive.rules.seating.planner.tally import BARRED, Tally

BUDGET = 7_000_000
PATIENCE = 1_500_000
"""The effort after which a goal that has come no nearer is given up."""


def improve(brief: Brief, rounds: list[Seats], random: Random) -> list[Seats]:
    field = Field(brief, rounds)
    search = Search(field.rounds, random, BUDGET, mixed=brief.mixed)
    partners = _share_partners(field, search)
    if _share_opponents(field, search, partners):
        _meet_only_once(field, search)
    return field.by_card_number()


def _share_partners(field: Field, search: Search) -> Tally:
    """Everybody partners everybody equally often, to within one, or as nearly as can be."""
    partners = field.tally(PARTNERS, field.bounds(PARTNERS), lambda bound: (bound - 1, bound))
    anyone = field.tally(OPPONENTS, {}, lambda bound: (0, BARRED))
    search.mend(partners, anyone, PATIENCE // 3, keep_progress=True)
    for one, other in list(partners.faults):
        partners.forgive((one, other), partners.count[one][other])
    return partners


def _share_opponents(field: Field, search: Search, partners: Tally) -> bool:
    """Lowers a cap on meetings as opponents, step by step. True if it comes down to one."""
    bounds = field.bounds(OPPONENTS)
    lowest = min(bounds.values())
    for cap in range(max(bounds.values()) + 2, lowest - 1, -1):
        opponents = field.tally(OPPONENTS, bounds, lambda bound: (0, max(bound, cap)))
        if not search.mend(partners, opponents, PATIENCE):
            return False
    return max(bounds.values()) == 1


def _meet_only_once(field: Field, search: Search) -> None:
    bounds = field.bounds(PARTNERS + OPPONENTS)
    if max(bounds.values()) == 1:
        company = field.tally(PARTNERS + OPPONENTS, bounds, lambda bound: (0, 1))
        search.mend(company, company, PATIENCE)
