"""The desk, from which the evening is run."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_GET, require_POST

from whistdrive.drives.cache import evening_of
from whistdrive.drives.models import Drive
from whistdrive.drives.services import notes, progress
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.board.views import rows
from whistdrive.web.entry import whole_number
from whistdrive.web.live import page
from whistdrive.web.organiser.grid import grid
from whistdrive.web.organiser.seating import who_sits_where
from whistdrive.web.status import Room

LEADERS = 8


@require_GET
@for_organisers
def desk(request: HttpRequest, drive: Drive) -> HttpResponse:
    if drive.is_setting_up:
        return redirect("players", drive.pk)
    evening = evening_of(drive)
    drive = evening.drive
    leaders = rows(evening)[:LEADERS]
    return page(
        request,
        "organiser/desk.html",
        evening,
        room=Room(evening),
        grid=grid(evening),
        rounds=range(1, drive.last_round + 1),
        notes=drive.notes.filter(is_open=True).select_related("sitting", "player").order_by("pk"),
        **who_sits_where(evening, drive.round),
        rows=leaders,
        any_credited=any(row.credited for row in leaders),
        can_go_back=drive.round > 1 and not evening.sittings.is_decided(drive.round - 1),
    )


@require_POST
@for_organisers
def call(request: HttpRequest, drive: Drive) -> HttpResponse:
    progress.call_round(drive, whole_number(request.POST, "round"), by=actor(request))
    return redirect("desk", drive.pk)


@for_organisers
def finish(request: HttpRequest, drive: Drive) -> HttpResponse:
    if drive.state != Drive.State.PLAYING:
        return redirect("desk", drive.pk)
    if request.method == "POST":
        try:
            progress.finish(drive, by=actor(request), force="force" in request.POST)
        except Refused as refusal:
            messages.error(request, str(refusal))
        return redirect("finish", drive.pk)
    evening = evening_of(drive)
    played = evening.sittings.last_begun
    missing = evening.sittings.missing(played)
    context = {"missing": missing, "played": played, "room": Room(evening)}
    context["open_notes"] = drive.notes.filter(is_open=True).exists()
    return page(request, "organiser/finish.html", evening, 200, **context)


@require_POST
@for_organisers
def reopen(request: HttpRequest, drive: Drive) -> HttpResponse:
    progress.reopen(drive, by=actor(request))
    return redirect("desk", drive.pk)


@require_POST
@for_organisers
def dismiss(request: HttpRequest, drive: Drive, note_id: int) -> HttpResponse:
    notes.dismiss(get_object_or_404(drive.notes, pk=note_id), by=actor(request))
    return redirect("desk", drive.pk)
