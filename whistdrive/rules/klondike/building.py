"""Which card may go where. A variant sets, or overrides, the rules in which it differs."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Protocol

from whistdrive.rules.cards import PACK, Card, Cards, ExtraSuit, Suit
from whistdrive.rules.klondike.packs import INDICES, low_rank_name
from whistdrive.rules.words import Phrase, _

Foundations = tuple[Cards, ...]
Fault = Phrase | None
"""What is wrong with a move, if anything. Listing the legal moves meets hundreds, so each is a
constant, which is given its `card` and `under` only when a player is told."""

NOT_NEXT = _("The %(card)s cannot go on the %(under)s: piles build down one at a time.")
SAME_COLOUR = _("The %(card)s cannot go on the %(under)s: the colours must alternate.")
OTHER_COLOUR = _("The %(card)s cannot go on the %(under)s: the colours must match.")
SAME_SUIT = _("The %(card)s cannot go on the %(under)s: the suits must differ.")
NOT_A_RUN = _("The %(card)s is not in a run with the %(under)s, so they cannot move together.")
NOT_A_KING = _("Only a king can fill a space.")
NO_BASE = _("Spaces stay closed until you send the first card home.")
NOT_BELOW_BASE = _("Only a card one rank below the first card home can fill a space.")
NO_TAKING_BACK = _("In this game a card that is home stays there.")


class InSight(Protocol):
    """As much of a game as decides where a card may go."""

    @property
    def base(self) -> int | None: ...

    @property
    def foundations(self) -> Foundations: ...

    @property
    def face_up(self) -> Iterable[Cards]: ...


def other_colour(card: Card, under: Card) -> Fault:
    if card.is_red != under.is_red or ExtraSuit.TRUMPS in (card.suit, under.suit):
        return None
    return SAME_COLOUR


def same_colour(card: Card, under: Card) -> Fault:
    return None if card.is_red == under.is_red else OTHER_COLOUR


def other_suit(card: Card, under: Card) -> Fault:
    return SAME_SUIT if card.suit == under.suit else None


@dataclass(frozen=True, eq=False)
class Building:
    """The standard rules, for the cards that have to go home."""

    cards: Cards = PACK
    matching: Callable[[Card, Card], Fault] = other_colour
    runs_by_suit: bool = False
    any_in_space: bool = False
    space_fault: Phrase = NOT_A_KING
    takes_back: bool = True

    @cached_property
    def suits(self) -> dict[Suit | ExtraSuit, Cards]:
        """Each from its lowest card up."""
        rising = sorted(set(self.cards), key=lambda card: card.low_rank)
        suits = dict.fromkeys(card.suit for card in self.cards)
        return {suit: tuple(card for card in rising if card.suit == suit) for suit in suits}

    @cached_property
    def foundation_suits(self) -> tuple[Suit | ExtraSuit, ...]:
        return tuple(self.suits) * self.cards.count(self.cards[0])

    @cached_property
    def foundations(self) -> tuple[str, ...]:
        """Their names in the notation, in the order that a state holds them."""
        seen: Counter[str] = Counter()
        names = []
        for letter in (suit.letter for suit in self.foundation_suits):
            seen[letter] += 1
            names.append(letter if seen[letter] == 1 else f"{letter}{seen[letter]}")
        return tuple(names)

    def follows(self, card: Card, under: Card) -> bool:
        return card.low_rank == under.low_rank - 1

    def on_card(self, card: Card, under: Card) -> Fault:
        return self.matching(card, under) if self.follows(card, under) else NOT_NEXT

    def in_run(self, card: Card, under: Card) -> bool:
        return not self.on_card(card, under) and (card.suit == under.suit or not self.runs_by_suit)

    def as_run(self, run: Cards) -> Fault:
        for under, card in pairwise(run):
            if not self.in_run(card, under):
                return NOT_A_RUN.given(card=card.name, under=under.name)
        return None

    def in_space(self, card: Card, base: int | None) -> Fault:
        if self.any_in_space or card.low_rank == self.suits[card.suit][-1].low_rank:
            return None
        return self.space_fault

    def space_mark(self, base: int | None) -> str:
        return "" if self.any_in_space else "K"

    def on_pile(self, cards: Cards, up: Cards, state: InSight) -> Fault:
        """Whether a run may join a pile's face-up cards, of which a space has none."""
        return self.on_card(cards[0], up[-1]) if up else self.in_space(cards[0], state.base)

    def joined(self, cards: Cards, up: Cards) -> Cards:
        return up + cards

    def height(self, card: Card, base: int | None) -> int:
        """How many cards go home beneath it."""
        return card.low_rank - self.suits[card.suit][0].low_rank

    def homes_for(self, card: Card, state: InSight) -> list[int]:
        """The foundations that would take it."""
        height, suits = self.height(card, state.base), self.foundation_suits
        return [
            index
            for index, home in enumerate(state.foundations)
            if len(home) == height and suits[index] == card.suit
        ]

    def sent_home(self, card: Card, home: Cards) -> tuple[Cards, Cards]:
        """The foundation afterwards, and whatever the card has pushed out to the waste."""
        return (*home, card), ()

    def count_home(self, foundations: Foundations) -> int:
        return sum(map(len, foundations))

    def why_not_home(self, card: Card, state: InSight) -> Phrase:
        homes = zip(self.foundation_suits, state.foundations, strict=True)
        height = self.height(card, state.base)
        lower = [len(home) for suit, home in homes if suit == card.suit and len(home) < height]
        if not lower:
            return _("No foundation is ready for the %(card)s.", card=card.name)
        suit = self.suits[card.suit]
        wanted = next(one for one in suit if self.height(one, state.base) == max(lower))
        reason = _("The %(card)s cannot go home before the %(wanted)s.")
        return reason.given(card=card.name, wanted=wanted.name)


class RoundTheCorner(Building):
    """Foundations start from a base rank, and the ace follows the king."""

    def follows(self, card: Card, under: Card) -> bool:
        return card.low_rank % 13 + 1 == under.low_rank

    def height(self, card: Card, base: int | None) -> int:
        return 0 if base is None else (card.low_rank - base) % 13

    def in_space(self, card: Card, base: int | None) -> Fault:
        if base is None:
            return NO_BASE
        return None if self.height(card, base) == 12 else NOT_BELOW_BASE

    def space_mark(self, base: int | None) -> str:
        return "×" if base is None else INDICES[base - 1 or 13]


def choosing_the_base(card: Card) -> Phrase:
    said = _("Every suit will then start from the %(rank)s, for the rest of the game.")
    return said.given(rank=low_rank_name(card.low_rank))


STANDARD_BUILDING = Building()
