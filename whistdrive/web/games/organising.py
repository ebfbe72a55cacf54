"""The organiser's side of a tiebreak and of the side game."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from whistdrive.drives.models import Drive
from whistdrive.drives.reading.cache import evening_of
from whistdrive.rules.refusals import Refused
from whistdrive.sidegames.klondike import games, side_games, tiebreaks
from whistdrive.sidegames.klondike.scoreboard import Scoreboard, matches_of
from whistdrive.sidegames.models import Match
from whistdrive.web.access import actor, back_to, for_organisers
from whistdrive.web.display.people import PersonField
from whistdrive.web.games.forms import SideGameForm, TiebreakForm
from whistdrive.web.live import page
from whistdrive.web.organiser.prizes import tied_in
from whistdrive.web.parameters import whole_number


@require_POST
@for_organisers
@back_to("prizes")
def start_tiebreak(request: HttpRequest, drive: Drive) -> HttpResponse:
    sent, tied = request.POST, tied_in(request, drive)
    champions = [whole_number(sent, f"champion{entry}", entry) for entry in tied]
    terms, contest = TiebreakForm(sent).terms(), sent.get("contest", "")
    match = tiebreaks.start(drive, contest, tied, terms, by=actor(request), champions=champions)
    return redirect("tiebreak", drive.pk, match.pk)


@require_GET
@for_organisers
def tiebreak(request: HttpRequest, drive: Drive, match_id: int) -> HttpResponse:
    evening = evening_of(drive)
    board = Scoreboard(evening, _tiebreak(drive, match_id))
    return page(request, "games/tiebreak.html", evening, board=board)


@require_POST
@for_organisers
@back_to("prizes")
def step_in(request: HttpRequest, drive: Drive, match_id: int) -> HttpResponse | None:
    match = _tiebreak(drive, match_id)
    if "forfeit" in request.POST:
        games.forfeit(get_object_or_404(match.games, pk=whole_number(request.POST, "forfeit")))
    elif "present" in request.POST:
        game = get_object_or_404(match.games, pk=whole_number(request.POST, "present"))
        tiebreaks.undo_forfeit(game, by=actor(request))
    else:
        tiebreaks.call_off(match, by=actor(request))
        return None
    return redirect("tiebreak", drive.pk, match.pk)


@require_http_methods(["GET", "POST"])
@for_organisers
def side_game(request: HttpRequest, drive: Drive) -> HttpResponse:
    form = SideGameForm(request.POST or None)
    if form.is_valid():
        try:
            side_games.open_side_game(drive, form.terms(), by=actor(request))
            return redirect("side_game", drive.pk)
        except Refused as refusal:
            form.refuse(refusal)
    evening = evening_of(drive)
    boards = [Scoreboard(evening, one) for one in matches_of(evening)[::-1] if not one.is_tiebreak]
    return page(request, "games/side_game.html", evening, form.status, form=form, boards=boards)


@require_POST
@for_organisers
@back_to("side_game")
def close_side_game(request: HttpRequest, drive: Drive) -> None:
    side_games.close_side_game(drive, by=actor(request))


@require_POST
@for_organisers
@back_to("side_game")
def lend(request: HttpRequest, drive: Drive) -> HttpResponse:
    """For somebody with no phone."""
    evening = evening_of(drive)
    try:
        number = PersonField(evening).clean(request.POST.get("player", ""))
    except ValidationError as error:
        raise Refused(error.messages[0]) from None
    return redirect("game", side_games.attempt(evening.players[number or 0]).token)


def _tiebreak(drive: Drive, match_id: int) -> Match:
    return get_object_or_404(drive.matches, pk=match_id, kind=Match.Kind.TIEBREAK)
