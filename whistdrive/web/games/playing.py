"""A player's games, and the card table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_GET, require_http_methods

from whistdrive.drives.models import Link, drives_of
from whistdrive.drives.reading.cache import evening_of
from whistdrive.rules.klondike.turning_over import turnover_told
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import Phrase, _
from whistdrive.sidegames.klondike import side_games
from whistdrive.sidegames.klondike.scoreboard import Scoreboard, side_game_of
from whistdrive.sidegames.models import Game
from whistdrive.web.access import organiser
from whistdrive.web.display.player_card import Card
from whistdrive.web.games import whist
from whistdrive.web.games.forms import GameForm, stock_key
from whistdrive.web.games.offers import Offers
from whistdrive.web.live import is_current, page
from whistdrive.web.player.views import for_the_player
from whistdrive.web.scoring import phone_cookies


@require_http_methods(["GET", "POST"])
@for_the_player
def choose(request: HttpRequest, link: Link) -> HttpResponse:
    assert link.player  # a constraint holds this for the scope
    form = GameForm(request.POST if request.method == "POST" else None)
    if request.method == "POST":
        try:
            if "scored" in request.POST:
                game = side_games.attempt(link.player)
            else:
                game = side_games.practise(link.player, form.terms())
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect("player_games", link.token)
        return redirect("game", game.token)
    evening = evening_of(link.drive)
    match, games = side_game_of(evening), link.player.games.defer("deal", "moves")
    return page(
        request,
        "games/choose.html",
        evening,
        200,
        link=link,
        form=form,
        invitations=Offers(Card(evening, link.player.number)).invitations,
        board=match and Scoreboard(evening.public, match),
        attempt=match and games.filter(match=match).first(),
        practice=games.filter(match=None, ending="").last(),
        **whist.offer(link),
    )


@require_GET
def table(request: HttpRequest, token: str) -> HttpResponse:
    game = get_object_or_404(Game.objects.select_related("player__drive", "match"), token=token)
    drive = game.player.drive
    if is_current(request, drive.version):
        return HttpResponse(status=204)
    own = phone_cookies.own_link(request, game.player)
    evening = evening_of(drive)
    card = Card(evening, game.player.number)
    context = {
        "game": game,
        "name": card.name,
        "own": own,
        "back": _way_back(request, game, own),
        "stock": stock_key(game.stock_rule),
        "is_wanted": not game.entry and not Offers(card).has_time,
        "card": card,
        "next_deals": [
            one for one in Offers(card).tiebreaks if one.player == game.player and one != game
        ],
        "turnover": turnover_told(game.rules, game.stock_rule),
    }
    return page(request, "games/game.html", evening, 200, **context)


def _way_back(request: HttpRequest, game: Game, own: Link | None) -> tuple[str, Phrase] | None:
    """A game's link opens nothing else, so the way back is to a page that this device has."""
    drive = game.player.drive
    if own:
        return reverse("player", args=[own.token]), _("My page")
    if request.user.is_authenticated and drive in drives_of(organiser(request)).filter(pk=drive.pk):
        if game.entry:
            return reverse("tiebreak", args=[drive.pk, game.match_id]), _("The tiebreak")
        return reverse("side_game", args=[drive.pk]), _("The desk")
    return None
