"""Tiebreaks, the side game and practice, for the organiser."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_201_CREATED

from whistdrive.api import card_shapes
from whistdrive.api.access import actor, entries, numbers, own_drive
from whistdrive.api.describing import described
from whistdrive.api.replies import Json
from whistdrive.api.serializers import Sent, Somebody
from whistdrive.api.shapes import one_of
from whistdrive.drives.models import Drive
from whistdrive.drives.reading.cache import evening_now, evening_of
from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.links import site_url
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.stock import StockRule
from whistdrive.rules.klondike.variants import STANDARD, VARIANTS
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.standings.ties import OVERALL
from whistdrive.rules.words import _
from whistdrive.sidegames.klondike import clock, games, side_games, tiebreaks
from whistdrive.sidegames.klondike.scoreboard import Contender, Scoreboard, side_game_of
from whistdrive.sidegames.klondike.terms import Terms, terms
from whistdrive.sidegames.models import Game, Match


class Rules(Sent):
    variant = one_of(VARIANTS, default=STANDARD.key)
    draw = serializers.IntegerField(required=False)
    passes = serializers.IntegerField(required=False)


class NewSideGame(Rules):
    minutes = serializers.IntegerField(required=False)


class NewTiebreak(NewSideGame):
    contest = serializers.CharField(max_length=30, default=OVERALL)
    players = serializers.ListField(child=serializers.IntegerField(), min_length=2)


class NewPractice(Rules, Somebody):
    deal = serializers.DictField(required=False)


@described("List the tiebreaks", card_shapes.Match(many=True), on="GET")
@described("Play off a tie", {201: card_shapes.Match}, NewTiebreak, on="POST")
@api_view(["GET", "POST"])
def all_tiebreaks(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    evening = evening_of(drive)
    if request.method == "GET":
        found = drive.matches.filter(kind=Match.Kind.TIEBREAK)
        return Response([_match(request, evening, match) for match in found])
    sent = NewTiebreak.read(request)
    playing = numbers(drive, "players", sent["players"])
    tied = entries(evening, playing)
    match = tiebreaks.start(
        drive, sent["contest"], tied, _terms(sent), by=actor(request), champions=playing
    )
    return Response(_match(request, evening, match), HTTP_201_CREATED)


@described("Read a tiebreak", card_shapes.Match)
@api_view(["GET"])
def tiebreak(request: Request, drive_id: int, match_id: int) -> Response:
    return _tiebreak_now(request, own_drive(request, drive_id), match_id)


@described("Call off a tiebreak", card_shapes.Match)
@api_view(["POST"])
def call_off(request: Request, drive_id: int, match_id: int) -> Response:
    drive = own_drive(request, drive_id)
    tiebreaks.call_off(_tiebreak(drive, match_id), by=actor(request))
    return _tiebreak_now(request, drive, match_id)


@described("Forfeit a player's attempt", card_shapes.Match, Somebody)
@api_view(["POST"])
def forfeit(request: Request, drive_id: int, match_id: int) -> Response:
    drive = own_drive(request, drive_id)
    games.forfeit(_attempt_named(request, drive, match_id))
    return _tiebreak_now(request, drive, match_id)


@described("Take back a player's forfeit", card_shapes.Match, Somebody)
@api_view(["POST"])
def undo_forfeit(request: Request, drive_id: int, match_id: int) -> Response:
    drive = own_drive(request, drive_id)
    tiebreaks.undo_forfeit(_attempt_named(request, drive, match_id), by=actor(request))
    return _tiebreak_now(request, drive, match_id)


def _attempt_named(request: Request, drive: Drive, match_id: int) -> Game:
    match = _tiebreak(drive, match_id)
    [number] = numbers(drive, "player", [Somebody.read(request)["player"]])
    game = match.games.filter(player__number=number).first()
    if game is None:
        raise Impossible("player", _("That player is not in this tiebreak."))
    return game


@described("Read the latest side game", card_shapes.Match, on="GET")
@described("Open a side game", {201: card_shapes.Match}, NewSideGame, on="POST")
@api_view(["GET", "POST"])
def side_game(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    if request.method == "GET":
        return _side_game_now(request, drive)
    match = side_games.open_side_game(drive, _terms(NewSideGame.read(request)), by=actor(request))
    return Response(_match(request, evening_of(drive), match), HTTP_201_CREATED)


@described("Close the side game", card_shapes.Match)
@api_view(["POST"])
def close_side_game(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    if side_game_of(evening_of(drive)) is None:
        raise Refused(_("No side game is open."))
    side_games.close_side_game(drive, by=actor(request))
    return _side_game_now(request, drive)


@described("Find or make a player's one attempt", card_shapes.GameLinks, Somebody)
@api_view(["POST"])
def attempt(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    [number] = numbers(drive, "player", [Somebody.read(request)["player"]])
    return Response(_links(request, side_games.attempt(drive.players.get(number=number))))


@described("Deal a practice game", {201: card_shapes.GameLinks}, NewPractice)
@api_view(["POST"])
def practice(request: Request, drive_id: int) -> Response:
    drive, sent = own_drive(request, drive_id), NewPractice.read(request)
    [number] = numbers(drive, "player", [sent["player"]])
    wanted, deal = _terms(sent), None
    if "deal" in sent:
        usual = {name: wanted[name] for name in ("variant", "draw", "passes")}
        deal = read_deal(usual | sent["deal"])
        wanted = terms(deal.variant.key, deal.stock_rule)
    game = side_games.practise(drive.players.get(number=number), wanted, deal)
    return Response(_links(request, game), HTTP_201_CREATED)


def _terms(sent: dict[str, Any]) -> Terms:
    variant = VARIANTS[sent["variant"]]
    usual = None if variant.other_stocks else variant.stock_rule.passes
    rule = StockRule(sent.get("draw", 1), sent.get("passes", usual))
    chosen = rule if sent.keys() & {"draw", "passes"} else None
    return terms(sent["variant"], chosen, sent.get("minutes"))


def _tiebreak(drive: Drive, match_id: int) -> Match:
    return get_object_or_404(drive.matches, pk=match_id, kind=Match.Kind.TIEBREAK)


def _tiebreak_now(request: Request, drive: Drive, match_id: int) -> Response:
    return Response(_match(request, evening_now(drive), _tiebreak(drive, match_id)))


def _side_game_now(request: Request, drive: Drive) -> Response:
    match = drive.matches.filter(kind=Match.Kind.SIDE_GAME).last()
    if match is None:
        raise Http404("This drive has no side game.")
    return Response(_match(request, evening_now(drive), match))


def _match(request: Request, evening: Evening, match: Match) -> Json:
    board = Scoreboard(evening, match)
    found = vars(match) | {
        "state": "dealing" if match.is_open and match.deal is None else match.state,
        "contest": match.contest or None,
        "minutes": match.seconds and match.seconds // 60,
        "outcome": board.outcome,
        "deal": None if match.is_open else match.deal,
        "games": [_line(request, match, line) for line in board.lines],
    }
    return card_shapes.Match(found).data


def _line(request: Request, match: Match, line: Contender) -> Json:
    game = line.game
    return line._asdict() | {
        "ending": game.ending or None,
        "seconds_left": clock.seconds_left(game),
        "moves": None if match.is_open else game.line,
        **_links(request, game),
    }


def _links(request: Request, game: Game) -> Json:
    return {
        "url": site_url(request) + reverse("game", args=[game.token]),
        "api_url": site_url(request) + reverse("api:game", args=[game.token]),
    }
