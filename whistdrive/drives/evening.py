"""Everything that pages and the API read about a drive, as of one version."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property

from whistdrive.drives.models import Drive, entrants
from whistdrive.drives.seatings import Seatings
from whistdrive.drives.sittings import ScoredSitting, Sittings, Slot
from whistdrive.rules.names import shortened, told_apart
from whistdrive.rules.seating.fairness import Fairness
from whistdrive.rules.standings.ranks import Standing, ranked
from whistdrive.rules.standings.totals import Credit, RoundScores, Total, line_margins, totals
from whistdrive.rules.whist.trumps import Terms
from whistdrive.rules.words import Phrase


class Evening:
    """Players are known here by their card numbers."""

    def __init__(self, drive: Drive) -> None:
        self.drive = drive
        self.scoring = drive.scoring_rules
        self.movement = drive.movement_rules
        self.programme = drive.programme
        self.players = {player.number: player for player in drive.players.all()}
        self.sittings = Sittings(drive)
        self.seatings = Seatings(drive, self.sittings)

    @cached_property
    def names(self) -> dict[int, str]:
        return told_apart({number: player.name for number, player in self.players.items()})

    @cached_property
    def short_names(self) -> dict[int, str]:
        return shortened(self.names)

    def terms(self, slot: Slot) -> Terms:
        for played in self.sittings.at(slot.round, slot.table).played:
            if played.number == slot.hand:
                return played.terms
        return self.programme.terms(self.scoring.programme_entry(slot.round, slot.hand))

    @cached_property
    def reached(self) -> int:
        """How far the room has really got, even if the organiser has not called it."""
        return max(self.drive.round, self.sittings.last_begun)

    def counts(self, round: int) -> bool:
        """A round's results wait for its seats. At the finish they count for whoever is known."""
        return round in self.seatings.stored or self.drive.is_finished

    @cached_property
    def round_scores(self) -> list[RoundScores]:
        begun = range(1, self.sittings.last_begun + 1)
        return [self._round_scores(round) for round in begun if self.counts(round)]

    @cached_property
    def totals(self) -> dict[int, Total]:
        found = totals(
            entrants(list(self.players.values())),
            self.round_scores,
            credit=Credit(self.drive.credit),
            flat=Fraction(self.drive.flat_credit),
            games=self.scoring.ranks_by_wins,
        )
        return {total.player: total for total in found}

    def partner_of(self, player: int) -> int | None:
        """In a drive of fixed pairs."""
        partner = self.players[player].partner_id if self.movement.fixed_pairs else None
        return self._numbers.get(partner or 0)

    @cached_property
    def standings(self) -> list[Standing]:
        last = max(self.drive.last_round, 1)
        competing = {
            number: self.totals[number]
            for number, player in self.players.items()
            if player.competing
            and player.first_round <= (last if player.last_round is None else player.last_round)
        }
        pairs = ((number, self.partner_of(number) or 0) for number in competing)
        entries = dict.fromkeys(tuple(sorted(n for n in pair if n in competing)) for pair in pairs)
        return ranked(
            ([competing[number] for number in entry] for entry in entries),
            by_wins=self.scoring.ranks_by_wins,
            by_margin=self.movement.ranks_by_line,
            lowest_first=self.scoring.lowest_first,
        )

    @cached_property
    def fairness(self) -> Fairness:
        return Fairness.of(map(self.seatings.of_round, sorted(self.seatings.stored)))

    @property
    def fairness_told(self) -> list[Phrase]:
        return self.fairness.sentences(self.movement.fixed_pairs)

    def standing_of(self, player: int) -> Standing | None:
        return next((one for one in self.standings if player in one.players), None)

    def name_of(self, players: Iterable[int]) -> str:
        return " & ".join(self.names.get(number, "?") for number in players)

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return {player.pk: number for number, player in self.players.items()}

    def _round_scores(self, round: int) -> RoundScores:
        sittings = self.sittings.of_round(round)
        scores = RoundScores(round, all(one.is_settled for one in sittings))
        if scored := [one.score.hands for one in sittings if one.score.hands]:
            room = sum(sum(hand.points) for hands in scored for hand in hands)
            scores.average = Fraction(room, 4 * len(scored))
        if self.drive.is_finished and scored:
            # A lost slip costs those who played the hand, but not those who sat it out.
            scores.is_complete = True
            playing = self.seatings.present(round) - set(self.seatings.of_round(round).out)
            scores.points, scores.hands = dict.fromkeys(playing, 0), dict.fromkeys(playing, 0)
        for sitting in sittings:
            for hand in sitting.score.hands:
                four = self.seatings.four(round, sitting.table, hand.number)
                for player, points in zip(four, hand.points, strict=True):
                    if player:
                        scores.points[player] = scores.points.get(player, 0) + points
                        scores.hands[player] = scores.hands.get(player, 0) + 1
            if side := sitting.score.winner or sitting.score.awarded:
                scores.winners.update(filter(None, side.of_four(four)))
        for substitution in self.seatings.substitutions(round):
            table = self.seatings.table_of(substitution.substitute, round)
            hands = len(self.sittings.at(round, table or 0).score.hands)
            if 1 < substitution.from_hand <= hands:
                scores.missed[substitution.substitute] = Fraction(substitution.from_hand - 1, hands)
        if self.movement.ranks_by_line:
            scores.margins = self._margins([one for one in sittings if one.is_settled])
        return scores

    def _margins(self, sittings: list[ScoredSitting]) -> dict[int, Fraction]:
        margins = line_margins({one.table: one.score.points for one in sittings})
        return {
            player: margin
            for one in sittings
            for hand in one.score.hands
            for player, margin in zip(
                self.seatings.four(one.round, one.table, hand.number),
                margins[one.table].by_seat(),
                strict=True,
            )
            if player
        }
