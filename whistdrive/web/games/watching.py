"""What anybody in the hall may see of the card games."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET

from whistdrive.drives.models import Link
from whistdrive.drives.reading.cache import evening_of
from whistdrive.sidegames.klondike import game_json
from whistdrive.sidegames.klondike.scoreboard import Scoreboard, matches_of
from whistdrive.sidegames.models import Game, Match
from whistdrive.web.board.views import for_anyone_with_the_link
from whistdrive.web.live import page


@require_GET
@for_anyone_with_the_link
def matches(request: HttpRequest, link: Link) -> HttpResponse:
    evening = evening_of(link.drive).public
    boards = [Scoreboard(evening, match) for match in reversed(matches_of(evening))]
    return page(request, "games/matches.html", evening, link=link, boards=boards)


@require_GET
@for_anyone_with_the_link
def scoreboard(request: HttpRequest, link: Link, match_id: int) -> HttpResponse:
    """A move wakes no page, so the few that are watching ask for this."""
    match = get_object_or_404(link.drive.matches.defer("deal"), pk=match_id)
    context = {"board": Scoreboard(evening_of(link.drive).public, match)}
    return render(request, "games/lines.html", context)


@require_GET
@for_anyone_with_the_link
def replay(request: HttpRequest, link: Link, game_id: int) -> HttpResponse:
    game = get_object_or_404(Game, pk=game_id, match__drive=link.drive, is_begun=True)
    if game.match is None or game.match.state == Match.State.OPEN:
        raise Http404
    if "frames" in request.GET:
        return JsonResponse(game_json.replay(game))
    name = evening_of(link.drive).public.name_of([game.player.number])
    context = {"drive": link.drive, "link": link, "game": game, "name": name}
    return render(request, "games/replay.html", context)
