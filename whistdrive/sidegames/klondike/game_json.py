"""A game as its player may see it, and a finished one as anybody may."""

from itertools import pairwise

from django.utils.text import capfirst

from whistdrive.drives.reading.cache import evening_of
from whistdrive.rules.klondike.attempts import UNDO
from whistdrive.rules.klondike.hints import hint, in_order_of_tapping
from whistdrive.rules.klondike.move_words import told
from whistdrive.rules.klondike.moves import parse_move
from whistdrive.rules.klondike.stuck import is_stuck
from whistdrive.rules.klondike.turning_over import turnover_warning
from whistdrive.rules.words import Words, _, ngettext
from whistdrive.sidegames import tabletop
from whistdrive.sidegames.klondike import clock
from whistdrive.sidegames.klondike.scoreboard import Scoreboard
from whistdrive.sidegames.models import Game, Match
from whistdrive.sidegames.tabletop import Json

ENDINGS = {
    Game.Ending.WON.value: _("You have won, with every card home."),
    Game.Ending.STUCK.value: _("No moves are left."),
    Game.Ending.GAVE_UP.value: _("You have finished."),
    Game.Ending.TIME.value: _("Time is up."),
    Game.Ending.FORFEIT.value: _("This attempt was forfeited."),
    Game.Ending.CLOSED.value: _("This game has been stopped."),
}


def to_its_player(game: Game, finished_with: int = 0) -> Json:
    """`finished_with` is the number of moves just made for them."""
    match = game.match
    shown: Json = {
        "state": _state(game),
        "message": " ".join(map(str, _message(game))),
        "number": len(game.moves),
        "won": game.ending == Game.Ending.WON,
        "stuck": game.ending == Game.Ending.STUCK,
        "home": game.home,
        "cards": game.rules.goal,
        "score": game.points,
        "seconds_left": None if game.ending else clock.seconds_left(game),
        "can_undo": game.is_practice and game.is_playing and bool(game.line),
        "can_give_up": game.is_playing and not game.is_practice,
        "is_settled": not (match and match.is_tiebreak and match.is_open),
        "columns": tabletop.columns(game.rules),
        **{"hint": None, "said": "", "places": [], "moves": [], "finish": []},
    }
    # A rival may be next to hold this phone.
    if game.is_playing or (game.is_begun and not (match and match.is_open)):
        shown |= {"places": tabletop.places(game.states[-1]), "said": str(_last_move(game))}
    if finished_with:
        shown["finish"] = [tabletop.places(state) for state in game.states[-finished_with - 1 :]]
    return shown | _choices(game) if game.is_playing else shown


def replay(game: Game) -> Json:
    said = [str(_("The deal."))]
    for move, (before, after) in zip(game.line, pairwise(game.states), strict=True):
        said.append(told(before, parse_move(move), after))
    seconds = [0, *(ms // 1000 for _move, ms in game.moves)]
    frames = [
        {"places": tabletop.places(state), "home": state.home, "score": state.score}
        | {"said": words, "seconds": second if game.seconds else None}
        for state, words, second in zip(game.states, said, seconds, strict=True)
    ]
    return {"columns": tabletop.columns(game.rules), "cards": game.rules.goal, "frames": frames}


def _state(game: Game) -> str:
    if game.ending:
        return "over"
    if game.is_begun:
        return "playing"
    return "ready" if game.match and game.match.deal else "waiting"


def _choices(game: Game) -> Json:
    state = game.states[-1]
    choices: Json = {"moves": [tabletop.option(state, *one) for one in in_order_of_tapping(state)]}
    if not game.is_practice:
        return choices
    if advice := hint(state, game.states):
        return choices | {"hint": {"move": str(advice.move), "words": advice.words}}
    if not is_stuck(state):  # the search for a hint gave up
        return choices
    return choices | {
        "stuck": True,
        "message": str(_("No useful move is left. Undo, or deal again.")),
    }


def _last_move(game: Game) -> Words:
    if not game.moves:
        return ""
    if game.moves[-1][0] == UNDO:
        return _("Took back the last move.")
    return told(game.states[-2], parse_move(game.moves[-1][0]), game.states[-1])


def _message(game: Game) -> list[Words]:
    match = game.match
    if game.is_playing:
        warning = turnover_warning(game.states[-1], game.stock_rule)
        return [warning] if warning else []
    if not game.ending:
        return _instructions(game) if match and match.deal else [_("Shuffling the cards…")]
    said: list[Words] = [ENDINGS[game.ending]]
    if game.ending == Game.Ending.WON:
        said.append(_("You scored %(score)s.", score=game.points))
    elif game.is_begun:
        home = ngettext("%(count)s card", "%(count)s cards", game.home)
        said.append(
            _("You got %(cards)s home, and scored %(score)s.", cards=home, score=game.points)
        )
    if match and match.is_tiebreak:
        said.append(_outcome(match))
    return said


def _instructions(game: Game) -> list[Words]:
    said: list[Words] = [
        _("Get as many cards home as you can. You have one attempt, with no undo.")
    ]
    if game.match and game.match.title:
        said.insert(0, f"{capfirst(game.match.title)}.")
    if game.seconds:
        said.append(
            ngettext(
                "Your minute begins when you press Start.",
                "Your %(count)s minutes begin when you press Start.",
                game.seconds // 60,
            )
        )
    return said


def _outcome(match: Match) -> Words:
    if match.is_open:
        return _("The others have still to finish. If this device is borrowed, hand it back.")
    return Scoreboard(evening_of(match.drive), match).outcome
