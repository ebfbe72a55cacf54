"""Noticing that no move is left that could change anything.

Progress is a card turned up, a card played from the waste, or more cards home than now. Drawing,
shifting runs and taking cards back count only if they lead to some.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from whistdrive.rules.cards import Card
from whistdrive.rules.klondike.moves import DRAW, HOME, WASTE, Tableau, Target, Transfer
from whistdrive.rules.klondike.play import options, play
from whistdrive.rules.klondike.state import State
from whistdrive.rules.refusals import Refused

MOST_ARRANGEMENTS = 200
"""Keeps the answer quick. A player with more ways than this to shift cards is left to play on."""


def is_stuck(state: State) -> bool:
    if state.is_won:
        return False
    drawable = set(_drawable(state))
    table = replace(state, stock=(), waste=())
    waiting, seen = deque([table]), {_arrangement(table)}
    while waiting:
        table = waiting.popleft()
        if len(seen) > MOST_ARRANGEMENTS or any(_has_a_place(table, card) for card in drawable):
            return False
        for _move, after in options(table):
            if after.home > state.home or _face_down(after) < _face_down(state):
                return False
            if _arrangement(after) not in seen:
                seen.add(_arrangement(after))
                waiting.append(after)
    return True


def _drawable(state: State) -> Iterator[Card]:
    """The cards that drawing can bring to the top. After one whole pass they only repeat."""
    last_pass = state.turnovers + 1
    while state.turnovers <= last_pass:
        yield from state.waste[-1:]
        try:
            state = play(state, DRAW)
        except Refused:
            return


def _has_a_place(table: State, card: Card) -> bool:
    holding = replace(table, waste=(card,))
    targets: list[Target] = [HOME, *map(Tableau, range(len(table.piles)))]
    for target in targets:
        try:
            play(holding, Transfer(WASTE, target))
        except Refused:
            continue
        return True
    return False


def _arrangement(table: State) -> object:
    """The order of the piles makes no difference."""
    return frozenset(table.piles), table.foundations


def _face_down(state: State) -> int:
    return sum(len(pile.down) for pile in state.piles)
