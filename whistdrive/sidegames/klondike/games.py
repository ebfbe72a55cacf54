"""Playing one game. These lock its own row, never the drive's, and wake no page."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone

from whistdrive.rules import limits
from whistdrive.rules.klondike.attempts import UNDO
from whistdrive.rules.klondike.finishing import finishing_moves
from whistdrive.rules.klondike.moves import Move, parse_move
from whistdrive.rules.klondike.play import play
from whistdrive.rules.klondike.stuck import is_stuck
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _
from whistdrive.sidegames.klondike import clock, tiebreaks
from whistdrive.sidegames.models import Game, Match


def begin(game: Game) -> Game:
    """Shows the cards and starts the clock. A second time, it changes nothing."""
    with _locked(game) as game:
        if not game.is_begun and not game.ending:
            game.deal = Match.objects.get(pk=game.match_id or 0).deal
            if game.deal is None:
                raise Refused(_("The cards are still being shuffled."))
            game.is_begun = True
            game.count_up()
            game.ticked_at = timezone.now() if game.seconds else None
    return game


def make_move(game: Game, number: int, move: str) -> tuple[Game, int]:
    """The game, and how many further moves were made for the player to finish it.

    `number` counts the game's moves from 1, so that one sent twice counts once.
    """
    wanted = UNDO if move.strip().lower() == UNDO else parse_move(move)
    with _locked(game) as game:
        if 1 <= number <= len(game.moves) and game.moves[number - 1][0] == str(wanted):
            return game, 0
        _require_playing(game)
        if number != len(game.moves) + 1:
            raise Refused(_("This game has moved on, perhaps on another screen. Here it is now."))
        if isinstance(wanted, str):
            _undo(game)
            return game, 0
        _play(game, wanted)
        finish = finishing_moves(game.states[-1], drawing=game.is_practice)
        for further in finish:
            _play(game, further)
        if game.states[-1].is_won:
            clock.end(game, Game.Ending.WON)
        elif not game.is_practice and is_stuck(game.states[-1]):
            clock.end(game, Game.Ending.STUCK)
        elif len(game.moves) >= limits.GAME_MOVES:
            clock.end(game, Game.Ending.CLOSED)
    return game, len(finish)


def give_up(game: Game) -> Game:
    """The cards already home still count."""
    with _locked(game) as game:
        if not game.ending:
            _require_playing(game)
            clock.end(game, Game.Ending.GAVE_UP)
    return game


def forfeit(game: Game) -> Game:
    with _locked(game) as game:
        if game.is_begun:
            raise Refused(_("They have begun, so their attempt stands and ends with its clock."))
        if game.ending == Game.Ending.CLOSED:
            raise Refused(_("That tiebreak has ended."))
        clock.end(game, Game.Ending.FORFEIT)
    return game


def check_the_time(game: Game) -> Game:
    with _locked(game) as game:
        return game


@contextmanager
def _locked(game: Game) -> Iterator[Game]:
    """A fresh copy with its clock brought up to date, which is saved even after a refusal."""
    refusal = None
    with transaction.atomic():
        locked = Game.objects.select_for_update().filter(pk=game.pk, token=game.token).first()
        if locked is None:
            raise Refused(_("This game is no longer here."))
        was_over = bool(locked.ending)
        clock.tick(locked)
        try:
            yield locked
        except Refused as error:
            refusal = error
        if not was_over:
            locked.save()
        if locked.ending and not was_over and locked.entry is not None:
            transaction.on_commit(partial(tiebreaks.conclude, locked.match_id or 0), robust=True)
    if refusal:
        raise refusal


def _require_playing(game: Game) -> None:
    if game.ending == Game.Ending.TIME:
        raise Refused(_("Time is up."))
    if game.ending:
        raise Refused(_("This game is over."))
    if not game.is_begun:
        raise Refused(_("This game has not been started."))


def _play(game: Game, move: Move) -> None:
    after = play(game.states[-1], move)
    if after.home > game.home:
        game.last_home_ms = game.used_ms
    game.states.append(after)
    _note(game, str(move))


def _undo(game: Game) -> None:
    if not game.is_practice:
        raise Refused(_("There is no undo in a scored game."))
    if len(game.states) == 1:
        raise Refused(_("There is no move to undo."))
    game.states.pop()
    _note(game, UNDO)


def _note(game: Game, move: str) -> None:
    game.moves.append([move, game.used_ms])
    game.count_up()
