"""A game cut down to what the search needs, in bytes, which are quick to copy and to hash."""

from typing import NamedTuple

from whistdrive.rules.cards import Card, Suit
from whistdrive.rules.klondike.state import State

# A card's code is 4 * rank + suit, with the ace as 1. The suits alternate in colour.
SUITS = list(Suit)
CODES = range(4, 56)
RANK = [code // 4 for code in range(CODES.stop)]
SUIT = [code % 4 for code in range(CODES.stop)]
KINGS = tuple(CODES[-4:])
FITS_ON = [
    tuple(card for card in CODES if RANK[card] == RANK[under] - 1 and card % 2 != under % 2)
    for under in range(CODES.stop)
]

FACE_DOWN = 64
"""Added to the code of a card that lies face down."""
BACKS = bytes(code + FACE_DOWN for code in CODES)


class Position(NamedTuple):
    piles: tuple[bytes, ...]
    home: tuple[int, ...]
    """The rank that each suit has reached."""
    talon: bytes
    """The waste and then the stock. Drawing never changes their order."""
    drawn: int
    """How much of the talon is waste."""
    turnovers_left: int | None
    draw: int

    @property
    def is_won(self) -> bool:
        return not self.talon and not any(self.piles)


def code_of(card: Card) -> int:
    return 4 * card.low_rank + SUITS.index(card.suit)


def position_of(state: State) -> Position:
    piles = tuple(
        bytes([*(code_of(card) + FACE_DOWN for card in pile.down), *map(code_of, pile.up)])
        for pile in state.piles
    )
    home = tuple(map(len, state.foundations))
    talon = bytes(map(code_of, state.waste + state.stock))
    return Position(
        piles, home, talon, len(state.waste), state.turnovers_left, state.stock_rule.draw
    )


def identity(position: Position) -> bytes:
    """The same for positions that differ only in the order of piles, or by free draws."""
    piles, _home, talon, drawn, turnovers_left, draw = position
    if turnovers_left is None and (drawn % draw == 0 or drawn == len(talon)):
        drawn = 0
    return b"\0".join([*sorted(piles), talon, bytes((drawn, turnovers_left or 0))])
