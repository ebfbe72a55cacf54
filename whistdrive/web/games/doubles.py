"""Double Solitaire: starting one, joining one, and its lobby and card table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods, require_POST

from whistdrive.drives.models import Link
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.reading.evening import Evening
from whistdrive.rules.klondike.double import FEWEST
from whistdrive.rules.name_matching import alphabetical
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _
from whistdrive.sidegames.doubles import lobby
from whistdrive.sidegames.doubles.finding import taken_chairs
from whistdrive.sidegames.models import Chair, Double
from whistdrive.web.display.player_card import Card
from whistdrive.web.games.offers import Offers
from whistdrive.web.live import is_current, page
from whistdrive.web.parameters import whole_number
from whistdrive.web.player.views import for_the_player
from whistdrive.web.scoring import phone_cookies


@require_POST
@for_the_player
def start(request: HttpRequest, link: Link) -> HttpResponse:
    assert link.player  # a constraint holds this for the scope
    return redirect("double", lobby.open_lobby(link.player, is_party="party" in request.POST).token)


@require_POST
@for_the_player
def answer(request: HttpRequest, link: Link) -> HttpResponse:
    assert link.player
    chair = link.player.chairs.filter(double=whole_number(request.POST, "double", 0)).first()
    try:
        if "decline" not in request.POST:
            if chair is None:
                raise Refused(_("That game has filled up, begun or been called off."))
            return redirect("double", lobby.join(chair.double, link.player).token)
        if chair:
            lobby.decline(chair.double, link.player)
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("player", link.token)


@require_http_methods(["GET", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    """The link names only the game. Who is joining is known from their phone."""
    double = get_object_or_404(Double, token=token)
    own, evening = phone_cookies.owner(request, double.drive), evening_of(double.drive)
    player = own.player if own else None
    if player and request.method == "POST":
        try:
            return redirect("double", lobby.join(double, player).token)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("join_double", token)
    chairs = list(lobby.joined(double).select_related("player"))
    if chair := next((one for one in chairs if one.player == player), None):
        return redirect("double", chair.token)
    context = {
        "double": double,
        "own": own if player else None,
        "company": [one.player.name for one in chairs],
        "is_full": lobby.is_full(double),
    }
    return page(request, "doubles/join.html", evening, 200, **context)


@require_http_methods(["GET", "POST"])
def table(request: HttpRequest, token: str) -> HttpResponse:
    chair = get_object_or_404(taken_chairs().select_related("player__drive"), token=token)
    drive = chair.player.drive
    if is_current(request, drive.version):
        return HttpResponse(status=204)
    own = phone_cookies.own_link(request, chair.player)
    if request.method == "POST":
        return _in_the_lobby(request, chair, own)
    evening = evening_of(drive)
    card = Card(evening, chair.player.number)
    context: dict[str, object] = {"chair": chair, "double": chair.double, "own": own, "card": card}
    context |= {"is_wanted": not Offers(card).has_time}
    if chair.double.is_gathering:
        context |= _lobby(chair.double, evening) | {"invitations": Offers(card).invitations}
    return page(request, "doubles/table.html", evening, 200, **context)


def _in_the_lobby(request: HttpRequest, chair: Chair, own: Link | None) -> HttpResponse:
    try:
        if "deal" in request.POST:
            lobby.deal(chair)
        elif "leave" not in request.POST:
            lobby.invite(chair, whole_number(request.POST, "player", 0))
        elif lobby.get_up(chair):
            return redirect("player_games", own.token) if own else redirect("code")
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("double", chair.token)


def _lobby(double: Double, evening: Evening) -> dict[str, object]:
    chairs = list(double.chairs.select_related("player"))
    asked = {one.player.number for one in chairs}
    others = [(number, name) for number, name in evening.names.items() if number not in asked]
    return {
        "chairs": chairs,
        "can_deal": sum(one.state == Chair.State.JOINED for one in chairs) >= FEWEST,
        "is_full": lobby.is_full(double),
        "others": sorted(others, key=lambda one: alphabetical(one[1])),
    }
