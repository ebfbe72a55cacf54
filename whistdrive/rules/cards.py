"""The pack."""

from enum import StrEnum

from whistdrive.rules.words import Phrase, _


class Suit(StrEnum):
    HEARTS = "hearts"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    SPADES = "spades"

    @property
    def label(self) -> Phrase:
        return _FACES[self][0]

    @property
    def symbol(self) -> str:
        return _FACES[self][1]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


_FACES = {
    Suit.HEARTS: (_("Hearts"), "♥"),
    Suit.CLUBS: (_("Clubs"), "♣"),
    Suit.DIAMONDS: (_("Diamonds"), "♦"),
    Suit.SPADES: (_("Spades"), "♠"),
}
