"""The guide for newcomers to whist, and the practice table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_GET, require_http_methods

from whistdrive.drives.models import Link
from whistdrive.drives.reading.cache import evening_of
from whistdrive.rules.refusals import Refused
from whistdrive.rules.whist.play.sitting import PLAYABLE
from whistdrive.sidegames.models import WhistGame
from whistdrive.sidegames.whist import playing
from whistdrive.sidegames.whist.reading import positions_of, score_of
from whistdrive.web.display.player_card import Card
from whistdrive.web.games.offers import Offers
from whistdrive.web.live import is_current, page
from whistdrive.web.player.views import for_the_player
from whistdrive.web.scoring import phone_cookies


def offer(link: Link) -> dict[str, object]:
    """What whist/offer.html needs."""
    assert link.player  # a constraint holds this for the scope
    last = link.player.whist_games.last()
    is_unfinished = last and not score_of(last, positions_of(last)).winner
    return {"whist_scorings": PLAYABLE.values(), "whist_game": last if is_unfinished else None}


@require_http_methods(["GET", "POST"])
@for_the_player
def guide(request: HttpRequest, link: Link) -> HttpResponse:
    assert link.player
    if request.method == "GET":
        return page(
            request, "whist/guide.html", evening_of(link.drive), 200, link=link, **offer(link)
        )
    try:
        game = playing.sit_down(link.player, request.POST.get("scoring", ""))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("whist_guide", link.token)
    return redirect("whist", game.token)


@require_GET
def table(request: HttpRequest, token: str) -> HttpResponse:
    game = get_object_or_404(WhistGame.objects.select_related("player__drive"), token=token)
    drive = game.player.drive
    if is_current(request, drive.version):
        return HttpResponse(status=204)
    evening = evening_of(drive)
    card = Card(evening, game.player.number)
    context = {
        "game": game,
        "rules": PLAYABLE[game.scoring],
        "own": phone_cookies.own_link(request, game.player),
        "card": card,
        "is_wanted": not Offers(card).has_time,
    }
    return page(request, "whist/table.html", evening, 200, **context)
