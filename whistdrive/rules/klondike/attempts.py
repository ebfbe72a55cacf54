"""A game as it was played, and how one attempt at a deal compares with another."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from whistdrive.rules.klondike.deals import Deal, start
from whistdrive.rules.klondike.moves import parse_move
from whistdrive.rules.klondike.play import play
from whistdrive.rules.klondike.state import State
from whistdrive.rules.words import Phrase, _

UNDO = "undo"


def line_of(moves: Iterable[str]) -> list[str]:
    """The moves that stand, once each undo has taken back the one before."""
    line: list[str] = []
    for move in moves:
        if move == UNDO:
            line.pop()
        else:
            line.append(move)
    return line


def states_of(deal: Deal, line: Iterable[str]) -> Iterator[State]:
    """From the deal itself to the last move."""
    yield (state := start(deal))
    for move in line:
        yield (state := play(state, parse_move(move)))


class Merit(NamedTuple):
    """The greater wins a tiebreak."""

    has_played: bool
    home: int = 0
    score: int = 0
    earliness: int = 0
    """Less for each second before the last card went home."""

    @staticmethod
    def of(home: int, score: int, last_home_seconds: int) -> "Merit":
        return Merit(True, home, score, -last_home_seconds if home else 0)


FORFEIT = Merit(has_played=False)


def ahead_on(better: Merit, worse: Merit) -> Phrase:
    if better.has_played != worse.has_played:
        return _("a forfeit")
    if better.home != worse.home:
        return _("cards home, %(one)s to %(other)s", one=better.home, other=worse.home)
    if better.score != worse.score:
        return _("points, %(one)s to %(other)s", one=better.score, other=worse.score)
    times = {"one": clock(-better.earliness), "other": clock(-worse.earliness)}
    return _("time, %(one)s to %(other)s", **times)


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
