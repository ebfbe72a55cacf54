"""Bringing in a sheet of past results: all of it, or none."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction

from whistdrive.clubs.models import Club, Regular
from whistdrive.drives.models import Drive
from whistdrive.drives.services.club import lock_club
from whistdrive.drives.services.totals_only import correct_totals, create_from_totals
from whistdrive.drives.services.writing import Actor
from whistdrive.exchange.cells import Rows, unreadable
from whistdrive.exchange.past_results.people import Person
from whistdrive.exchange.past_results.plan import Choices, Plan, State, Week
from whistdrive.rules.name_matching import folded, is_bare
from whistdrive.rules.words import _

USUAL_NAME = _("Whist drive")


class Imported(NamedTuple):
    plan: Plan
    made: list[Drive]
    corrected: list[Week]


@transaction.atomic
def import_results(
    club: Club, sheets: Mapping[str, Rows], choices: Choices, *, by: Actor
) -> Imported:
    """The plan is made under the club's lock, so two imports at once cannot both add a date."""
    plan = Plan(lock_club(club.pk), sheets, choices)
    if faults := plan.faults:
        raise unreadable(faults[0])
    for person in plan.people:
        _remember_spelling(person)
    made = [
        create_from_totals(
            club,
            {_regular(club, one): week.points(one) for one in week.people},
            name=choices.name or str(USUAL_NAME),
            date=week.day,
            hands=choices.hands,
            by=by,
        )
        for week in plan.new_weeks
    ]
    corrected = [w for w in plan.weeks if w.state is State.DIFFERS and w.day in choices.overwritten]
    # All are added before any is taken off, which would forget a regular who was in no other drive.
    for week in corrected:
        lacking = (one for _name, one, line in week.differences if one and not line)
        added = {_regular(club, one): week.points(one) for one in lacking}
        if week.drive and added:
            correct_totals(week.drive, {}, added=dict(added.items()), by=by)
    for week in corrected:
        totals = {
            line.player: week.points(one) if one else None
            for _name, one, line in week.differences
            if line
        }
        if week.drive and totals:
            correct_totals(week.drive, totals, added={}, by=by)
    return Imported(plan, made, corrected)


def _regular(club: Club, person: Person) -> Regular:
    if person.regular is None:
        person.regular = club.regulars.create(name=person.name, is_provisional=True)
    return person.regular


def _remember_spelling(person: Person) -> None:
    """So that the secretary says only once that the sheet's Harry Finch is Harold."""
    regular = person.regular
    if regular is None or not person.is_chosen or is_bare(person.name):
        return
    if folded(person.name) not in map(folded, [regular.name, *regular.other_names]):
        regular.other_names = [*regular.other_names, person.name]
        regular.save(update_fields=["other_names"])
