"""The list of players, and one player's details."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from whistdrive.drives.cache import evening_of
from whistdrive.drives.evening import Evening
from whistdrive.drives.models import Drive, Link, links_of
from whistdrive.drives.services import players, progress
from whistdrive.exchange import rosters
from whistdrive.rules.refusals import Refused
from whistdrive.rules.seating.movements import FOR_SMALL_ROOMS
from whistdrive.rules.seating.room import Role
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.entry import whole_number
from whistdrive.web.live import is_htmx, page
from whistdrive.web.organiser.comings import telling_who_moves
from whistdrive.web.organiser.player_forms import NamesForm, PlayerForm


@for_organisers
def roster(request: HttpRequest, drive: Drive) -> HttpResponse:
    evening = evening_of(drive)
    form = NamesForm(request.POST or None, evening)
    if form.is_valid():
        starting = "start" in request.POST
        try:
            # Start takes the names still in the box too, so that none is left behind.
            if form.cleaned_data["names"] or not starting:
                newcomers = rosters.read_text(form.cleaned_data["names"], drive)
                _add(request, drive, newcomers, at_once="at_once" in request.POST)
        except Refused as refusal:
            form.add_error("names", str(refusal))
        else:
            if starting and drive.first_seating == "anywhere":
                return redirect("first_seats", drive.pk)
            if starting:
                progress.start(drive, by=actor(request))
            return redirect("desk" if starting or not drive.is_setting_up else "players", drive.pk)
    present = _present(evening)
    tables, over = divmod(present, 4)
    return page(
        request,
        "organiser/players.html",
        evening,
        form.status,
        form=form,
        present=present,
        tables=tables,
        over=over,
        wanting=-present % 4,
        without_roles=any(not player.role for player in evening.players.values()),
        advice=FOR_SMALL_ROOMS if evening.movement.hardly_mixes(tables) else None,
    )


@require_POST
@for_organisers
def add_stand_ins(request: HttpRequest, drive: Drive) -> HttpResponse:
    """As many as fill the last table."""
    evening = evening_of(drive)
    already = sum(not player.competing for player in evening.players.values())
    numbers = range(already + 1, already + 1 + -_present(evening) % 4)
    stand_ins = [
        players.Newcomer(
            _("Stand-in %(number)s") % {"number": number},
            competing=False,
            with_previous=evening.movement.fixed_pairs and index == 1,
        )
        for index, number in enumerate(numbers)
    ]
    _add(request, drive, stand_ins)
    return redirect("players", drive.pk)


@require_POST
@for_organisers
def set_role(request: HttpRequest, drive: Drive) -> HttpResponse:
    role = next((role for role in Role if role in request.POST), None)
    if role is None:
        raise BadRequest("no role is named")
    player = get_object_or_404(drive.players, number=whole_number(request.POST, role))
    players.change_player(player, by=actor(request), role="" if player.role == role else role.value)
    # The list redraws itself, and a reload would lose any names still in the box.
    return HttpResponse(status=204) if is_htmx(request) else redirect("players", drive.pk)


@for_organisers
def details(request: HttpRequest, drive: Drive, player_id: int) -> HttpResponse:
    player = get_object_or_404(drive.players, pk=player_id)
    form = PlayerForm(request.POST or None, evening_of(drive), player)
    if form.is_valid():
        try:
            players.change_player(player, by=actor(request), **form.details)
            messages.success(request, _("%(name)s’s details are saved.") % form.details)
            return redirect("players", drive.pk)
        except Refused as refusal:
            form.refuse(refusal)
    link = links_of(drive, Link.Scope.PLAYER).get(player=player)
    context = {"form": form, "player": player, "link": link}
    return page(request, "organiser/player.html", evening_of(drive), form.status, **context)


@require_POST
@for_organisers
def remove(request: HttpRequest, drive: Drive, player_id: int) -> HttpResponse:
    player = get_object_or_404(drive.players, pk=player_id)
    players.remove_player(player, by=actor(request))
    messages.success(request, _("%(name)s is off the list.") % {"name": player.name})
    return redirect("players", drive.pk)


def _present(evening: Evening) -> int:
    return sum(player.last_round is None for player in evening.players.values())


def _add(
    request: HttpRequest, drive: Drive, newcomers: list[players.Newcomer], *, at_once: bool = False
) -> None:
    with telling_who_moves(request, drive):
        added = players.add_players(drive, newcomers, by=actor(request), at_once=at_once)
        message = ngettext("%(count)s player added.", "%(count)s players added.", len(added))
        messages.success(request, message % {"count": len(added)})
