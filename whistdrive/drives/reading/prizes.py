"""A drive's prizes: who has each, and why."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from whistdrive.drives.reading.ranking import Ranking
from whistdrive.rules.cards import rank_name
from whistdrive.rules.klondike.attempts import Merit, ahead_on
from whistdrive.rules.standings.prizes import KINDS, Award, Record, State, award
from whistdrive.rules.standings.ranks import Standing
from whistdrive.rules.standings.ties import OVERALL, Method, Resolution, in_order, settle
from whistdrive.rules.table import Compass
from whistdrive.rules.words import Phrase, Words, _, figure, listed, ngettext, signed

BIG_HAND = 10


class ToldAward(NamedTuple):
    award: Award
    title: str
    names: str
    """Its winners or, until it is settled, those who are tied for it."""
    reason: str
    score: str = ""
    """For a notice: " (173)"."""

    @property
    def is_won(self) -> bool:
        return self.award.state is State.WON


class Tie(NamedTuple):
    contest: str
    title: Words
    names: dict[int, str]


class Prizes:
    def __init__(self, ranking: Ranking, name_of: Callable[[Iterable[int]], str]) -> None:
        self.ranking, self.play, self.paper = ranking, ranking.play, ranking.paper
        self.name_of = name_of
        self.entries = {one.players[0]: one for one in self.ranking.before_ties}

    def name(self, entry: int) -> str:
        standing = self.entries.get(entry)
        return self.name_of(standing.players if standing else [entry])

    @cached_property
    def records(self) -> dict[int, Record]:
        play, (tens, hands_won) = self.play, self._count_hands()
        cards = self.paper.last_round
        on_paper = bool(cards and play.sittings.missing(cards))  # the hands are not all known
        return {
            entry: self._record(standing, tens, hands_won, on_paper)
            for entry, standing in self.entries.items()
        }

    @cached_property
    def awards(self) -> list[ToldAward]:
        """In the list's order."""
        drive = self.play.drive
        records = list(self.records.values()) if self.paper.last_played else []
        given = award(
            drive.prize_list, records, self.ranking.resolutions, once_only=drive.one_prize_each
        )
        return [self._told(one) for one in given]

    @property
    def unsettled(self) -> list[ToldAward]:
        return [one for one in self.awards if one.award.state not in (State.WON, State.NOBODY)]

    @property
    def won(self) -> list[ToldAward]:
        return [one for one in self.awards if one.is_won]

    @property
    def revealed(self) -> list[ToldAward]:
        """At the prize-giving: from the end of the list, so that the top prize comes last."""
        return self.won[::-1][: self.play.drive.revealed]

    @property
    def public(self) -> list[ToldAward]:
        drive = self.play.drive
        if drive.revealed is not None:
            return self.revealed[::-1]
        return self.won if drive.is_finished and not drive.standings_hidden else []

    @cached_property
    def ties_for_prizes(self) -> list[Tie]:
        found: dict[tuple[str, tuple[int, ...]], Tie] = {}
        for one in self.awards:
            if one.award.state is State.TIED and one.award.tie:
                key = (one.award.prize.contest, one.award.tie.entries)
                title = _("%(prize)s: a tie")
                if KINDS[one.award.prize.kind].to_the_loser:
                    title = _("%(prize)s: a tie, and the loser takes it")
                found.setdefault(key, self._tie(*key, title.given(prize=one.title)))
        return list(found.values())

    @property
    def other_ties(self) -> list[Tie]:
        """The ties that need not be settled now. Before the finish, that is all of them."""
        ties = [] if self.play.drive.is_finished else list(self.ties_for_prizes)
        for rank, level in groupby(self.ranking.standings, key=lambda one: one.rank):
            entries = tuple(one.players[0] for one in level)
            title = _("A tie for %(place)s place", place=ordinal(rank))
            tie = self._tie(OVERALL, entries, title)
            known = any(tie[::2] == other[::2] for other in self.ties_for_prizes)
            is_open = settle(OVERALL, entries, self.ranking.resolutions)[0].is_open
            if self.ranking.has_begun and is_open and not known:
                ties.append(tie)
        return ties

    @cached_property
    def ties(self) -> list[Tie]:
        """Every tie that can be settled, those for prizes first."""
        rest = (tie for tie in self.other_ties if tie not in self.ties_for_prizes)
        return [*self.ties_for_prizes, *rest]

    @property
    def open_ties(self) -> list[tuple[str, set[int]]]:
        return [(tie.contest, set(tie.names)) for tie in self.ties]

    def _tie(self, contest: str, entries: tuple[int, ...], title: Words) -> Tie:
        return Tie(contest, title, {entry: self.name(entry) for entry in entries})

    def how_settled(self, resolution: Resolution) -> Words:
        if resolution.method == Method.CUT:
            cards = resolution.detail["cards"]
            cuts = (
                f"{self.name(entry)} {rank_name(cards[str(entry)])}"
                for group in resolution.order
                for entry in group
            )
            return _("Settled by a cut: %(cuts)s.", cuts=", ".join(cuts))
        if resolution.method == Method.KLONDIKE:
            merits = {int(n): Merit(*merit) for n, merit in resolution.detail["merits"].items()}
            return _("Settled by Klondike: %(outcome)s", outcome=self.klondike_told(merits))
        return {
            Method.COUNTBACK.value: _("Settled by countback: the second half, then hands won."),
            Method.SHARED.value: _("Shared."),
            Method.DRAW.value: _("Drawn by lot."),
        }.get(resolution.method, _("Awarded by the organiser."))

    def klondike_told(self, merits: dict[int, Merit]) -> str:
        order = in_order(merits)
        said = [
            _(
                "%(winners)s beat %(losers)s on %(reason)s.",
                winners=listed(map(self.name, better)),
                losers=listed(map(self.name, worse)),
                reason=ahead_on(merits[better[0]], merits[worse[0]]),
            )
            for better, worse in pairwise(order)
        ]
        said += (
            _("%(names)s finished level.", names=listed(map(self.name, level)))
            for level in order
            if len(level) > 1
        )
        return " ".join(map(str, said))

    def _count_hands(self) -> tuple[Counter[int | None], Counter[int | None]]:
        play = self.play
        tens: Counter[int | None] = Counter()
        won: Counter[int | None] = Counter()
        for round in self.ranking.tally.rounds:
            for sitting in play.sittings.of_round(round.number):
                for hand in sitting.score.hands:
                    four = play.seatings.four(round.number, sitting.table, hand.number)
                    for seat, player in zip(Compass, four, strict=True):
                        tricks = hand.tricks.of(seat.side)
                        tens[player] += tricks >= BIG_HAND
                        if play.scoring.is_whist:
                            won[player] += tricks > hand.tricks.of(seat.side.other)
                        else:
                            won[player] += seat in play.scoring.best_of(hand.points)
        return tens, won

    def _record(
        self,
        standing: Standing,
        tens: Counter[int | None],
        hands_won: Counter[int | None],
        on_paper: bool,
    ) -> Record:
        play, player = self.play, standing.total.player
        members = [play.players[number] for number in standing.players]
        last_rounds = [one.last_round for one in members if one.last_round is not None]
        counted = {round.number for round in self.ranking.tally.rounds}
        points, shares, played, due = [Fraction(0)] * 2, [Fraction(0)] * 2, Fraction(0), 0
        for at, half in enumerate(play.drive.halves):
            part = self.paper.part(player, half)
            has_cards = bool(self.paper.cards[half.number])
            rounds = len(half.rounds if has_cards else counted.intersection(half.rounds))
            points[at] = -part.points if play.scoring.lowest_first else part.points
            shares[at] = part.rounds / (rounds or 1)
            end = max(counted.intersection(half.rounds), default=0)
            if play.scoring.lowest_first and any(last < end for last in last_rounds):
                shares[at] = Fraction(0)  # a half cut short would be the lowest
            played, due = played + part.rounds, due + rounds
        tables = (play.seatings.table_of(player, round) for round in sorted(counted))
        run = max((len(list(same)) for table, same in groupby(tables) if table), default=0)
        return Record(
            standing.players[0],
            standing.rank,
            played / (due or 1),
            (points[0], points[1]),
            (shares[0], shares[1]),
            frozenset(member.role for member in members),
            not self.ranking.left_early.isdisjoint(standing.players),
            any(member.stationary for member in members),
            None if on_paper else run,
            None if on_paper else tens[player],
            0 if on_paper else hands_won[player],
        )

    def _told(self, given: Award) -> ToldAward:
        named = given.entries if given.state in (State.WON, State.TIED) else ()
        reason = " ".join(map(str, self._reasons(given)))
        score = ""
        if named and KINDS[given.prize.kind].by_the_standings:
            score = f" ({figure(self.entries[named[0]].total.points)})"
        return ToldAward(given, self._title(given), listed(map(self.name, named)), reason, score)

    def _title(self, given: Award) -> str:
        prize, drive = given.prize, self.play.drive
        role = drive.role_names[prize.role] if prize.role else None
        if prize.title:
            return prize.title
        if KINDS[prize.kind].by_the_standings and not KINDS[prize.kind].to_the_loser:
            return str(_("%(place)s %(what)s", place=ordinal(given.place), what=role or _("prize")))
        notes = [str(note) for note in (role, given.place > 1 and ordinal(given.place)) if note]
        return f"{KINDS[prize.kind].name}" + (f" ({', '.join(notes)})" if notes else "")

    def _reasons(self, given: Award) -> list[Words]:
        if given.state not in (State.WON, State.TIED):
            return [_NOT_GIVEN[given.state]]
        resolution = given.tie.by if given.tie else None
        if resolution and resolution.contest == given.prize.choice:
            return [self.how_settled(resolution)]
        reasons: list[Words] = [self._showing(given)]
        if given.state is State.TIED:
            reasons.append(_("It is a tie, still to be settled."))
        elif resolution:
            reasons.append(self.how_settled(resolution))
        if given.passed_over:
            reasons.append(
                ngettext(
                    "It passes down, as %(names)s has a prize already.",
                    "It passes down, as %(names)s have prizes already.",
                    len(given.passed_over),
                    names=listed(map(self.name, given.passed_over)),
                )
            )
        return reasons

    def _showing(self, given: Award) -> Phrase:
        play, kind = self.play, KINDS[given.prize.kind]
        entry = given.entries[0]
        total, unit_of = self.entries[entry].total, play.scoring.unit_of
        score = _("%(points)s %(unit)s", points=figure(total.points), unit=unit_of(total.points))
        if play.movement.ranks_by_line:
            score = _("%(margin)s against the line", margin=signed(total.margin))
        elif play.scoring.ranks_by_wins:
            score = _("%(wins)s won and %(score)s", wins=figure(total.wins), score=score)
        merit = kind.merit(self.records[entry]) if kind.merit else None
        shown = Fraction(merit or 0)
        if play.scoring.lowest_first:  # whose merit is minus its points
            shown = -shown
        return kind.showing.given(score=score, merit=figure(shown), unit=unit_of(shown))


_NOT_GIVEN = {
    State.WAITS: _("It waits for a tie above it to be settled."),
    State.TO_DRAW: _("Still to be drawn."),
    State.TO_CHOOSE: _("The scores cannot decide it, so the organiser awards it."),
    State.NOBODY: _("Nobody qualifies."),
}
