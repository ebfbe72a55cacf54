"""Scorings in which a round is one game, played up to a target."""

from collections.abc import Sequence
from dataclasses import dataclass

from whistdrive.rules.table import LOVE_ALL, Score, Side, Sides, ahead
from whistdrive.rules.whist.hand import Hand, for_odd_tricks, odd_tricks
from whistdrive.rules.whist.partnership import PartnershipWhist
from whistdrive.rules.whist.scoring import HandScore, Played, SittingScore
from whistdrive.rules.words import Phrase, _


@dataclass(frozen=True)
class Game(PartnershipWhist):
    portland: bool = False
    """Honours may win the game, except for a side that began the hand one short."""

    ranks_by_wins = True

    @property
    def round_name(self) -> Phrase:
        return _("game")

    @property
    def target(self) -> int:
        assert self.house.game_to
        return self.house.game_to

    def won_by(self, score: Score) -> Side | None:
        return ahead(score) if max(score) >= self.target else None

    def honours_can_count(self, before: Score, hand: Hand | None = None) -> bool:
        after = self._after_tricks(before, hand) if hand else before
        if not self.house.honours or self.won_by(after):
            return False
        return min(before if self.portland else after) < self.target - 1

    def after(self, before: Score, hand: Hand) -> Score:
        return self.score_hand(1, before, hand).running

    def score(self, hands: Sequence[Played], *, left: bool = False) -> SittingScore:
        scored, score = [], LOVE_ALL
        for played in hands:
            scored.append(self.score_hand(played.number, score, Hand.of(played)))
            score = scored[-1].running
            if winner := self.won_by(score):
                return SittingScore(tuple(scored), (), score, winner)
        awarded = (ahead(score) or ahead(scored[-1].tricks)) if left and scored else None
        return SittingScore(tuple(scored), (len(scored) + 1,), score, awarded=awarded)

    def score_hand(self, number: int, before: Score, hand: Hand) -> HandScore:
        tricks = hand.credited(self.house)
        by_tricks = after = self._after_tricks(before, hand)
        working = []
        for side in Side:
            lines = hand.remarks(side, self.house)
            if odd := odd_tricks(tricks.of(side)):
                lines.append(
                    self._for_tricks(side, hand, odd, by_tricks.of(side) - before.of(side))
                )
            if hand.honours(self.house).of(side):
                points, line = self._for_honours(side, hand, before, by_tricks)
                after = after.giving(side, after.of(side) + points)
                lines.append(line)
            working.append(tuple(lines))
        added = Sides(after.ns - before.ns, after.ew - before.ew)
        return HandScore(number, hand.taken, tricks, added, after, added.by_seat(), Sides(*working))

    def _most(self, side: Side, hand: Hand) -> int:
        """A side that revoked cannot reach game on that hand."""
        return self.target - 1 if hand.revoke is side else self.target

    def _after_tricks(self, before: Score, hand: Hand) -> Score:
        tricks = hand.credited(self.house)
        ns, ew = (
            min(before.of(side) + odd_tricks(tricks.of(side)), self._most(side, hand))
            for side in Side
        )
        return Sides(ns, ew)

    def _for_tricks(self, side: Side, hand: Hand, odd: int, points: int) -> Phrase:
        if points == odd:
            return for_odd_tricks(hand.credited(self.house).of(side))
        if hand.revoke is side:
            return _("%(points)s for tricks (no game after a revoke)", points=points)
        return _("%(points)s for tricks (the game stops at %(to)s)", points=points, to=self.target)

    def _for_honours(
        self, side: Side, hand: Hand, before: Score, by_tricks: Score
    ) -> tuple[int, Phrase]:
        if self.won_by(by_tricks):
            return 0, _("nothing for honours (tricks won the game first)")
        if self.portland and before.of(side) == self.target - 1:
            return 0, _("nothing for honours (they began the hand one short of game)")
        worth = hand.honours(self.house).of(side)
        most = self._most(side, hand) if self.portland else self.target - 1
        points = min(worth, most - by_tricks.of(side))
        if points == worth:
            line = _("%(points)s for honours", points=points)
        elif not self.portland:
            line = _("%(points)s for honours (they cannot score the last point)", points=points)
        elif hand.revoke is side:
            line = _("%(points)s for honours (no game after a revoke)", points=points)
        else:
            line = _(
                "%(points)s for honours (the game stops at %(to)s)", points=points, to=self.target
            )
        return points, line
