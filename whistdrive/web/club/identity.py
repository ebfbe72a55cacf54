"""Who is who: merging duplicates, and saying who a player was."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from whistdrive.clubs.models import Club, regulars_of
from whistdrive.drives.models import Player
from whistdrive.drives.reading import roll
from whistdrive.drives.services import regulars
from whistdrive.rules.refusals import Refused
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.club.forms import WhoForm
from whistdrive.web.parameters import whole_number


@for_organisers
def merge(request: HttpRequest, club: Club, regular_id: int) -> HttpResponse:
    known = roll.counting_drives(club)
    one = get_object_or_404(known, pk=regular_id)
    other = known.exclude(pk=one.pk).filter(pk=whole_number(request.GET, "with", 0)).first()
    if other is None:
        messages.error(request, _("Choose who to merge them with."))
        return redirect("club:regular", club.pk, one.pk)
    if "apart" in request.POST:
        regulars.keep_apart(one, other)
        return redirect("club:regulars", club.pk)
    fault = ""
    if request.method == "POST":
        pair = (other, one) if request.POST.get("keep") == str(other.pk) else (one, other)
        try:
            kept = regulars.merge(*pair, even_if_together="together" in request.POST)
            messages.success(request, _("They are one person now: %(name)s.") % vars(kept))
            return redirect("club:regulars", club.pk)
        except Refused as refusal:
            fault = str(refusal)
    context = {
        "club": club,
        "pair": sorted([one, other], key=lambda regular: -vars(regular)["drives"]),
        "labels": roll.labels(known),
        "shared": [drive.name for drive in roll.drives_shared(one, other)],
        "fault": fault,
    }
    return render(request, "club/merge.html", context, status=409 if fault else 200)


@for_organisers
def player(request: HttpRequest, club: Club, player_id: int) -> HttpResponse:
    player = named_player(club, player_id)
    form = WhoForm(request.POST or None, roll.labels(regulars_of(club)), player.regular_id)
    if form.is_valid():
        id = form.cleaned_data["regular"]
        chosen = None if id == form.NEW else get_object_or_404(regulars_of(club), pk=id)
        try:
            regular = regulars.identify(player, chosen, by=actor(request))
            messages.success(request, _("That drive is on %(name)s’s record.") % vars(regular))
            if player.drive.is_finished:
                return redirect("club:regular", club.pk, regular.pk)
            return redirect("players", player.drive_id)
        except Refused as refusal:
            form.refuse(refusal)
    context = {"club": club, "form": form, "player": player}
    return render(request, "club/player.html", context, status=form.status)


def named_player(club: Club, player_id: int) -> Player:
    players = Player.objects.filter(drive__club=club).exclude(regular__is_erased=True)
    return get_object_or_404(players, pk=player_id)
