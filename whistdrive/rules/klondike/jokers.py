"""Building with jokers. One takes a rank when it is played, or when a card is played on it."""

from itertools import chain

from whistdrive.rules.cards import KING, Card, Cards
from whistdrive.rules.klondike.building import NOT_NEXT, Building, Fault, Foundations, InSight
from whistdrive.rules.klondike.packs import Joker
from whistdrive.rules.words import Phrase, _

BOTH_SHOWING = _("A joker cannot stand for that card: both of its colour are face up or home.")
TWO_JOKERS = _("A joker cannot go on a joker that stands for nothing yet.")


class JokerBuilding(Building):
    def on_pile(self, cards: Cards, up: Cards, state: InSight) -> Fault:
        if _is_alone(cards) and up and not up[-1].rank:
            return TWO_JOKERS
        was, now = up + cards, self.joined(cards, up)
        card = now[len(up)]
        if not up:
            fault = None if card.rank == KING else self.space_fault
        elif card.rank == 0 or now[len(up) - 1].low_rank > KING:
            fault = NOT_NEXT
        else:
            fault = self.on_card(card, now[len(up) - 1])
        changed = (new for old, new in zip(was, now, strict=True) if old.rank != new.rank)
        if not fault and any(_both_showing(joker, state) for joker in changed):
            return BOTH_SHOWING
        if not fault and _is_alone(cards) and _both_showing(card, state):
            return BOTH_SHOWING
        return fault

    def joined(self, cards: Cards, up: Cards) -> Cards:
        if isinstance(joker := cards[0], Joker) and len(cards) == 1:
            return (*up, joker.standing_for(up[-1].low_rank - 1 if up else KING))
        if up and isinstance(joker := up[-1], Joker) and not joker.rank:
            return (*up[:-1], joker.standing_for(cards[0].low_rank + 1), *cards)
        return up + cards

    def height(self, card: Card, base: int | None) -> int:
        return card.low_rank - 1

    def homes_for(self, card: Card, state: InSight) -> list[int]:
        homes = enumerate(zip(self.foundation_suits, state.foundations, strict=True))
        if isinstance(card, Joker):
            return [
                index
                for index, (suit, home) in homes
                if suit.is_red == card.is_red
                and len(home) < KING
                and not _both_showing(card.standing_for(len(home) + 1), state)
            ]
        # Its place is next, or else a joker is keeping it.
        return [
            index
            for index, (suit, home) in homes
            if suit == card.suit and len(home) >= card.low_rank - 1
        ]

    def sent_home(self, card: Card, home: Cards) -> tuple[Cards, Cards]:
        if isinstance(card, Joker):
            return (*home, card.standing_for(len(home) + 1)), ()
        at = card.low_rank - 1
        freed = tuple(one.standing_for(0) for one in home[at : at + 1] if isinstance(one, Joker))
        return (*home[:at], card, *home[at + 1 :]), freed

    def count_home(self, foundations: Foundations) -> int:
        return sum(type(card) is not Joker for home in foundations for card in home)

    def why_not_home(self, card: Card, state: InSight) -> Phrase:
        if isinstance(card, Joker):
            return _("There is no card at home that the %(card)s may stand for.", card=card.name)
        return super().why_not_home(card, state)


def _is_alone(cards: Cards) -> bool:
    return len(cards) == 1 and isinstance(cards[0], Joker)


def _both_showing(joker: Card, state: InSight) -> bool:
    showing = chain(*state.foundations, *state.face_up)
    alike = [one for one in showing if one.low_rank == joker.rank and one.is_red == joker.is_red]
    return sum(not isinstance(one, Joker) for one in alike) == 2
