"""What a friend looking over the player's shoulder would suggest."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from whistdrive.rules.klondike.building import choosing_the_base
from whistdrive.rules.klondike.move_words import suggested
from whistdrive.rules.klondike.moves import DRAW, WASTE, Move, Reserve, Tableau, Transfer
from whistdrive.rules.klondike.play import cards_to_move, options
from whistdrive.rules.klondike.state import State
from whistdrive.rules.klondike.stuck import uncovers, way_forward
from whistdrive.rules.words import Words, _


class Hint(NamedTuple):
    move: Move
    words: str


def in_order_of_tapping(state: State) -> list[tuple[Move, State]]:
    """The legal moves: home before a pile, and a card before a space.

    Going home comes last when it would choose the base, or would not count, as with a joker.
    """

    def rank(option: tuple[Move, State]) -> int:
        move, after = option
        if isinstance(move, Transfer) and isinstance(move.target, Tableau):
            return 1 if state.piles[move.target.index].up else 2
        counts = after.home > state.home and after.base == state.base
        return 0 if counts or move == DRAW else 3

    return sorted(options(state), key=rank)


def hint(state: State, earlier: Sequence[State] = ()) -> Hint | None:
    """None if there is nothing to suggest. Knowing the `earlier` states keeps it from circling."""
    since_progress = takewhile(lambda one: _unplayed(one) == _unplayed(state), reversed(earlier))
    most_home = max(one.home for one in (state, *since_progress))
    useful = [
        (worth, move)
        for move, after in in_order_of_tapping(state)
        if isinstance(move, Transfer) and (worth := _worth(state, move, after, most_home))
    ]
    move: Move | None
    if useful:
        (_merit, why), move = max(useful, key=lambda found: found[0][0])
    else:
        move = None if state.is_won else way_forward(state, most_home).first
        why = "" if move == DRAW else _("It opens the way for another card.")
    return Hint(move, f"{suggested(state, move)} {why}".strip()) if move else None


def _worth(state: State, move: Transfer, after: State, most_home: int) -> tuple[int, Words] | None:
    if after.base != state.base:
        alike = sum(card.low_rank == after.base for pile in state.piles for card in pile.up)
        return 10 + alike, choosing_the_base(cards_to_move(state, move)[0])
    if isinstance(move.source, Tableau) and after.face_down < state.face_down:
        return 100 + len(state.piles[move.source.index].down), _("That turns up a card.")
    if after.home > most_home:
        return 50, ""
    if move.source == WASTE or isinstance(move.source, Reserve):
        return 20, ""
    return (30, _("That frees the card beneath.")) if uncovers(state, move) else None


def _unplayed(state: State) -> int:
    return state.face_down + len(state.stock) + len(state.waste) + sum(map(len, state.reserves))
