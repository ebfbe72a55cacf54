"""How far a position looks from a win. This orders the search, and never changes a verdict."""

from functools import lru_cache

from whistdrive.rules.klondike.solver.position import BACKS, FACE_DOWN, RANK, SUIT, Position

FACE_DOWN_CARD = 6
CARD_IN_TALON = 2
BURIED_BY_ITS_SUIT = 1
CARD_IN_LIMITED_WASTE = 1
CARD_IN_LAST_WASTE = 6
TURNOVER_IN_HAND = 24


def distance(position: Position) -> int:
    total = sum(map(_pile_distance, position.piles)) + CARD_IN_TALON * len(position.talon)
    if position.turnovers_left is None:
        return total
    if position.turnovers_left == 0 and position.draw == 1:
        return total + CARD_IN_LAST_WASTE * position.drawn
    spent = CARD_IN_LIMITED_WASTE * position.drawn
    return total + spent - TURNOVER_IN_HAND * position.turnovers_left


def stage(position: Position) -> tuple[int, ...]:
    """The same for positions that have turned up the same cards."""
    return tuple(map(_face_down, position.piles))


@lru_cache(maxsize=2**15)
def _face_down(pile: bytes) -> int:
    return len(pile) - len(pile.lstrip(BACKS))


@lru_cache(maxsize=2**15)
def _pile_distance(pile: bytes) -> int:
    return FACE_DOWN_CARD * _face_down(pile) + BURIED_BY_ITS_SUIT * _blockers(pile)


def _blockers(pile: bytes) -> int:
    """Cards that lie over a lower one of their suit, and so cannot go home from where they are."""
    lowest, count = [len(RANK)] * 4, 0
    for code in pile:
        card = code % FACE_DOWN
        if RANK[card] > lowest[SUIT[card]]:
            count += 1
        else:
            lowest[SUIT[card]] = RANK[card]
    return count
