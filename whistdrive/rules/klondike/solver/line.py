"""Writing the search's steps out as moves. The engine plays each one, so a line always replays."""

from collections.abc import Iterable, Iterator

from whistdrive.rules.klondike.moves import DRAW, HOME, WASTE, Foundation, Move, Tableau, Transfer
from whistdrive.rules.klondike.play import play
from whistdrive.rules.klondike.solver.position import SUIT, SUITS, code_of
from whistdrive.rules.klondike.solver.steps import FOUNDATION, TALON, Step
from whistdrive.rules.klondike.state import State


def moves_for(state: State, steps: Iterable[Step]) -> Iterator[Move]:
    for step in steps:
        card, source, _target = step
        while source == TALON and not (state.waste and code_of(state.waste[-1]) == card):
            state = play(state, DRAW)
            yield DRAW
        move = _transfer(state, step)
        state = play(state, move)
        yield move


def _transfer(state: State, step: Step) -> Transfer:
    card, source, target = step
    place = HOME if target == FOUNDATION else Tableau(target)
    if source == TALON:
        return Transfer(WASTE, place)
    if source == FOUNDATION:
        return Transfer(Foundation(SUITS[SUIT[card]].letter), place)
    run = [code_of(each) for each in state.piles[source].up]
    return Transfer(Tableau(source), place, len(run) - run.index(card))
