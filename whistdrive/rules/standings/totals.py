"""Adding up each player's rounds, with the credit for any that they missed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from whistdrive.rules.seating.brief import Entrant

HALF = Fraction(1, 2)


class Credit(StrEnum):
    """What a round sat out, or missed by a late arrival, is worth."""

    ROOM = "room_average"
    OWN = "own_average"
    FLAT = "flat"
    NOTHING = "nothing"


@dataclass
class RoundScores:
    """One round, by card number. Everyone who had a seat is in `points`."""

    number: int
    is_complete: bool = False
    average: Fraction = Fraction(0)
    points: dict[int, int] = field(default_factory=dict)
    hands: dict[int, int] = field(default_factory=dict)
    winners: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Total:
    player: int
    points: Fraction
    wins: Fraction
    hands: int
    credits: dict[int, Fraction]
    """The part of `points` that was credited, by round."""


def totals(
    entrants: Iterable[Entrant],
    rounds: Sequence[RoundScores],
    *,
    credit: Credit = Credit.ROOM,
    flat: Fraction = Fraction(0),
    games: bool = False,
) -> list[Total]:
    return [_total(entrant, rounds, credit, flat, games) for entrant in entrants]


def _total(
    entrant: Entrant, rounds: Sequence[RoundScores], credit: Credit, flat: Fraction, games: bool
) -> Total:
    player = entrant.number
    points = hands = wins = 0
    missed = []
    for round in rounds:
        if player in round.points:
            points += round.points[player]
            hands += round.hands[player]
            wins += player in round.winners
        elif round.is_complete and not entrant.has_left_by(round.number):
            missed.append(round)
    if not missed or credit is Credit.NOTHING:
        return Total(player, Fraction(points), Fraction(wins), hands, {})

    own = [round.points[player] for round in rounds if round.is_complete and player in round.points]
    if credit is Credit.FLAT:
        credits = {round.number: flat for round in missed}
    elif credit is Credit.OWN and own:
        credits = {round.number: Fraction(sum(own), len(own)) for round in missed}
    else:
        credits = {round.number: round.average for round in missed}
    half_wins = HALF * len(missed) * games
    return Total(player, sum(credits.values(), Fraction(points)), wins + half_wins, hands, credits)
