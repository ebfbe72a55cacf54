"""One game at the practice table. Its token is the key, and the card table uses these routes."""

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from whistdrive.api import whist_shapes as shapes
from whistdrive.api.describing import described
from whistdrive.api.games import for_its_player
from whistdrive.api.serializers import Sent
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.sidegames.models import WhistGame
from whistdrive.sidegames.whist import playing, table_json


class NewWhistMove(Sent):
    number = serializers.IntegerField(min_value=1, help_text="One more than the game's.")
    move = serializers.CharField(max_length=20, help_text="A card, such as `TD`, or `deal`.")


@described("Read a practice game of whist", shapes.WhistGame)
@for_its_player("GET")
def game(request: Request, token: str) -> Response:
    return Response(table_json.to_its_player(get_object_or_404(WhistGame, token=token)))


@described(
    "Deal, or play a card. A repeat changes nothing",
    {200: shapes.WhistGame, 409: shapes.RefusedWhistMove},
    NewWhistMove,
)
@for_its_player("POST")
def move(request: Request, token: str) -> Response:
    get_object_or_404(WhistGame.objects.only("pk"), token=token)
    sent = NewWhistMove.read(request)
    try:
        moved = playing.make_move(token, **sent)
    except Impossible:
        raise
    except Refused as refusal:
        now = table_json.to_its_player(get_object_or_404(WhistGame, token=token))
        return Response({"detail": str(refusal), "game": now}, 409)
    return Response(table_json.to_its_player(moved, with_steps=sent["number"] == len(moved.moves)))
