"""From an evening's sittings and seats to what the standings are made of."""

from fractions import Fraction
from typing import TYPE_CHECKING

from whistdrive.drives.reading.sittings import ScoredSitting
from whistdrive.rules.standings.ranks import Entry, pair_total
from whistdrive.rules.standings.totals import RoundScores, line_margins

if TYPE_CHECKING:
    from whistdrive.drives.reading.evening import Evening


def round_scores(evening: "Evening", round: int) -> RoundScores:
    seatings, sittings = evening.seatings, evening.sittings.of_round(round)
    scores = RoundScores(round, all(one.is_settled for one in sittings))
    if scored := [one.score.hands for one in sittings if one.score.hands]:
        room = sum(sum(hand.points) for hands in scored for hand in hands)
        scores.average = Fraction(room, 4 * len(scored))
    if evening.drive.is_finished and scored and not scores.is_complete:
        # A lost slip costs those who played the hand, but not those who sat it out.
        scores.is_complete = True
        playing = seatings.present(round) - set(seatings.of_round(round).out)
        scores.points, scores.hands = dict.fromkeys(playing, 0), dict.fromkeys(playing, 0)
    points, played = scores.points, scores.hands
    for sitting in sittings:
        for hand in sitting.score.hands:
            four = seatings.four(round, sitting.table, hand.number)
            for player, more in zip(four, hand.points, strict=True):
                if player in points:
                    points[player] += more
                    played[player] += 1
                elif player:
                    points[player], played[player] = more, 1
        for seat in sitting.score.winning_seats:
            if player := four[seat]:
                scores.winners.add(player)
    for substitution in seatings.substitutions(round):
        table = seatings.table_of(substitution.substitute, round)
        hands = len(evening.sittings.at(round, table).score.hands) if table else 0
        if 1 < substitution.from_hand <= hands:
            scores.missed[substitution.substitute] = Fraction(substitution.from_hand - 1, hands)
    if evening.movement.ranks_by_line:
        scores.margins = _margins(evening, [one for one in sittings if one.is_settled])
    return scores


def entries(evening: "Evening") -> list[Entry]:
    """Everyone who is ranked: alone, or in their fixed pairs."""
    last = max(evening.drive.last_round, 1)
    competing = {
        one.number: one
        for one in evening.entrants
        if one.competing and one.first_round <= (last if one.last_round is None else one.last_round)
    }
    if not evening.movement.fixed_pairs:
        return [Entry((number,), evening.totals[number]) for number in competing]
    pairs = ((one.number, one.partner or 0) for one in competing.values())
    return [
        Entry(pair, pair_total([(competing[n], evening.totals[n]) for n in pair]))
        for pair in dict.fromkeys(
            tuple(sorted(n for n in pair if n in competing)) for pair in pairs
        )
    ]


def _margins(evening: "Evening", sittings: list[ScoredSitting]) -> dict[int, Fraction]:
    margins = line_margins({one.table: one.score.points for one in sittings})
    found: dict[int, Fraction] = {}
    for one in sittings:
        for hand in one.score.hands:
            four = evening.seatings.four(one.round, one.table, hand.number)
            seats = zip(four, margins[one.table].by_seat(), strict=True)
            found.update((player, margin) for player, margin in seats if player)
    return found
