"""Half totals from paper cards, whole totals and adjustments: the points that come from no hand."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from whistdrive.drives.models import Drive, Player, ScoreLine
from whistdrive.drives.reading.play import Play
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.reading.tally import Tally
from whistdrive.rules.standings import halves
from whistdrive.rules.standings.halves import Half, PaperCard, Part
from whistdrive.rules.standings.totals import Credit, Total

KIND_OF_HALF = {1: ScoreLine.Kind.FIRST_HALF, 2: ScoreLine.Kind.SECOND_HALF}


def hands_due(drive: Drive, player: Player, half: Half) -> int:
    """Those of a half that come before the player left."""
    last = drive.rounds if player.last_round is None else player.last_round
    return drive.hands_per_round * sum(round <= last for round in half.rounds)


class RoomCheck(NamedTuple):
    expected: int
    counted: int
    lacking: list[int]
    """Whose cards are still to be typed."""
    is_accepted: bool

    @property
    def difference(self) -> int:
        return self.counted - self.expected

    @property
    def is_in_doubt(self) -> bool:
        return bool(self.difference and not self.lacking and not self.is_accepted)

    @property
    def needs_attention(self) -> bool:
        return bool(self.lacking) or self.is_in_doubt


class PaperCards:
    def __init__(self, play: Play, tally: Tally, lines: list[ScoreLine]) -> None:
        self.play, self.tally, self.drive = play, tally, play.drive
        self.adjustments: dict[int, list[ScoreLine]] = defaultdict(list)
        self.cards: dict[int, dict[int, PaperCard]] = {1: {}, 2: {}}
        self.whole: dict[int, Fraction] = {}
        """Totals that stand for the whole drive, in place of a player's hands and halves."""
        halves_by_kind = {kind.value: half for half, kind in KIND_OF_HALF.items()}
        for line in lines:
            player = play.numbers[line.player_id]
            if half := halves_by_kind.get(line.kind):
                self.cards[half][player] = PaperCard(int(line.points), line.hands_out)
            elif line.kind == ScoreLine.Kind.TOTAL:
                self.whole[player] = Fraction(line.points)
            else:
                self.adjustments[player].append(line)
        if self.cards[1] and self.is_on_cards(first := self.drive.halves[0]):
            for late in play.players.values():  # they have no card for a half that they missed
                if late.first_round > first.rounds[-1]:
                    missed = len(first.rounds) * self.drive.hands_per_round
                    self.cards[1].setdefault(late.number, PaperCard(0, missed))

    @property
    def last_round(self) -> int:
        """The end of the last half that has a card."""
        if self.whole:
            return self.drive.rounds
        return max((h.rounds[-1] for h in self.drive.halves if self.cards[h.number]), default=0)

    @property
    def last_played(self) -> int:
        """The last round that has a score, or is covered by a card."""
        return max(self.play.sittings.last_begun, self.last_round)

    def applied(self, total: Total) -> Total:
        """A total from the entries, with the player's cards and adjustments."""
        player, result = total.player, total
        for half in self.drive.halves if self.cards[1] or self.cards[2] else ():
            if player in self.cards[half.number]:
                result = halves.in_place_of(
                    result, half, self.entered(player, half), self.part(player, half)
                )
        if player in self.whole:
            hands = self.drive.rounds * self.drive.hands_per_round
            result = replace(result, points=self.whole[player], hands=hands, credits={})
        if lines := self.adjustments.get(player):
            more = sum(Fraction(line.points) for line in lines)
            result = replace(result, points=result.points + more, margin=result.margin + more)
        return result

    def entered(self, player: int, half: Half) -> Part:
        return halves.entered(self.tally.totals[player], self.tally.rounds, half)

    def part(self, player: int, half: Half) -> Part:
        """The card if there is one, or else the entries."""
        card, drive = self.cards[half.number].get(player), self.drive
        entered = self.entered(player, half)
        if card is None:
            return entered
        due = hands_due(drive, self.play.players[player], half)
        agrees = entered.played == card.tricks and entered.hands == due - card.hands_out
        if agrees and all(round in self._averages for round in half.rounds):
            return entered
        credit, flat = Credit(drive.credit), Fraction(drive.flat_credit)
        known = [self._average(*hand) for hand in self._missed(player, half)]
        return halves.from_card(card, due, drive.hands_per_round, credit, flat, known)

    def hands_out(self, player: int, half: Half) -> int:
        return len(self._missed(player, half))

    def _missed(self, player: int, half: Half) -> list[tuple[int, int]]:
        """As far as the site knows: while they were away and, if it seats the room, by the rota."""
        seatings, hands = self.play.seatings, self.drive.hands_per_round
        is_seated = self.drive.first_seating != "cards"
        missed: list[tuple[int, int]] = []
        for round in half.rounds[: hands_due(self.drive, self.play.players[player], half) // hands]:
            played = range(0)
            if player in seatings.present(round):
                is_out = is_seated and player in seatings.of_round(round).out
                played = range(0) if is_out else range(1, hands + 1)
            for one in seatings.substitutions(round):
                if player == one.substitute:
                    played = range(one.from_hand, hands + 1)
                elif player == one.leaver:  # and what comes after they have gone earns nothing
                    played = range(played.start or 1, hands + 1)
            missed += ((round, hand) for hand in range(1, hands + 1) if hand not in played)
        return missed

    @cached_property
    def _averages(self) -> dict[int, Fraction]:
        return {one.number: one.average for one in self.tally.rounds if one.is_complete}

    def _average(self, round: int, hand: int) -> Fraction:
        """The room's for one hand, as the entries credit it."""
        if round in self._averages:
            return self._averages[round] / self.drive.hands_per_round
        return Fraction(halves.tricks_in_the_room([(1, self._is_double(round, hand))]), 4)

    def _is_double(self, round: int, hand: int) -> bool:
        return self.play.terms(Slot(round, 1, hand)).double

    def overruled(self, half: Half) -> list[int]:
        """Whose cards differ from slips that are all in. It may be the other half's total."""
        return [
            player
            for player, card in self.cards[half.number].items()
            if self.has_every_slip(player, half)
            and card.tricks != self.entered(player, half).played
        ]

    def covering(self, slot: Slot) -> list[int]:
        """Those in a hand whose totals it cannot change, since their cards stand in its place."""
        half = next((half for half in self.drive.halves if slot.round in half.rounds), None)
        cards = self.cards[half.number] if half else {}
        return [player for player in self.play.seatings.four(*slot) if player in cards]

    def sitting_out(self, half: Half) -> tuple[int, int]:
        """How many hands the room must have sat out or missed, and how many the cards say."""
        drive, present = self.drive, self.present(half)
        due = sum(hands_due(drive, self.play.players[player], half) for player in present)
        played = 4 * drive.hands_per_round * sum(map(drive.tables_in, half.rounds))
        cards = self.cards[half.number]
        said = (cards[n].hands_out if n in cards else self.hands_out(n, half) for n in present)
        return due - played, sum(said)

    def is_on_cards(self, half: Half) -> bool:
        return self.drive.cards_from is not None and self.drive.cards_from <= half.rounds[-1]

    def present(self, half: Half) -> list[int]:
        return [
            one.number
            for one in self.play.entrants
            if one.number in self.cards[half.number] or any(map(one.is_present, half.rounds))
        ]

    def check(self, half: Half) -> RoomCheck:
        drive = self.drive
        expected = halves.tricks_in_the_room(
            (drive.tables_in(round), self._is_double(round, hand))
            for round in half.rounds
            for hand in range(1, drive.hands_per_round + 1)
        )
        present = self.present(half)
        counted = int(sum(self.part(player, half).played for player in present))
        cards = self.cards[half.number]
        lacking = [n for n in present if n not in cards and not self.has_every_slip(n, half)]
        accepted = drive.accepted_differences.get(str(half.number)) == counted - expected
        return RoomCheck(expected, counted, lacking, accepted)

    @cached_property
    def checks(self) -> dict[int, RoomCheck]:
        """For each half played so far that rests on any card."""
        return {
            half.number: self.check(half)
            for half in self.drive.halves
            if self.cards[half.number]
            or (self.is_on_cards(half) and half.rounds[0] <= self.last_played)
        }

    def has_every_slip(self, player: int, half: Half) -> bool:
        play = self.play
        tables = ((round, play.seatings.table_of(player, round)) for round in half.rounds)
        return all(map(play.counts, half.rounds)) and all(
            play.sittings.at(round, table).is_settled for round, table in tables if table
        )
