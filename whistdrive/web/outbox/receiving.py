"""Where a phone's outbox sends its scores. static/outbox/post.js is the other half.

A roomful of tables saves at once, so a score that counts is answered without reading the evening.
"""

from collections.abc import Callable
from functools import wraps

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from whistdrive.drives.models import Link, Seat
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.reading.wording import slot_at_table
from whistdrive.drives.services import late_scores, results
from whistdrive.drives.services.writing import Actor
from whistdrive.rules.refusals import Refused
from whistdrive.rules.table import side_of
from whistdrive.rules.words import Words, _
from whistdrive.web.access import View, for_holders
from whistdrive.web.errors import status_of
from whistdrive.web.parameters import whole_number
from whistdrive.web.scoring import phone_cookies
from whistdrive.web.scoring.entry_form import submission_key


def _answers_the_outbox(scope: Link.Scope) -> Callable[[View], View]:
    """The link is the credential and no cookie is, so there is nothing for CSRF to forge."""

    def wrap(view: View) -> View:
        guarded = for_holders(scope)(view)

        @csrf_exempt
        @require_POST
        @wraps(view)
        def answer(request: HttpRequest, token: str) -> HttpResponse:
            try:
                response = guarded(request, token)
                if response.status_code != 404:
                    return response
            except Http404:
                pass
            except BadRequest:
                return _reply(request, "refused", _("That score could not be understood."), 400)
            except results.Held as held:
                return _reply(request, "held", str(held), 202)
            except Refused as refusal:
                return _reply(request, "refused", str(refusal), status_of(refusal))
            return _reply(request, "refused", _("This phone’s code is no longer in use."), 404)

        return answer

    return wrap


@_answers_the_outbox(Link.Scope.TABLE)
def from_table(request: HttpRequest, link: Link) -> HttpResponse:
    slot = _slot(request.POST, link.table)
    if slot.table != link.table:
        return _reply(request, "refused", _("This code is for another table."), 403)
    try:
        _take(request.POST, link, slot, is_seated=True)
        response = _reply(request, "received")
    except results.Held as held:
        response = _reply(request, "held", str(held), 202)
    # Where the phone was is asked as a score is entered: by now it may be anywhere.
    until = (
        phone_cookies.ALL_EVENING
        if "stays" in request.POST
        else min(slot.round, phone_cookies.ALL_EVENING)
    )
    return phone_cookies.remember_here(
        response, link, max(phone_cookies.here_until(request), until)
    )


@_answers_the_outbox(Link.Scope.PLAYER)
def from_player(request: HttpRequest, link: Link) -> HttpResponse:
    assert link.player  # for_holders turns away a card with no name
    slot = _slot(request.POST, None)
    side = side_of(link.player.number, _four(link, slot))
    is_seated = side is not None and request.POST.get("side", side) == side
    _take(request.POST, link, slot, is_seated)
    return _reply(request, "received")


def _take(data: QueryDict, link: Link, slot: Slot, is_seated: bool) -> None:
    """Returns if the hand now has this score, and raises Held if the desk has it instead."""
    if not data.get("key"):
        raise BadRequest("key is missing")
    drive, figures, by = link.drive, data.dict(), Actor(link=link)
    key = submission_key(data["key"], figures)
    revision = whole_number(data, "revision") if data.get("revision") else None
    if revision is None and drive.repairs.filter(round=slot.round, is_undone=False).exists():
        revision = 0  # the phone could not know the seats, so it has not seen their repair
    if is_seated:
        try:
            results.save_result(drive, slot, figures, key=key, by=by, revision=revision)
            return
        except results.Held:
            if not late_scores.reason_kept(drive, key):
                raise
        except Refused:
            pass  # impossible figures are refused again below
    if late_scores.keep(drive, slot, figures, key=key, by=by, is_seated=is_seated).is_held:
        message = _(
            "Your score for %(where)s has gone to the organiser, and does not count yet. %(why)s",
            where=slot_at_table(drive.scoring_rules, slot),
            why=late_scores.reason_kept(drive, key) or "",
        )
        raise results.Held(message)


def _slot(data: QueryDict, table: int | None) -> Slot:
    return Slot(
        whole_number(data, "round"),
        whole_number(data, "table", table),
        whole_number(data, "hand", 1),
    )


def _four(link: Link, slot: Slot) -> tuple[int | None, ...]:
    seats = Seat.objects.filter(
        drive=link.drive_id, round=slot.round, sitting__table=slot.table, from_hand__lte=slot.hand
    )
    holders = dict(seats.order_by("from_hand").values_list("compass", "player__number"))
    if holders:
        return tuple(holders.get(compass) for compass in range(4))
    return evening_of(link.drive).seatings.four(*slot)  # this table is ahead of the room


def _reply(request: HttpRequest, outcome: str, said: Words = "", status: int = 200) -> HttpResponse:
    """The key comes back, so that a captive portal's answer cannot pass for ours."""
    reply = {"key": request.POST.get("key", ""), "outcome": outcome, "said": str(said)}
    return JsonResponse(reply, status=status)
