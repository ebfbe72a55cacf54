"""A step moves one card, with whatever lies on it, after any draws that it takes to reach it."""

from whistdrive.rules.klondike.solver.position import FACE_DOWN, RANK, SUIT, Position
from whistdrive.rules.klondike.solver.talon import reachable

# A place is one of these, or a pile's index.
TALON, FOUNDATION = -1, -2

Step = tuple[int, int, int]
"""The card, the place that it leaves and the place that it goes to."""


def take_step(position: Position, step: Step) -> Position:
    card, source, target = step
    old_piles, home, talon, drawn, turnovers_left, draw = position
    piles, run = list(old_piles), bytes((card,))
    if source == TALON:
        index = talon.index(card)
        turnovers_left = reachable(len(talon), drawn, turnovers_left, draw)[index]
        talon, drawn = talon.replace(run, b""), index
    elif source == FOUNDATION:
        home = _reaching(home, SUIT[card], RANK[card] - 1)
    else:
        pile = piles[source]
        index = pile.index(card)
        piles[source], run = _top_turned_up(pile[:index]), pile[index:]
    if target == FOUNDATION:
        home = _reaching(home, SUIT[card], RANK[card])
    else:
        piles[target] += run
    return Position(tuple(piles), home, talon, drawn, turnovers_left, draw)


def _reaching(home: tuple[int, ...], suit: int, rank: int) -> tuple[int, ...]:
    return (*home[:suit], rank, *home[suit + 1 :])


def _top_turned_up(pile: bytes) -> bytes:
    if pile and pile[-1] > FACE_DOWN:
        return pile[:-1] + bytes((pile[-1] - FACE_DOWN,))
    return pile
