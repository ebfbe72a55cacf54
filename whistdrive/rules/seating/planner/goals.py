"""What the search is asked for, in order of importance. No goal is given up for a later one."""

from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner.field import Field
from whistdrive.rules.seating.planner.search import Search
from whistdrive.rules.seating.planner.seats import OPPONENTS, PARTNERS, Seats
from whistdrive.rules.seating.planner.tally import BARRED, Tally

BUDGET = 6_000_000
"""The effort allowed for a plan, which grows in step with any of more than `USUAL_SEATS`."""
USUAL_SEATS = 20_000
PATIENCE = 600_000
"""The effort after which a goal that has come no nearer is given up."""


def improve(brief: Brief, rounds: list[Seats], random: Random) -> list[Seats]:
    field = Field(brief, rounds)
    budget = BUDGET * max(sum(map(len, rounds)), USUAL_SEATS) // USUAL_SEATS
    search = Search(field.rounds, random, budget, mixed=brief.mixed)
    partners = _share_partners(field, search)
    if _share_opponents(field, search, partners):
        _meet_only_once(field, search)
    return field.by_card_number()


def _share_partners(field: Field, search: Search) -> Tally:
    """Everybody partners everybody equally often, to within one, or as nearly as can be."""
    limits = {kinds: (bound - 1, bound) for kinds, bound in field.bounds(PARTNERS).items()}
    partners = field.tally(PARTNERS, limits, cap=1)
    search.mend(partners, field.tally(OPPONENTS, {}, cap=BARRED), PATIENCE)
    for one, other in list(partners.faults):
        partners.forgive((one, other), partners.count[one][other])
    return partners


def _share_opponents(field: Field, search: Search, partners: Tally) -> bool:
    """Lowers a cap on meetings as opponents, step by step. True if it comes down to one."""
    bounds = field.bounds(OPPONENTS)
    lowest, highest = min(bounds.values()), max(bounds.values())
    for cap in range(max(field.most_meetings(OPPONENTS) - 1, highest), lowest - 1, -1):
        limits = {kinds: (0, max(bound, cap)) for kinds, bound in bounds.items()}
        if not search.mend(partners, field.tally(OPPONENTS, limits, cap), PATIENCE):
            return False
    return highest == 1


def _meet_only_once(field: Field, search: Search) -> None:
    if max(field.bounds(PARTNERS + OPPONENTS).values()) == 1:
        company = field.tally(PARTNERS + OPPONENTS, {}, cap=1)
        search.mend(company, company, PATIENCE)
