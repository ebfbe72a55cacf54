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

RANKS = range(2, 15)
"""Ace high, as in a cut."""
_COURT = {11: _("jack"), 12: _("queen"), 13: _("king"), 14: _("ace")}


def rank_name(rank: int) -> str:
    return str(_COURT.get(rank, rank))
