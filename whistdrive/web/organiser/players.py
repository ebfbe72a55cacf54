"""The list of players, and one player's details."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from whistdrive.drives.cache import evening_of
from whistdrive.drives.models import Drive, Link, links_of
from whistdrive.drives.services import players, progress
from whistdrive.exchange import rosters
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.live import page
from whistdrive.web.organiser.forms import NamesForm, PlayerForm


@for_organisers
def roster(request: HttpRequest, drive: Drive) -> HttpResponse:
    form = NamesForm(request.POST or None)
    if form.is_valid():
        starting = "start" in request.POST
        try:
            # Start takes the names still in the box too, so that none is left behind.
            if form.cleaned_data["names"] or not starting:
                _add(request, drive, form.cleaned_data["names"])
        except Refused as refusal:
            form.add_error("names", str(refusal))
        else:
            if starting:
                progress.start(drive, by=actor(request))
            return redirect("desk" if starting else "players", drive.pk)
    evening = evening_of(drive)
    present = sum(player.last_round is None for player in evening.players.values())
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
        without_roles=any(not player.role for player in evening.players.values()),
    )


@for_organisers
def details(request: HttpRequest, drive: Drive, player_id: int) -> HttpResponse:
    player = get_object_or_404(drive.players, pk=player_id)
    initial = {**vars(player), "stand_in": not player.competing}
    form = PlayerForm(request.POST or None, initial=initial)
    if form.is_valid():
        changes = dict(form.cleaned_data)
        changes["competing"] = not changes.pop("stand_in")
        try:
            players.change_player(player, by=actor(request), **changes)
            messages.success(request, _("%(name)s’s details are saved.") % changes)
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


@require_POST
@for_organisers
def withdraw(request: HttpRequest, drive: Drive, player_id: int) -> HttpResponse:
    player = get_object_or_404(drive.players, pk=player_id)
    players.withdraw_player(player, by=actor(request))
    message = _("%(name)s has withdrawn, and keeps their score.")
    messages.success(request, message % {"name": player.name})
    return redirect("desk", drive.pk)


def _add(request: HttpRequest, drive: Drive, text: str) -> None:
    added = players.add_players(drive, rosters.read_text(text), by=actor(request))
    message = ngettext("%(count)s player added.", "%(count)s players added.", len(added))
    messages.success(request, message % {"count": len(added)})
