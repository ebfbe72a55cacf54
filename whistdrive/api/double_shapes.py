"""What Double Solitaire's replies hold, for the schema."""

from rest_framework import serializers as s

from whistdrive.api.card_shapes import MAY_CHANGE, BadMove, GameLinks, LegalMove, Place
from whistdrive.api.shapes import Problem, Shape, one_of
from whistdrive.sidegames.doubles.chair_json import STATUSES


class Chair(GameLinks):
    player = s.IntegerField()


class DoubleLobby(Shape):
    party = s.BooleanField()
    join_url = s.URLField(help_text="For the drive's other players, until the deal.")
    players = Chair(many=True)


class Rival(Shape):
    name = s.CharField()
    home = s.IntegerField()
    status = one_of(STATUSES)
    is_you = s.BooleanField()
    has_turn = s.BooleanField()
    note = s.CharField(help_text=MAY_CHANGE)


class DoublePlace(Place):
    row = s.FloatField(help_text=MAY_CHANGE)  # type: ignore[assignment]
    layer = s.IntegerField(help_text=MAY_CHANGE)


class TurnButton(Shape):
    move = s.CharField()
    is_ready = s.BooleanField()

    def get_fields(self) -> dict[str, s.Field]:  # type: ignore[type-arg]
        return {**super().get_fields(), "label": s.CharField()}


class DoubleGame(Shape):
    state = one_of(["ready", "playing", "over"])
    party = s.BooleanField()
    number = s.IntegerField(help_text="Moves made so far by this player.")
    won = s.BooleanField()
    home = s.IntegerField()
    message = s.CharField()
    events = s.CharField(help_text="The path of an event stream that tells of each change.")
    players = Rival(many=True)
    moves = LegalMove(many=True)
    places = DoublePlace(many=True)
    cards = s.IntegerField(help_text=MAY_CHANGE)
    columns = s.IntegerField(help_text=MAY_CHANGE)
    can_give_up = s.BooleanField(help_text=MAY_CHANGE)
    button = TurnButton(allow_null=True, help_text=MAY_CHANGE)
    said = s.CharField(help_text=MAY_CHANGE)
    why_no_move = s.CharField(help_text=MAY_CHANGE)
    why_no_draw = s.CharField(help_text=MAY_CHANGE)


class RefusedDoubleMove(Problem):
    game = DoubleGame()


class BadDoubleMove(BadMove):
    game = DoubleGame(required=False)  # type: ignore[assignment]
