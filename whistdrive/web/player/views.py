from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from whistdrive.drives.models import Link
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.services import links
from whistdrive.drives.services.held_scores import Held
from whistdrive.drives.services.results import has_slot
from whistdrive.drives.services.writing import Actor
from whistdrive.rules.table import Side
from whistdrive.web.access import for_holders
from whistdrive.web.display.player_card import Card
from whistdrive.web.display.told_hand import ToldHand
from whistdrive.web.games.offers import Offers
from whistdrive.web.live import is_htmx, page
from whistdrive.web.parameters import whole_number
from whistdrive.web.scoring import entry_form, news, phone_cookies
from whistdrive.web.scoring.entry_form import EntryForm
from whistdrive.web.scoring.submissions import named_slot, slot_sent

for_the_player = for_holders(Link.Scope.PLAYER)


@require_GET
@for_the_player
def card(request: HttpRequest, link: Link) -> HttpResponse:
    evening = evening_of(link.drive)
    card = Card(evening, _number(link))
    template = "player/live.html" if is_htmx(request) else "player/card.html"
    response = page(
        request,
        template,
        evening,
        link=link,
        card=card,
        offers=Offers(card),
        is_news=news.is_news_to(link, request, card.last),
        others=[] if is_htmx(request) else phone_cookies.owners(request, link.drive, besides=link),
    )
    if request.user.is_authenticated or is_htmx(request):  # an organiser is only looking
        return response
    if not link.is_claimed:
        links.note_opened(link)
    return phone_cookies.remember_owner(request, response, link)


@require_POST
@for_the_player
def not_mine(request: HttpRequest, link: Link) -> HttpResponse:
    links.give_up(link)
    said = _("%(name)s’s page is off this phone. Use the code on your own card, or on your table.")
    messages.success(request, said % {"name": evening_of(link.drive).names[_number(link)]})
    return phone_cookies.forget_owner(request, redirect("code"), link)


@require_http_methods(["GET", "POST"])
@for_the_player
def score(request: HttpRequest, link: Link) -> HttpResponse:
    hand, side = _own_hand(request, link)
    form = EntryForm(hand, side)
    if request.method == "POST":
        if form.save(request.POST, Actor(link=link)):
            messages.success(request, _("Saved %(hand)s.") % {"hand": hand.name})
            return redirect("player", link.token)
        if isinstance(form.refusal, Held):
            messages.error(request, str(form.refusal))
            return redirect("player", link.token)
    context = {"link": link, "form": form, "others": hand.others_played_by(_number(link))}
    return page(request, "player/score.html", hand.evening, form.status, **context)


@require_GET
@for_the_player
def working(request: HttpRequest, link: Link) -> HttpResponse:
    return entry_form.working(request, _own_hand(request, link)[0])


def _number(link: Link) -> int:
    assert link.player  # a constraint holds this for the scope
    return link.player.number


def _own_hand(request: HttpRequest, link: Link) -> tuple[ToldHand, Side]:
    evening, sent = evening_of(link.drive), request.POST
    slot = slot_sent(sent) if sent else named_slot(evening.drive, request.GET)
    hand = ToldHand(evening, slot)
    if side := hand.side_of(_number(link)):
        return hand, side
    # A form drawn before the seats or the rounds were changed gets through, to be held.
    is_stale = whole_number(sent, "revision", hand.sitting.revision) < hand.sitting.revision
    if is_stale or not has_slot(evening.drive, slot):
        return hand, Side.NS
    raise PermissionDenied
