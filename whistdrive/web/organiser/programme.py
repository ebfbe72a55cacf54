"""The trumps of each hand."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from whistdrive.drives.models import Drive
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.reading.wording import slot_name
from whistdrive.drives.services import setup
from whistdrive.rules.refusals import Refused
from whistdrive.rules.whist.trumps import PROGRAMMED, Terms, Trumps
from whistdrive.web.access import actor, for_organisers


@for_organisers
def programme(request: HttpRequest, drive: Drive) -> HttpResponse:
    scoring, current = drive.scoring_rules, drive.programme
    if scoring.trumps:
        return redirect("desk", drive.pk)
    slots = {
        scoring.programme_entry(round, hand): Slot(round, 0, hand)
        for round in range(1, drive.last_round + 1)
        for hand in range(1, (scoring.hands_per_round or 1) + 1)
    }
    wanted = {
        entry: Terms(Trumps(trumps), scoring.allows_doubles and f"double{entry}" in request.POST)
        for entry in slots
        if (trumps := request.POST.get(f"trumps{entry}", "")) in PROGRAMMED
    }
    error = None
    if request.method == "POST":
        try:
            setup.change_programme(drive, wanted, by=actor(request))
            messages.success(request, _("The trumps are saved."))
            return redirect("desk", drive.pk)
        except Refused as refusal:
            error = refusal
    played = set(slots) if drive.is_finished else setup.played_entries(drive)
    rows = [
        {
            "entry": entry,
            "name": slot_name(scoring, slot),
            "played": entry in played,
            "terms": (entry not in played and wanted.get(entry)) or current.terms(entry),
        }
        for entry, slot in slots.items()
    ]
    context = {"drive": drive, "scoring": scoring, "rows": rows, "error": error}
    context["choices"] = PROGRAMMED
    return render(request, "organiser/programme.html", context, status=409 if error else 200)
