"""A rubber: the best of three games, settled in rubber points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whistdrive.rules.table import LOVE_ALL, Score, Side, Sides, ahead
from whistdrive.rules.whist.games import Game
from whistdrive.rules.whist.hand import Hand
from whistdrive.rules.whist.scoring import HandScore, Played, SittingScore
from whistdrive.rules.words import Phrase, _

FOR_THE_RUBBER = 2


def game_value(game: Score) -> int:
    """A treble if the losers have nothing, a double if they have 1 or 2, or else a single."""
    losers = min(game)
    return 3 if losers == 0 else 2 if losers <= 2 else 1


def games_won(games: Sequence[Score]) -> Score:
    return Sides(*(sum(ahead(game) is side for game in games) for side in Side))


@dataclass(frozen=True)
class Rubber(Game):
    ranks_by_wins = False
    can_lose_points = True

    @property
    def round_name(self) -> Phrase:
        return _("rubber")

    def score(self, hands: Sequence[Played], *, left: bool = False) -> SittingScore:
        scored: list[HandScore] = []
        games: list[Score] = []
        score = LOVE_ALL
        for played in hands:
            hand = self.score_hand(played.number, score, Hand.of(played))
            scored.append(replace(hand, points=LOVE_ALL.by_seat()))
            score = hand.running
            if side := self.won_by(score):
                games.append(score)
                if games_won(games).of(side) == 2:
                    return SittingScore(
                        _settled(scored, games, side), (), score, side, games=tuple(games)
                    )
                score = LOVE_ALL
        unfinished = SittingScore(tuple(scored), (len(scored) + 1,), score, games=tuple(games))
        if not (left and scored):
            return unfinished
        leader = ahead(games_won(games)) or ahead(score) or ahead(scored[-1].tricks)
        assert leader  # 13 tricks cannot be shared evenly
        hands_settled = _settled(scored, games, leader, part_game=ahead(score) is leader)
        return replace(unfinished, hands=hands_settled, awarded=leader)


def _settled(
    hands: list[HandScore], games: list[Score], winner: Side, *, part_game: bool = False
) -> tuple[HandScore, ...]:
    """The rubber's points reach the standings with its last hand."""
    won, lost = (
        sum(game_value(game) for game in games if ahead(game) is side)
        for side in (winner, winner.other)
    )
    won += part_game  # a game cut short is worth only a single
    net = won + FOR_THE_RUBBER - lost
    line = _(
        "the rubber is worth %(net)s (%(won)s for games won, 2 for the rubber, less %(lost)s lost)",
        net=net,
        won=won,
        lost=lost,
    )
    last = hands[-1]
    points = Sides(-net, -net).giving(winner, net).by_seat()
    working = last.working.giving(winner, (*last.working.of(winner), line))
    return (*hands[:-1], replace(last, points=points, working=working))
