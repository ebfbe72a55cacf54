"""The steps worth trying. Whatever is left out here can never be the only way to win."""

from collections.abc import Iterator
from functools import cache

from whistdrive.rules.klondike.solver.position import BACKS, FITS_ON, KINGS, RANK, SUIT, Position
from whistdrive.rules.klondike.solver.steps import FOUNDATION, TALON, Step, take_step
from whistdrive.rules.klondike.solver.talon import reachable

Choice = tuple[Step, ...]
Places = dict[int, list[int]]
"""For each card that has somewhere to go, the places."""


def choices(position: Position, *, taking_back: bool) -> Iterator[Choice]:
    places = _places_on_piles(position)
    due = _due_home(position.home)
    if taking_back:
        yield from _from_foundations(position, places)
    yield from _from_talon(position, places, due)
    yield from _from_piles(position, places, due)


def settle(position: Position, steps: Choice) -> tuple[Position, Choice]:
    """Takes the steps, then sends home each card that is safe there. Returns all that it took."""
    for step in steps:
        position = take_step(position, step)
    while safe := _safe_step(position):
        position, steps = take_step(position, safe), (*steps, safe)
    return position, steps


def _safe_step(position: Position) -> Step | None:
    safe = _safe_cards(position.home)
    for source, pile in enumerate(position.piles):
        if pile and pile[-1] in safe:
            return pile[-1], source, FOUNDATION
    # Under any other stock rule, taking a card changes which of the rest can be reached.
    if position.draw == 1 and position.turnovers_left is None:
        for card in safe:
            if card in position.talon:
                return card, TALON, FOUNDATION
    return None


@cache
def _due_home(home: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(4 * (rank + 1) + suit for suit, rank in enumerate(home))


@cache
def _safe_cards(home: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(card for card in _due_home(home) if card <= KINGS[-1] and _is_safe(card, home))


def _is_safe(card: int, home: tuple[int, ...]) -> bool:
    """Whatever could be built on it can go home instead, and so can whatever goes on that."""
    rank, suit = RANK[card], SUIT[card]
    other_colour = min(home[(suit + 1) % 4], home[(suit + 3) % 4])
    return other_colour >= rank - 2 and home[(suit + 2) % 4] >= rank - 3


def _places_on_piles(position: Position) -> Places:
    places: Places = {}
    for target, pile in enumerate(position.piles):
        if pile:
            for card in FITS_ON[pile[-1]]:
                places.setdefault(card, []).append(target)
    if b"" in position.piles:  # one space is as good as another
        space = position.piles.index(b"")
        places |= {king: [space] for king in KINGS}
    return places


def _from_foundations(position: Position, places: Places) -> Iterator[Choice]:
    for suit, rank in enumerate(position.home):
        card = 4 * rank + suit
        if card in places and not _is_safe(card, position.home):
            for target in places[card]:
                yield ((card, FOUNDATION, target),)


def _from_talon(position: Position, places: Places, due: tuple[int, ...]) -> Iterator[Choice]:
    talon = position.talon
    for index in reachable(len(talon), position.drawn, position.turnovers_left, position.draw):
        card = talon[index]
        for target in places.get(card, ()):
            yield ((card, TALON, target),)
        if card in due:
            yield ((card, TALON, FOUNDATION),)


def _from_piles(position: Position, places: Places, due: tuple[int, ...]) -> Iterator[Choice]:
    for source, pile in enumerate(position.piles):
        if not pile:
            continue
        run = pile.lstrip(BACKS)
        if pile[0] not in KINGS:  # such a king would only swap one space for another
            for target in places.get(run[0], ()):
                yield ((run[0], source, target),)
        for index, card in enumerate(run[:-1]):
            if card in due:  # the only reason to split a run
                for target in places.get(run[index + 1], ()):
                    yield (run[index + 1], source, target), (card, source, FOUNDATION)
        if run[-1] in due:
            yield ((run[-1], source, FOUNDATION),)
