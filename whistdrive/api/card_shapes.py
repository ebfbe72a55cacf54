"""What Klondike's replies hold."""

from rest_framework import serializers as s

from whistdrive.api.shapes import Problem, Shape, one_of
from whistdrive.rules.cards import Suit
from whistdrive.rules.klondike.variants import VARIANTS
from whistdrive.sidegames import models

MAY_CHANGE = "For the card table, and may change."


class GameLinks(Shape):
    url = s.URLField(help_text="The card table.")
    api_url = s.URLField()


class Attempt(GameLinks):
    player = s.IntegerField(source="game.player_id")
    name = s.CharField()
    rank = s.IntegerField(allow_null=True)
    tied = s.BooleanField()
    begun = s.BooleanField(source="game.is_begun")
    ending = one_of(models.Game.Ending, allow_null=True)
    home = s.IntegerField(source="game.home")
    score = s.IntegerField(source="game.points")
    seconds_left = s.FloatField(allow_null=True)
    moves = s.ListField(child=s.CharField(), allow_null=True, help_text="Null until the end.")


class Match(Shape):
    id = s.IntegerField()
    state = one_of(["dealing", *models.Match.State])
    contest = s.CharField(allow_null=True)
    variant = one_of(VARIANTS)
    draw = s.IntegerField()
    passes = s.IntegerField(allow_null=True, help_text="Null is unlimited.")
    minutes = s.IntegerField(allow_null=True)
    outcome = s.CharField()
    deal = s.DictField(allow_null=True, help_text="As `klondike replay` reads. Null until the end.")
    games = Attempt(many=True)


class Card(Shape):
    code = s.CharField(help_text="Such as `TD`.")
    index = s.CharField(help_text=MAY_CHANGE)
    suit = one_of([*Suit, "trumps", "joker"], help_text=MAY_CHANGE)
    symbol = s.CharField(help_text=MAY_CHANGE)
    colour = s.CharField(help_text=MAY_CHANGE)
    name = s.CharField(help_text=MAY_CHANGE)


class Place(Shape):
    id = s.CharField()
    down = s.IntegerField(help_text="How many are face down.")
    cards = Card(many=True, help_text="Face up. Of the waste and foundations, the top few.")
    kind = s.CharField(help_text=MAY_CHANGE)
    name = s.CharField(help_text=MAY_CHANGE)
    row = s.IntegerField(help_text=MAY_CHANGE)
    column = s.IntegerField(help_text=MAY_CHANGE)
    target = s.CharField(allow_null=True, help_text=MAY_CHANGE)
    mark = s.CharField(help_text=MAY_CHANGE)
    under = s.IntegerField(help_text=MAY_CHANGE)


class LegalMove(Shape):
    move = s.CharField()
    to = s.CharField(help_text=MAY_CHANGE)
    count = s.IntegerField(help_text=MAY_CHANGE)
    ask = s.CharField(required=False, help_text=MAY_CHANGE)

    def get_fields(self) -> dict[str, s.Field]:  # type: ignore[type-arg]
        return {**super().get_fields(), "from": s.CharField(help_text=MAY_CHANGE)}


class Hint(Shape):
    move = s.CharField()
    words = s.CharField()


class Game(Shape):
    state = one_of(["waiting", "ready", "playing", "over"])
    number = s.IntegerField(help_text="Moves made so far.")
    won = s.BooleanField()
    home = s.IntegerField()
    score = s.IntegerField()
    seconds_left = s.FloatField(allow_null=True)
    message = s.CharField()
    moves = LegalMove(many=True)
    places = Place(many=True)
    stuck = s.BooleanField(help_text=MAY_CHANGE)
    cards = s.IntegerField(help_text=MAY_CHANGE)
    columns = s.IntegerField(help_text=MAY_CHANGE)
    can_undo = s.BooleanField(help_text=MAY_CHANGE)
    can_give_up = s.BooleanField(help_text=MAY_CHANGE)
    is_settled = s.BooleanField(help_text=MAY_CHANGE)
    hint = Hint(allow_null=True, help_text=MAY_CHANGE)
    said = s.CharField(help_text=MAY_CHANGE)
    finish = s.ListField(child=Place(many=True), help_text=MAY_CHANGE)


class RefusedMove(Problem):
    game = Game()


class BadMove(Shape):
    """With `detail` and `game` if the move was read, and could never be right."""

    detail = s.CharField(required=False)
    game = Game(required=False)
    move = s.ListField(child=s.CharField(), required=False)
    number = s.ListField(child=s.CharField(), required=False)
    non_field_errors = s.ListField(child=s.CharField(), required=False)
