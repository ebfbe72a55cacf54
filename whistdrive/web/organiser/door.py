"""Adding players: from a file or a pasted list, with a preview, by ticking, or one by one."""

from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from whistdrive.drives.models import Drive
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.wording import round_name
from whistdrive.drives.services import players, progress
from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange import rosters
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.organiser.player_forms import NamesForm
from whistdrive.web.organiser.seat_changes import telling_who_moves

TYPED_AT_THE_DOOR = 4


def take_names(request: HttpRequest, evening: Evening, form: NamesForm) -> HttpResponse:
    """A few plain names go straight in. Anything that had to be interpreted is shown first."""
    drive, text, file = evening.drive, form.cleaned_data["names"], form.cleaned_data["file"]
    ticked = form.ticked_newcomers()
    if ("start" in request.POST or "regular" in request.POST) and not (text or file or ticked):
        return _go_on(request, drive)
    people = rosters.read_file(file.read(), drive) if file else []
    if text or not (file or ticked):
        people += rosters.read_text(text, drive)
    typed = [one.name for one in people]
    people = players.as_remembered(drive, ticked + people)
    if number := form.cleaned_data.get("number"):
        people = [one._replace(number=number + at) for at, one in enumerate(people)]
    names = [player.name.casefold() for player in evening.players.values()]
    names += [one.name.casefold() for one in people]
    namesakes = {name for name in typed if names.count(name.casefold()) > 1}
    as_typed = not file and typed == text.splitlines()
    if as_typed and len(typed) <= TYPED_AT_THE_DOOR and not namesakes:
        add(request, drive, people)
        return _go_on(request, drive)
    context = {"drive": drive, "people": people, "namesakes": namesakes}
    context |= {"list": signing.dumps([list(one) for one in people], compress=True)}
    context |= {"newest": max(evening.numbers, default=0)}
    return render(request, "organiser/door.html", context)


@require_POST
@for_organisers
def admit(request: HttpRequest, drive: Drive) -> HttpResponse:
    """Adds those left ticked in a preview."""
    try:
        people = [Newcomer(*one) for one in signing.loads(request.POST.get("list", ""))]
    except signing.BadSignature:
        raise BadRequest("the list is not one that was previewed") from None
    if request.POST.get("newest") != str(max(evening_of(drive).numbers, default=0)):
        messages.error(request, _("Players have been added since that preview. Check the list."))
        return redirect("players", drive.pk)
    ticked = set(request.POST.getlist("keep"))
    kept = [
        one._replace(with_previous=one.with_previous and str(at - 1) in ticked)
        for at, one in enumerate(people)
        if str(at) in ticked
    ]
    add(request, drive, kept)
    return _go_on(request, drive)


def add(request: HttpRequest, drive: Drive, people: list[Newcomer]) -> None:
    with telling_who_moves(request, drive):
        at_once = "at_once" in request.POST
        added = players.add_players(drive, people, by=actor(request), at_once=at_once)
        if len(added) == 1:
            message = _("%(name)s is added, as card %(number)s.") % vars(added[0])
        else:
            message = ngettext("%(count)s player added.", "%(count)s players added.", len(added))
            message %= {"count": len(added)}
        if added and not drive.is_setting_up:
            first = round_name(drive.scoring_rules, added[0].first_round)
            message += " " + _("They are in from %(round)s.") % {"round": first}
        messages.success(request, message)


def _go_on(request: HttpRequest, drive: Drive) -> HttpResponse:
    if "start" not in request.POST:
        return redirect("players" if drive.is_setting_up else "desk", drive.pk)
    if drive.first_seating == "anywhere":
        return redirect("first_seats", drive.pk)
    try:
        progress.start(drive, by=actor(request))
    except Refused as refusal:  # the names are in, so they must not be offered again
        messages.error(request, str(refusal))
    return redirect("desk", drive.pk)
