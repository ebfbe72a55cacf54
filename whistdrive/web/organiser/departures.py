"""People leaving, and coming back, in the middle of the evening."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from whistdrive.drives.models import Drive, Player
from whistdrive.drives.reading.cache import evening_now, evening_of
from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.wording import round_name
from whistdrive.drives.services import players, substitutes
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import listed
from whistdrive.web.access import actor, for_organisers
from whistdrive.web.live import page
from whistdrive.web.organiser.seating_forms import LeavingForm

MOST_TOLD = 8


@for_organisers
def leaving(request: HttpRequest, drive: Drive) -> HttpResponse:
    if drive.state != Drive.State.PLAYING:
        return redirect("desk", drive.pk)
    evening = evening_of(drive)
    form = LeavingForm(request.POST or None, evening, {"player": request.GET.get("player", "")})
    if form.is_valid():
        chosen, by = form.cleaned_data, actor(request)
        player = evening.players[chosen["player"]]
        try:
            with telling_who_moves(request, drive):
                if chosen["when"] == "substitute":
                    substitutes.substitute(
                        player, _substitute(evening, chosen["substitute"]), by=by
                    )
                else:
                    players.withdraw_player(player, by=by, at_once=chosen["when"] == "before")
                message = _("%(name)s has withdrawn, and keeps their score.")
                messages.success(request, message % {"name": evening.names[player.number]})
            return redirect("desk", drive.pk)
        except Refused as refusal:
            if isinstance(refusal, Impossible) and refusal.field == "name":
                refusal.field = "substitute"
            form.refuse(refusal)
    free = evening.seatings.of_round(evening.reached).out
    return page(request, "organiser/leaving.html", evening, form.status, form=form, free=free)


@require_POST
@for_organisers
def bring_back(request: HttpRequest, drive: Drive, player_id: int) -> HttpResponse:
    player = get_object_or_404(drive.players, pk=player_id)
    with telling_who_moves(request, drive):
        players.bring_back(player, by=actor(request))
        messages.success(request, _("%(name)s is back in.") % {"name": player.name})
    return redirect("desk", drive.pk)


@contextmanager
def telling_who_moves(request: HttpRequest, drive: Drive) -> Iterator[None]:
    """After a change to the roster, says what the organiser must announce."""
    before = evening_of(drive)
    yield
    if drive.is_setting_up or drive.is_on_cards:
        return
    after, round = evening_now(drive), before.reached
    # Tables that have finished have been told the next round's seats too.
    for told in range(round, min(round + bool(before.sittings.movers(round)), drive.rounds) + 1):
        if moves := _changes(before, after, told):
            said = "; ".join(moves) if len(moves) <= MOST_TOLD else _("see the Seating page")
            words = {"round": round_name(after.scoring, told), "moves": said}
            messages.warning(request, _("For %(round)s: %(moves)s.") % words)
    if round < drive.rounds:
        _tell_tables(request, before, after, round + 1)
    if alone := [name for number, name in after.names.items() if after.needs_a_partner(number)]:
        advice = _("%(names)s must sit out until given a partner, under Players.")
        messages.warning(request, advice % {"names": listed(alone)})


def _changes(before: Evening, after: Evening, round: int) -> list[str]:
    was, now = (evening.seatings.of_round(round) for evening in (before, after))
    moves = []
    for number, place in now.where.items():
        if was.where.get(number) != place:
            words = {"name": after.names[number], "table": place.table}
            words["partner"] = after.names.get(now.at.get(place.opposite, 0), _("whoever comes"))
            moves.append(_("%(name)s to table %(table)s, with %(partner)s") % words)
    out = (after.names[number] for number in now.out if number in was.where)
    return moves + [_("%(name)s sits out") % {"name": name} for name in out]


def _tell_tables(request: HttpRequest, before: Evening, after: Evening, round: int) -> None:
    was, now = before.drive.tables_in(round), after.drive.tables_in(round)
    when = round_name(after.scoring, round)
    for table in range(now + 1, was + 1):
        words = {"table": table, "round": when}
        messages.warning(request, _("Table %(table)s closes from %(round)s.") % words)
    for table in range(was + 1, now + 1)[:MOST_TOLD]:
        four = after.seatings.of_round(round).four(table)
        words = {"table": table, "round": when, "names": listed(after.names[n] for n in four if n)}
        opens = _("Table %(table)s is open in %(round)s, for %(names)s. Give it its code.")
        messages.warning(request, opens % words)


def _substitute(evening: Evening, text: str) -> Player | players.Newcomer:
    """Only a whole name finds a player, since a part of one may be a newcomer's."""
    for number, name in evening.names.items():
        if text.casefold() in (name.casefold(), str(number)):
            return evening.players[number]
    if text.isdecimal():
        raise Impossible("substitute", _("Nobody has card %(number)s.") % {"number": text})
    return players.Newcomer(text)
