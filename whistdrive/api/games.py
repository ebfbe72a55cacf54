"""One game of Klondike. Its token is the key, so the card table uses these same routes."""

from collections.abc import Callable

from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.decorators import api_view, authentication_classes, permission_classes
from rest_framework.request import Request
from rest_framework.response import Response

from whistdrive.api import card_shapes
from whistdrive.api.describing import described
from whistdrive.api.serializers import Sent
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.sidegames.klondike import game_json, games
from whistdrive.sidegames.models import Game

View = Callable[..., Response]
MOVED = {200: card_shapes.Game, 400: card_shapes.BadMove, 409: card_shapes.RefusedMove}


class NewMove(Sent):
    number = serializers.IntegerField(min_value=1, help_text="One more than the game's.")
    move = serializers.CharField(max_length=20, help_text="In the notation, or `undo`.")


def for_its_player(method: str) -> Callable[[View], Callable[..., HttpResponseBase]]:
    return lambda view: api_view([method])(authentication_classes([])(permission_classes([])(view)))


@described("Read a game", card_shapes.Game)
@for_its_player("GET")
def game(request: Request, token: str) -> Response:
    found = get_object_or_404(Game, token=token)
    return Response(
        game_json.to_its_player(games.check_the_time(found) if found.ticked_at else found)
    )


@described("Start a game, and its clock", card_shapes.Game)
@for_its_player("POST")
def start(request: Request, token: str) -> Response:
    return Response(game_json.to_its_player(games.begin(get_object_or_404(Game, token=token))))


@described("Give up", card_shapes.Game)
@for_its_player("POST")
def give_up(request: Request, token: str) -> Response:
    return Response(game_json.to_its_player(games.give_up(get_object_or_404(Game, token=token))))


@described("Make a move. A repeat changes nothing", MOVED, NewMove)
@for_its_player("POST")
def move(request: Request, token: str) -> Response:
    found, sent = get_object_or_404(Game.objects.only("token"), token=token), NewMove.read(request)
    try:
        return Response(game_json.to_its_player(*games.make_move(found, **sent)))
    except Refused as refusal:
        now = game_json.to_its_player(get_object_or_404(Game, token=token))
        reply = {"detail": str(refusal), "game": now}
        if isinstance(refusal, Impossible):
            return Response({**reply, refusal.field: [str(refusal)]}, 400)
        return Response(reply, 409)
