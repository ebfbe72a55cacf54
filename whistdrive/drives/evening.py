"""Everything that pages and the API read about a drive, as of one version."""

from fractions import Fraction
from functools import cached_property

from whistdrive.drives.models import Drive, entrants
from whistdrive.drives.seatings import Seatings
from whistdrive.drives.sittings import Sittings, Slot
from whistdrive.rules.names import shortened, told_apart
from whistdrive.rules.standings.ranks import Standing, ranked
from whistdrive.rules.standings.totals import Credit, RoundScores, Total, totals
from whistdrive.rules.whist.trumps import Terms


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

    @cached_property
    def standings(self) -> list[Standing]:
        last = max(self.drive.last_round, 1)
        competing = (
            self.totals[number]
            for number, player in self.players.items()
            if player.competing
            and player.first_round <= (last if player.last_round is None else player.last_round)
        )
        return ranked(
            competing, by_wins=self.scoring.ranks_by_wins, lowest_first=self.scoring.lowest_first
        )

    def standing_of(self, player: int) -> Standing | None:
        return next((one for one in self.standings if one.total.player == player), None)

    def _round_scores(self, round: int) -> RoundScores:
        sittings = self.sittings.of_round(round)
        scores = RoundScores(round, all(one.is_settled for one in sittings))
        if scored := [one.score.hands for one in sittings if one.score.hands]:
            room = sum(sum(hand.points) for hands in scored for hand in hands)
            scores.average = Fraction(room, 4 * len(scored))
        if self.drive.is_finished and scored:
            # A lost slip costs those who played the hand, but not those who sat it out.
            scores.is_complete = True
            playing = self.seatings.planned(round).everyone - set(self.seatings.of_round(round).out)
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
        return scores
