"""Everybody's total, from the hands and the paper cards, and the order that makes."""

from functools import cached_property

from whistdrive.drives.reading.paper_cards import PaperCards
from whistdrive.drives.reading.play import Play
from whistdrive.drives.reading.tally import Tally
from whistdrive.rules.standings.ranks import Entry, Standing, pair_total, ranked
from whistdrive.rules.standings.ties import Resolution, with_ties_settled
from whistdrive.rules.standings.totals import Total


class Ranking:
    def __init__(
        self, play: Play, tally: Tally, paper: PaperCards, resolutions: list[Resolution]
    ) -> None:
        self.play, self.tally, self.paper, self.resolutions = play, tally, paper, resolutions

    @cached_property
    def totals(self) -> dict[int, Total]:
        return {number: self.paper.applied(total) for number, total in self.tally.totals.items()}

    @cached_property
    def has_begun(self) -> bool:
        return any(one.points for one in self.tally.rounds) or bool(
            self.paper.last_round or self.paper.adjustments
        )

    @cached_property
    def left_early(self) -> set[int]:
        last = self.paper.last_played
        return {one.number for one in self.play.entrants if one.has_left_by(last)}

    @cached_property
    def before_ties(self) -> list[Standing]:
        return ranked(
            self._entries(),
            by_wins=self.play.scoring.ranks_by_wins,
            by_margin=self.play.movement.ranks_by_line,
            lowest_first=self.play.scoring.lowest_first,
            left_early=self.left_early,
        )

    @cached_property
    def standings(self) -> list[Standing]:
        standings = self.before_ties
        return with_ties_settled(standings, self.resolutions) if self.resolutions else standings

    @cached_property
    def by_player(self) -> dict[int, Standing]:
        return {player: one for one in self.standings for player in one.players}

    def _entries(self) -> list[Entry]:
        """Everyone who is ranked: alone, or in their fixed pairs."""
        last = max(self.play.drive.last_round, 1)
        competing = {
            one.number: one
            for one in self.play.entrants
            if one.competing
            and one.first_round <= (last if one.last_round is None else one.last_round)
        }
        if not self.play.movement.fixed_pairs:
            return [Entry((number,), self.totals[number]) for number in competing]
        pairs = ((one.number, one.partner or 0) for one in competing.values())
        return [
            Entry(pair, pair_total([(competing[n], self.totals[n]) for n in pair]))
            for pair in dict.fromkeys(
                tuple(sorted(n for n in pair if n in competing)) for pair in pairs
            )
        ]
