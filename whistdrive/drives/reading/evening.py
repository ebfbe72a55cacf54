"""Everything that pages and the API read about a drive, as of one version."""

from collections.abc import Iterable
from copy import copy
from fractions import Fraction
from functools import cached_property

from whistdrive.drives.models import Drive, entrants, rare_rows
from whistdrive.drives.reading import tally
from whistdrive.drives.reading.paper_cards import PaperCards
from whistdrive.drives.reading.prizes import Prizes
from whistdrive.drives.reading.seatings import Seatings
from whistdrive.drives.reading.sittings import Sittings, Slot
from whistdrive.rules.mentions import parts, replaced
from whistdrive.rules.names import initialled, shortened, told_apart
from whistdrive.rules.seating.brief import Entrant
from whistdrive.rules.seating.fairness import Fairness
from whistdrive.rules.standings.ranks import Standing, ranked
from whistdrive.rules.standings.ties import with_ties_settled
from whistdrive.rules.standings.totals import Credit, RoundScores, Total, totals
from whistdrive.rules.whist.trumps import Terms
from whistdrive.rules.words import Phrase


class Evening:
    """Players are known here by their card numbers."""

    hides_surnames = False

    def __init__(self, drive: Drive) -> None:
        self.drive = drive
        self.scoring = drive.scoring_rules
        self.movement = drive.movement_rules
        self.programme = drive.programme
        self.players = {player.number: player for player in drive.players.all()}
        self.sittings = Sittings(drive)
        rare = rare_rows(drive)
        self.seatings = Seatings(drive, self.sittings, repairs=rare.repairs)
        self.numbers = {player.pk: number for number, player in self.players.items()}
        self.paper = PaperCards(self, rare.score_lines)
        self.resolutions = [one.resolution for one in rare.tie_resolutions]

    @cached_property
    def names(self) -> dict[int, str]:
        return told_apart({number: player.name for number, player in self.players.items()})

    @cached_property
    def short_names(self) -> dict[int, str]:
        return shortened(self.names)

    @cached_property
    def public(self) -> "Evening":
        """The same evening as anybody may see it: with "Margaret H.", if the club wishes."""
        if self.hides_surnames or not self.drive.club.short_names:
            return self
        twin = copy(self)
        for holds_names in ("short_names", "prizes"):
            vars(twin).pop(holds_names, None)
        twin.hides_surnames = True
        twin.names = told_apart({n: initialled(one.name) for n, one in self.players.items()})
        return twin

    def discreet(self, text: str) -> str:
        """Something that an organiser typed, less any surname that this page hides."""
        if not self.hides_surnames:
            return text
        names = [player.name for player in self.players.values()]
        shown = {word for name in self.names.values() for word in parts(name)}
        hidden = {word for name in names for word in parts(name)} - shown
        return replaced(text, {word: f"{word[0].upper()}." for word in hidden})

    @cached_property
    def entrants(self) -> tuple[Entrant, ...]:
        return entrants(list(self.players.values()))

    def terms(self, slot: Slot) -> Terms:
        for played in self.sittings.at(slot.round, slot.table).played:
            if played.number == slot.hand:
                return played.terms
        return self.programme.terms(self.scoring.programme_entry(slot.round, slot.hand))

    @cached_property
    def first_hands(self) -> dict[int, Terms]:
        """The terms on which each round begins."""
        entry = self.scoring.programme_entry
        rounds = range(self.drive.rounds + 2)
        return {round: self.programme.terms(entry(round, 1)) for round in rounds}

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
        return [tally.round_scores(self, round) for round in begun if self.counts(round)]

    @cached_property
    def entered_totals(self) -> dict[int, Total]:
        found = totals(
            self.entrants,
            self.round_scores,
            credit=Credit(self.drive.credit),
            flat=Fraction(self.drive.flat_credit),
            games=self.scoring.ranks_by_wins,
        )
        return {total.player: total for total in found}

    @cached_property
    def totals(self) -> dict[int, Total]:
        return {number: self.paper.applied(total) for number, total in self.entered_totals.items()}

    @property
    def last_played(self) -> int:
        """The last round that has a score, or is covered by a paper card."""
        return max(self.sittings.last_begun, self.paper.last_round)

    @cached_property
    def left_early(self) -> set[int]:
        gone = {n: one.last_round for n, one in self.players.items() if one.last_round is not None}
        return {number for number, last in gone.items() if last < self.last_played}

    @cached_property
    def has_standings(self) -> bool:
        return any(one.points for one in self.round_scores) or bool(
            self.paper.last_round or self.paper.adjustments
        )

    def partner_of(self, player: int) -> int | None:
        """In a drive of fixed pairs."""
        partner = self.players[player].partner_id if self.movement.fixed_pairs else None
        return self.numbers.get(partner or 0)

    def needs_a_partner(self, player: int) -> bool:
        if not self.movement.fixed_pairs or self.players[player].last_round is not None:
            return False
        partner = self.partner_of(player)
        return not partner or self.players[partner].last_round is not None

    @cached_property
    def standings(self) -> list[Standing]:
        standings = self.standings_before_ties
        return with_ties_settled(standings, self.resolutions) if self.resolutions else standings

    @cached_property
    def prizes(self) -> Prizes:
        return Prizes(self)

    @cached_property
    def standings_before_ties(self) -> list[Standing]:
        return ranked(
            tally.entries(self),
            by_wins=self.scoring.ranks_by_wins,
            by_margin=self.movement.ranks_by_line,
            lowest_first=self.scoring.lowest_first,
            left_early=self.left_early,
        )

    @cached_property
    def fairness(self) -> Fairness:
        return Fairness.of(map(self.seatings.of_round, sorted(self.seatings.stored)))

    @property
    def fairness_told(self) -> list[Phrase]:
        return self.fairness.sentences(self.movement.fixed_pairs)

    def standing_of(self, player: int) -> Standing | None:
        return self._standing_of.get(player)

    @cached_property
    def _standing_of(self) -> dict[int, Standing]:
        return {player: one for one in self.standings for player in one.players}

    def name_of(self, players: Iterable[int]) -> str:
        return " & ".join(self.names.get(number, "?") for number in players)
