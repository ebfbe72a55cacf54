from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from whistdrive.drives.models import Link
from whistdrive.drives.reading import whereabouts
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.links import path_of
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.services import links
from whistdrive.drives.services.held_scores import Held
from whistdrive.drives.services.results import has_slot
from whistdrive.drives.services.writing import Actor
from whistdrive.rules.refusals import Refused
from whistdrive.rules.table import Side
from whistdrive.web.access import for_holders
from whistdrive.web.display.told_hand import ToldHand, last_hand
from whistdrive.web.live import is_htmx, page
from whistdrive.web.parameters import whole_number
from whistdrive.web.scoring import entry_form, news, phone_cookies
from whistdrive.web.scoring.entry_form import EntryForm
from whistdrive.web.scoring.submissions import named_slot, slot_sent

at_a_table = for_holders(Link.Scope.TABLE)


@require_GET
@at_a_table
def arrive(request: HttpRequest, link: Link) -> HttpResponse:
    """The address in the code. Coming by it shows that the phone is at this table now."""
    until = max(phone_cookies.here_until(request), _latest_round(evening_of(link.drive), link))
    response = phone_cookies.remember_table(redirect("table_score", link.token), link)
    return phone_cookies.remember_here(response, link, until)


@require_http_methods(["GET", "POST"])
@at_a_table
def score(request: HttpRequest, link: Link) -> HttpResponse:
    evening = evening_of(link.drive)
    if request.method == "POST":
        return _save(request, link, evening)
    if "round" in request.GET:
        slots = [_own_slot(evening, link, request)]
    else:
        slots = whereabouts.likely_slots(evening, _table(link), _just_saved(request))
    if evening.drive.is_finished:
        slots = []
    may_have_moved = bool(slots) and slots[0].round > phone_cookies.here_until(request)
    owners = phone_cookies.owners(request, link.drive)
    if may_have_moved and owners and "saved" not in request.GET:  # the receipt comes first
        return redirect(path_of(owners[0]))
    form = None
    if len(slots) == 1 and not may_have_moved:
        form = EntryForm(ToldHand(evening, slots[0]), Side.NS)
    return _page(request, link, evening, slots, form, may_have_moved=may_have_moved, owners=owners)


@require_GET
@at_a_table
def working(request: HttpRequest, link: Link) -> HttpResponse:
    evening = evening_of(link.drive)
    return entry_form.working(request, ToldHand(evening, _own_slot(evening, link, request)))


@require_http_methods(["GET", "POST"])
@at_a_table
def phone(request: HttpRequest, link: Link) -> HttpResponse:
    """The phone either stays at this table, or becomes one of its players' own."""
    evening = evening_of(link.drive)
    people = _people(request, evening, link)
    if request.method == "GET":
        chosen = whole_number(request.GET, "player", 0)
        context = {"link": link, "people": people, "chosen": chosen in evening.players and chosen}
        return page(request, "table/phone.html", evening, 200, **context)
    if "player" not in request.POST:
        return phone_cookies.remember_here(
            redirect("table_score", link.token), link, phone_cookies.ALL_EVENING
        )
    number = whole_number(request.POST, "player")
    passed_through = whereabouts.sittings_of(evening, number, _latest_round(evening, link))
    if not any(sitting.table == link.table for sitting in passed_through):
        raise PermissionDenied
    player = evening.players[number]
    try:
        own = phone_cookies.own_link(request, player) or links.claim(player, by=Actor(link=link))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("table_phone", link.token)
    return phone_cookies.remember_here(
        phone_cookies.remember_owner(request, redirect(path_of(own)), own), link, 0
    )


def _save(request: HttpRequest, link: Link, evening: Evening) -> HttpResponse:
    slot = _own_slot(evening, link, request)
    form = EntryForm(ToldHand(evening, slot), Side.NS, request.POST.dict())
    here = phone_cookies.here_until(request)
    is_open = has_slot(evening.drive, slot) and not evening.drive.is_finished
    if is_open and slot.round > here and not request.POST.keys() & {"here", "wrong_names"}:
        return _page(request, link, evening, [slot], form, status=409, check_table=True)
    if not form.save(request.POST, Actor(link=link)):
        if not isinstance(form.refusal, Held):
            return _page(request, link, evening, [slot], form, status=form.status)
        messages.error(request, str(form.refusal))
    elif (last := whereabouts.last_scored(evening, slot.table)) and last.round > slot.round:
        messages.success(request, _("Saved %(hand)s.") % {"hand": form.hand.name})
    response = redirect(reverse("table_score", args=[link.token], query={"saved": slot.round}))
    return phone_cookies.remember_here(response, link, max(here, slot.round))


def _page(
    request: HttpRequest,
    link: Link,
    evening: Evening,
    slots: list[Slot],
    form: EntryForm | None,
    status: int = 200,
    **more: object,
) -> HttpResponse:
    table = _table(link)
    last = last_hand(evening, whereabouts.last_scored(evening, table, _just_saved(request)))
    newest = str(last.result_id) if last else ""
    # A page that was open when somebody else saved must not slip on to the next keypad.
    is_news = is_htmx(request) and request.GET.get("seen", newest) != newest
    is_news = is_news and request.method == "GET" and "round" not in request.GET
    return page(
        request,
        "table/score.html",
        evening,
        status,
        link=link,
        slots=slots,
        form=form,
        last=last,
        newest=newest,
        is_news=is_news,
        last_first=is_news or not form or "saved" in request.GET or _is_fresh(request, last),
        gaps=whereabouts.gaps(
            evening, table, slots[0].round if slots else evening.sittings.first_open
        ),
        people=_people(request, evening, link),
        **more,
    )


def _is_fresh(request: HttpRequest, last: ToldHand | None) -> bool:
    if not last or "round" in request.GET or "next" in request.GET:
        return False
    return news.just_played(last).exists()


def _just_saved(request: HttpRequest) -> int:
    return whole_number(request.GET, "saved", 0)


def _table(link: Link) -> int:
    assert link.table  # a constraint holds this for the scope
    return link.table


def _own_slot(evening: Evening, link: Link, request: HttpRequest) -> Slot:
    if request.method == "POST":  # for a hand that has gone, it is held
        slot = slot_sent(request.POST, link.table)
    else:
        slot = named_slot(evening.drive, request.GET, link.table)
    if slot.table != link.table:
        raise PermissionDenied
    return slot


def _latest_round(evening: Evening, link: Link) -> int:
    slots = whereabouts.likely_slots(evening, _table(link))
    return slots[-1].round if slots else evening.drive.round


def _people(request: HttpRequest, evening: Evening, link: Link) -> list[int]:
    """Whoever was at the table when the phone last was."""
    latest = _latest_round(evening, link)
    round = min(phone_cookies.here_until(request) or latest, latest)
    return [n for n in evening.seatings.of_round(max(round, 1)).four(_table(link)) if n]
