"""Bringing in the season so far: choose the sheet, see how it was read, and agree."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from whistdrive.clubs.models import Club, regulars_of
from whistdrive.drives.reading import roll
from whistdrive.exchange.cells import sheets_of_file
from whistdrive.exchange.past_results.dates import EitherWay
from whistdrive.exchange.past_results.importing import Imported, import_results
from whistdrive.exchange.past_results.people import Person
from whistdrive.exchange.past_results.plan import NEW, NOBODY, Plan
from whistdrive.exchange.past_results.scores import written
from whistdrive.rules import limits
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.club.past_forms import ORDERS, ChoicesForm, UploadForm

MOST_OPTIONS = 40_000  # on one page; beyond that, each name is offered only its look-alikes


class Line(NamedTuple):
    key: str
    person: Person
    total: str
    chosen: str
    options: list[tuple[str, str]]


@for_organisers
def bring_in(request: HttpRequest, club: Club) -> HttpResponse:
    upload = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    try:
        if (form := ChoicesForm(request.POST)).is_valid() or "sheet" in form.cleaned_data:
            return _preview(request, club, form)
        if upload.is_valid():
            data = upload.cleaned_data["file"].read(limits.UPLOAD_BYTES + 1)
            sheets = sheets_of_file(data, upload.cleaned_data["encoding"] or None)
            return _preview(request, club, ChoicesForm.about(sheets, club))
    except Refused as refusal:
        upload.errors.clear()
        upload.refuse(refusal)
    context = {"club": club, "form": upload}
    return render(request, "club/past_results.html", context, status=upload.status)


def _preview(request: HttpRequest, club: Club, form: ChoicesForm) -> HttpResponse:
    is_agreed = form.is_valid() and "confirm" in form.data
    sheets, choices = form.cleaned_data["sheet"], form.choices
    context: dict[str, Any] = {"club": club, "form": form}
    try:
        plan = Plan(club, sheets, choices)
    except EitherWay as doubt:
        ways = [(way, ORDERS[way], sorted(days)[:4]) for way, days in doubt.readings.items()]
        return render(request, "club/past_dates.html", context | {"doubt": doubt, "ways": ways})
    shown = " ".join(week.day.isoformat() for week in plan.weeks)
    # Dates that a new answer has moved are shown before they are brought in.
    if (
        is_agreed
        and not plan.faults
        and set(shown.split()) <= set(form.data.get("shown", "").split())
    ):
        return _done(request, club, import_results(club, sheets, choices, by=actor(request)))
    context |= {"plan": plan, "shown": shown, "lines": _lines(plan), "was_agreed": is_agreed}
    status = 400 if is_agreed and plan.faults else form.status
    return render(request, "club/past_preview.html", context, status=status)


def _lines(plan: Plan) -> list[Line]:
    """Those in doubt come first."""
    labels = roll.labels(regulars_of(plan.club))
    everyone = list(labels) if len(labels) * len(plan.people) <= MOST_OPTIONS else []
    lines = []
    for at, person in enumerate(plan.people):
        likely = {one.pk: one.name for one in (person.regular, *person.maybe) if one}
        ids = dict.fromkeys([*likely, *everyone])
        options = [(NEW, _("Somebody new")), (NOBODY, _("Leave this name out"))]
        options += ((str(id), labels.get(id) or likely[id]) for id in ids)
        chosen = str(person.regular.pk) if person.regular else NEW
        chosen = NOBODY if person.is_left_out else chosen
        lines.append(Line(f"who-{at}", person, written(person.total), chosen, options))
    return sorted(lines, key=lambda line: not line.person.doubt)


def _done(request: HttpRequest, club: Club, done: Imported) -> HttpResponse:
    if count := len(done.made):
        said = ngettext("%(count)s drive is brought in.", "%(count)s drives are brought in.", count)
        messages.success(request, said % {"count": count})
    if count := len(done.corrected):
        said = ngettext("%(count)s drive is corrected.", "%(count)s drives are corrected.", count)
        messages.success(request, said % {"count": count})
    if not done.made and not done.corrected:
        messages.info(request, _("There was nothing new, so nothing has changed."))
        return redirect("club:home", club.pk)
    last = max(week.day for week in done.plan.new_weeks + done.corrected)
    if season := club.seasons.filter(starts__lte=last, ends__gte=last).first():
        return redirect("club:season", club.pk, season.pk)
    messages.info(request, _("For a league table, start a season that takes in those dates."))
    return redirect("club:home", club.pk)
