"""Starting a game and moving in it. These lock its own row, and wake no page."""

from django.db import transaction

from whistdrive.drives.models import Player
from whistdrive.rules import limits
from whistdrive.rules.cards import Card
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.whist.play import dealing
from whistdrive.rules.whist.play.player import choose
from whistdrive.rules.whist.play.position import Position
from whistdrive.rules.whist.play.sitting import PLAYABLE
from whistdrive.rules.words import _
from whistdrive.sidegames.klondike import matches
from whistdrive.sidegames.models import WhistGame
from whistdrive.sidegames.whist.reading import DEAL, YOU, position_of, positions_of, score_of


@transaction.atomic
def sit_down(player: Player, scoring: str) -> WhistGame:
    """Cuts for partners. The player's oldest games make way."""
    if scoring not in PLAYABLE:
        raise Impossible("scoring", _("Choose one of the scorings of plain whist."))
    cut = [str(card) for card in dealing.cut(matches.chance)]
    game = WhistGame.objects.create(player=player, scoring=scoring, cut=cut)
    newest_first = player.whist_games.order_by("-pk").values_list("pk", flat=True)
    WhistGame.objects.filter(pk__in=list(newest_first[limits.PRACTICE_GAMES :])).delete()
    return game


@transaction.atomic
def make_move(token: str, number: int, move: str) -> WhistGame:
    """Deals or plays a card, and then the computers play until it is the player's turn.

    `number` counts the player's moves from 1, so that one sent twice counts once.
    """
    card = _read(move)
    move = str(card or DEAL)
    game = WhistGame.objects.select_for_update().filter(token=token).first()
    if game is None:
        raise Refused(_("This game is no longer here."))
    if 1 <= number <= len(game.moves) and game.moves[number - 1] == move:
        return game
    hands = positions_of(game)
    if score_of(game, hands).winner:
        raise Refused(_("This game is over."))
    if number != len(game.moves) + 1:
        raise Refused(_("This game has moved on, perhaps on another screen. Here it is now."))
    in_play = hands[-1] if hands and not hands[-1].is_over else None
    if card and in_play:
        position = _play(game, in_play, card)
    elif card:
        raise Refused(_("The cards have still to be dealt."))
    elif in_play:
        raise Refused(_("Finish this hand before dealing another."))
    else:
        pack = [str(one) for one in dealing.shuffled(matches.chance)]
        game.hands.append({"pack": pack, "played": []})
        position = position_of(game, len(hands))
    while not position.is_over and position.turn is not YOU:
        position = _play(game, position, choose(position.view(position.turn)).card)
    game.moves.append(move)
    game.save()
    return game


def _read(move: str) -> Card | None:
    try:
        return None if move.strip().lower() == DEAL else Card.parse(move)
    except Impossible:
        raise Impossible("move", _("A move is a card, such as AS or TD, or “deal”.")) from None


def _play(game: WhistGame, position: Position, card: Card) -> Position:
    after = position.play(card)
    game.hands[-1]["played"].append(str(card))
    return after
