"""Which card may go where. A variant overrides the one rule in which it differs."""

from itertools import pairwise

from whistdrive.rules.cards import KING, Card, Cards, Suit
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

Foundations = tuple[Cards, ...]


class Building:
    """The standard rules. Each one refuses with its reason, or lets the move go ahead."""

    foundations: tuple[str, ...] = tuple(suit.letter for suit in Suit)
    """Their names in the notation, in the order that a state holds them."""

    def check_on_card(self, card: Card, under: Card) -> None:
        if card.low_rank != under.low_rank - 1:
            reason = _("The %(card)s cannot go on the %(under)s: piles build down one at a time.")
        elif card.is_red == under.is_red:
            reason = _("The %(card)s cannot go on the %(under)s: the colours must alternate.")
        else:
            return
        raise Refused(reason.given(card=card.name, under=under.name))

    def check_run(self, run: Cards) -> None:
        for under, card in pairwise(run):
            self.check_on_card(card, under)

    def check_in_space(self, card: Card, foundations: Foundations) -> None:
        """Sees the foundations, since in some games their base rank decides."""
        if card.rank != KING:
            raise Refused(_("Only a king can fill a space."))

    def check_taking_back(self, card: Card) -> None:
        """Any foundation's top card may come back."""

    def foundation_for(self, card: Card, foundations: Foundations) -> int:
        index = self.foundations.index(card.suit.letter)
        home = len(foundations[index])
        if card.low_rank != home + 1:
            wanted = Card.parse("A23456789TJQK"[home] + card.suit.letter)
            reason = _("The %(card)s cannot go home before the %(wanted)s.")
            raise Refused(reason.given(card=card.name, wanted=wanted.name))
        return index


STANDARD_BUILDING = Building()
