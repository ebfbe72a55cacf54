"""Scorings in which a round is a set number of hands."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from whistdrive.rules.table import LOVE_ALL, Score, Side, Sides, ahead, plus
from whistdrive.rules.whist.hand import Hand, for_odd_tricks, odd_tricks
from whistdrive.rules.whist.partnership import PartnershipWhist
from whistdrive.rules.whist.scoring import HandScore, Played, SittingScore
from whistdrive.rules.words import Phrase, _


@dataclass(frozen=True)
class SetHands(PartnershipWhist):
    counts_book: bool

    allows_doubles = True

    @property
    def is_kept_on_cards(self) -> bool:
        return self.counts_book

    @property
    def hands_per_round(self) -> int:
        return self.house.hands_per_round

    @property
    def round_name(self) -> Phrase:
        return _("hand") if self.hands_per_round == 1 else _("round")

    def score(self, hands: Sequence[Played], *, left: bool = False) -> SittingScore:
        scored, running = [], LOVE_ALL
        for played in hands:
            scored.append(self._score_hand(played, running))
            running = scored[-1].running
        numbers = {played.number for played in hands}
        open_hands = tuple(n for n in range(1, self.hands_per_round + 1) if n not in numbers)
        winner = None
        if not open_hands:
            tricks = reduce(plus, (hand.tricks for hand in scored))
            winner = ahead(tricks) or ahead(scored[-1].tricks)
        return SittingScore(tuple(scored), open_hands, running, winner)

    def _score_hand(self, played: Played, before: Score) -> HandScore:
        hand = Hand.of(played)
        (ns, ns_working), (ew, ew_working) = (
            self._score_side(hand, side, played.terms.double) for side in Side
        )
        added = Sides(ns, ew)
        return HandScore(
            played.number,
            hand.taken,
            hand.credited(self.house),
            added,
            plus(before, added),
            added.by_seat(),
            Sides(ns_working, ew_working),
        )

    def _score_side(self, hand: Hand, side: Side, double: bool) -> tuple[int, tuple[Phrase, ...]]:
        tricks, honours = hand.credited(self.house).of(side), hand.honours(self.house).of(side)
        working = hand.remarks(side, self.house)
        points = tricks if self.counts_book else odd_tricks(tricks)
        if points and not self.counts_book:
            working.append(for_odd_tricks(tricks))
        elif points and (honours or double):
            working.append(_("%(points)s for tricks", points=points))
        if honours:
            working.append(_("%(points)s for honours", points=honours))
        points += honours
        if double and points:
            points *= 2
            working.append(_("doubled"))
        return points, tuple(working)
