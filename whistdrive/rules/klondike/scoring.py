"""What each part of a move is worth, and what the clock adds."""

from dataclasses import dataclass

SHORTEST_BONUS_GAME = 30
BONUS = 700_000


@dataclass(frozen=True)
class Scoring:
    start: int = 0
    floor: int | None = None
    waste_to_pile: int = 0
    card_home: int = 0
    card_turned_up: int = 0
    card_taken_back: int = 0
    turnover_by_ones: int = 0
    turnover_by_threes: int = 0
    free_turnovers_by_threes: int = 0
    counts_time: bool = False

    def add(self, score: int, points: int) -> int:
        return score + points if self.floor is None else max(self.floor, score + points)

    def turnover(self, draw: int, made: int) -> int:
        """The points for turning the waste over, when that has been done `made` times before."""
        if draw == 1:
            return self.turnover_by_ones
        return 0 if made < self.free_turnovers_by_threes else self.turnover_by_threes

    def timed(self, score: int, seconds: int, *, won: bool) -> int:
        """An untimed score with the clock's share: 2 off every 10 s, and a bonus for a win."""
        if not self.counts_time:
            return score
        bonus = BONUS // seconds if won and seconds > SHORTEST_BONUS_GAME else 0
        return self.add(score, -2 * (seconds // 10)) + bonus


STANDARD_SCORING = Scoring(
    floor=0,
    waste_to_pile=5,
    card_home=10,
    card_turned_up=5,
    card_taken_back=-15,
    turnover_by_ones=-100,
    turnover_by_threes=-20,
    free_turnovers_by_threes=2,
    counts_time=True,
)
VEGAS_SCORING = Scoring(start=-50, card_home=5, card_taken_back=-5)
