"""Double Solitaire. A chair's token is the key to one player's cards, and to nobody else's."""

from django.shortcuts import get_object_or_404
from django.urls import reverse
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_201_CREATED

from whistdrive.api import double_shapes as shapes
from whistdrive.api.access import numbers, own_drive
from whistdrive.api.describing import described
from whistdrive.api.games import for_its_player
from whistdrive.api.replies import Json
from whistdrive.api.serializers import Sent
from whistdrive.drives.reading.links import site_url
from whistdrive.rules.klondike.double import MOST
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.sidegames.doubles import chair_json, lobby, playing
from whistdrive.sidegames.doubles.finding import taken_chairs
from whistdrive.sidegames.models import Chair

MOVED = {200: shapes.DoubleGame, 400: shapes.BadDoubleMove, 409: shapes.RefusedDoubleMove}


class NewDouble(Sent):
    players = serializers.ListField(child=serializers.IntegerField(), max_length=MOST)
    party = serializers.BooleanField(default=False)


class NewDoubleMove(Sent):
    number = serializers.IntegerField(min_value=1, help_text="One more than this player's.")
    move = serializers.CharField(max_length=20, help_text="In the notation, or `pass` or `back`.")


@described("Seat players at Double Solitaire", {201: shapes.DoubleLobby}, NewDouble)
@api_view(["POST"])
def seat(request: Request, drive_id: int) -> Response:
    drive, sent, site = own_drive(request, drive_id), NewDouble.read(request), site_url(request)
    players = [drive.players.get(number=n) for n in numbers(drive, "players", sent["players"])]
    double = lobby.seat_together(drive, players, is_party=sent["party"])
    chairs = [
        {
            "player": chair.player_id,
            "url": site + reverse("double", args=[chair.token]),
            "api_url": site + reverse("api:double", args=[chair.token]),
        }
        for chair in double.chairs.all()
    ]
    join = site + reverse("join_double", args=[double.token])
    reply = {"party": double.is_party, "join_url": join, "players": chairs}
    return Response(reply, HTTP_201_CREATED)


@described("Read one player's side of Double Solitaire", shapes.DoubleGame)
@for_its_player("GET")
def double(request: Request, token: str) -> Response:
    chair = _chair(token)
    is_stale = playing.pass_over_the_silent(chair)
    return Response(_now(token) if is_stale else chair_json.to_its_player(chair))


@described("Deal Double Solitaire", shapes.DoubleGame)
@for_its_player("POST")
def start(request: Request, token: str) -> Response:
    lobby.deal(_chair(token))
    return Response(_now(token))


@described("Leave Double Solitaire", shapes.DoubleGame)
@for_its_player("POST")
def give_up(request: Request, token: str) -> Response:
    playing.leave(_chair(token))
    return Response(_now(token))


@described("Move in Double Solitaire. A repeat changes nothing", MOVED, NewDoubleMove)
@for_its_player("POST")
def move(request: Request, token: str) -> Response:
    chair, sent = _chair(token), NewDoubleMove.read(request)
    try:
        playing.make_move(chair, **sent)
    except Refused as refusal:
        reply = {"detail": str(refusal), "game": _now(token)}
        if isinstance(refusal, Impossible):
            return Response({**reply, refusal.field: [str(refusal)]}, 400)
        return Response(reply, 409)
    return Response(_now(token))


def _chair(token: str) -> Chair:
    return get_object_or_404(taken_chairs(), token=token)


def _now(token: str) -> Json:
    return chair_json.to_its_player(_chair(token))
