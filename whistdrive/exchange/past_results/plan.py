"""What bringing in a sheet would do to a club, date by date."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple

from django.utils.formats import date_format

from whistdrive.clubs.models import Club, Regular, regulars_of
from whistdrive.drives.models import Drive, ScoreLine
from whistdrive.drives.reading.diary import diary
from whistdrive.drives.services.totals_only import highest_total
from whistdrive.exchange.cells import Rows, unreadable
from whistdrive.exchange.past_results import dates, layouts
from whistdrive.exchange.past_results.people import Person, match, people_in
from whistdrive.exchange.past_results.scores import written
from whistdrive.rules import limits
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.whist.hand import TRICKS
from whistdrive.rules.words import Words, _

NEW, NOBODY = "new", "nobody"
FEWEST_TO_RECOGNISE = 4  # fewer totals might be the same on two days by chance


@dataclass(frozen=True)
class Choices:
    """All that a person can say about a sheet. People go by their places in it."""

    hands: int = 24
    name: str = ""
    date_order: str | None = None
    year: int | None = None
    who: Mapping[int, str] = field(default_factory=dict)
    """A regular's id, NEW or NOBODY."""
    skipped: Collection[date] = ()
    overwritten: Collection[date] = ()


class State(StrEnum):
    NEW = "new"
    SAME = "same"
    DIFFERS = "differs"
    HELD = "held"  # the club has a drive of its own on that day
    BINNED = "binned"
    MOVED = "moved"  # it was brought in, and its date was then corrected


class Difference(NamedTuple):
    name: str
    person: Person | None
    """None if the sheet has no score for them."""
    line: ScoreLine | None
    """None if the drive has none."""


@dataclass
class Week:
    day: date
    people: list[Person]
    drive: Drive | None = None
    differences: list[Difference] = field(default_factory=list)

    @property
    def state(self) -> State:
        if self.drive is None:
            return State.NEW
        if not self.drive.totals_only:
            return State.HELD
        if self.drive.binned_at:
            return State.BINNED
        if self.drive.date != self.day:
            return State.MOVED
        return State.DIFFERS if self.differences else State.SAME

    def points(self, person: Person) -> Decimal:
        return person.scores[self.day].points

    @property
    def leader(self) -> Person:
        return max(self.people, key=self.points)

    @property
    def top_score(self) -> str:
        return written(self.points(self.leader))

    @property
    def remarks(self) -> list[Words]:
        day, nothing = date_format(self.day, "j F Y"), _("no score")
        if self.drive and self.state is State.HELD:
            said = _("The club already has “%(name)s” on %(day)s, so that date is not added.")
            return [said.given(name=self.drive.name, day=day)]
        if self.state is State.BINNED:
            said = _(
                "The bin has a drive of %(day)s, so that date is not added. Bring it back, or"
                " delete it for good to take the date from the sheet afresh."
            )
            return [said.given(day=day)]
        if self.drive and self.drive.date and self.state is State.MOVED:
            said = _("The scores of %(day)s are here already, dated %(other)s, so are not added.")
            return [said.given(day=day, other=date_format(self.drive.date, "j F Y"))]
        return [
            _(
                "On %(day)s, %(name)s has %(sheet)s in the sheet and %(here)s here.",
                day=day,
                name=name,
                sheet=written(self.points(person)) if person else nothing,
                here=written(line.points) if line else nothing,
            )
            for name, person, line in self.differences
        ]


class Plan:
    def __init__(self, club: Club, sheets: Mapping[str, Rows], choices: Choices) -> None:
        self.club, self.choices = club, choices
        self.found = found = layouts.read(sheets)
        if len(found.dates) > limits.PAST_DRIVES:
            raise unreadable(_("Bring in %(most)s dates at most at once.", most=limits.PAST_DRIVES))
        days = dates.settle(
            found.dates,
            today=club.today,
            title_years=dates.years_in(found.title),
            order=choices.date_order,
            year=choices.year,
        )
        self.lacks_years = not any(one.year for one in days)
        self.has_figures_only = any(one.either_way for one in days)
        self.people = people_in(found, days)
        drives = _drives_on(club, set(days.values()))
        lines = _totals_of(drives)
        match(club, self.people, {day: _by_regular(its) for day, its in lines.items()})
        self._apply(choices.who)
        self.weeks = []
        for day in sorted(set(days.values())):
            there = [one for one in self.people if day in one.scores and not one.is_left_out]
            if there:
                week = Week(day, there, drives.get(day))
                if week.state is State.SAME:
                    week.differences = _differences(week, lines[day])
                self.weeks.append(week)
        _find_the_moved(club, self.weeks)

    @property
    def new_weeks(self) -> list[Week]:
        new = (week for week in self.weeks if week.state is State.NEW)
        return [week for week in new if week.day not in self.choices.skipped]

    @property
    def warnings(self) -> list[Words]:
        said, hands = list(self.found.warnings), self.choices.hands
        if self.lacks_years and self.weeks and not self.choices.year:
            guess = _("The dates have no year, so the first is taken to be in %(year)s.")
            said.append(guess.given(year=self.weeks[0].day.year))
        if ahead := [week.day for week in self.new_weeks if week.day > self.club.today]:
            said.append(_("%(day)s is still to come.", day=date_format(ahead[0], "j F Y")))
        binned = self.club.drives.exclude(binned_at=None).filter(
            date__in=[w.day for w in self.new_weeks]
        )
        for day in sorted(set(filter(None, binned.values_list("date", flat=True)))):
            again = _("The bin has a drive of %(day)s, and the sheet adds that date again.")
            said.append(again.given(day=date_format(day, "j F Y")))
        if points := [week.points(one) for week in self.new_weeks for one in week.people]:
            suits = round(2 * sum(points) / len(points) / TRICKS)
            if abs(suits - hands) > hands / 8:
                odd = _("These scores look like drives of %(suits)s hands, and not %(hands)s.")
                said.append(odd.given(suits=suits, hands=hands))
        return said

    @property
    def faults(self) -> list[Words]:
        """What must be put right before anything is brought in."""
        said: list[Words] = []
        overwritten = [week for week in self.weeks if week.day in self.choices.overwritten]
        for week in self.new_weeks + overwritten:
            hands = week.drive.rounds if week.drive else self.choices.hands
            holders: dict[Regular, Person] = {}
            for one in week.people:
                if week.points(one) > highest_total(hands):
                    high = _("In %(where)s, %(points)s is too high for a drive of %(hands)s hands.")
                    where, points = one.scores[week.day].where, written(week.points(one))
                    said.append(high.given(where=where, points=points, hands=hands))
                if one.regular and (other := holders.setdefault(one.regular, one)) is not one:
                    twice = _("%(one)s and %(other)s played on one day, so cannot be one person.")
                    said.append(twice.given(one=other.name, other=one.name))
        return list(dict.fromkeys(said))

    def _apply(self, who: Mapping[int, str]) -> None:
        regulars = {str(one.pk): one for one in regulars_of(self.club)} if who else {}
        for at, person in enumerate(self.people):
            choice = who.get(at)
            if choice is None or (person.regular and choice == str(person.regular.pk)):
                continue
            if choice not in (NEW, NOBODY) and choice not in regulars:
                raise Impossible("who", _("That regular has just been merged or erased."))
            person.regular, person.is_left_out = regulars.get(choice), choice == NOBODY
            person.is_chosen = True


def _drives_on(club: Club, days: Collection[date]) -> dict[date, Drive]:
    """One that has neither a date nor a start is on no day yet. One that was scored here wins."""
    held = [one for one in diary(club) if one.drive.date or not one.drive.is_setting_up]
    held.sort(key=lambda one: not one.drive.totals_only)
    binned = club.drives.filter(totals_only=True, date__in=days).exclude(binned_at=None)
    removed = {drive.date: drive for drive in binned if drive.date}
    return removed | {one.day: one.drive for one in held if one.day in days}


def _find_the_moved(club: Club, weeks: list[Week]) -> None:
    """A date that was corrected here may still be wrong in the sheet. Its totals give it away."""
    others = club.drives.filter(totals_only=True, binned_at=None)
    drives = others.exclude(date__in=[week.day for week in weeks]).in_bulk()
    totals = defaultdict(list)
    lines = ScoreLine.objects.filter(drive__in=drives, kind=ScoreLine.Kind.TOTAL)
    for drive, points in lines.order_by("points").values_list("drive", "points"):
        totals[drive].append(points)
    having = {tuple(points): drives[id] for id, points in totals.items()}
    for week in weeks:
        if week.drive is None and len(week.people) >= FEWEST_TO_RECOGNISE:
            week.drive = having.pop(tuple(sorted(map(week.points, week.people))), None)


def _totals_of(drives: Mapping[date, Drive]) -> dict[date, list[ScoreLine]]:
    days = {drive.pk: day for day, drive in drives.items() if drive.totals_only}
    lines = defaultdict(list)
    totals = ScoreLine.objects.filter(drive__in=days, kind=ScoreLine.Kind.TOTAL)
    for line in totals.select_related("player__regular"):
        lines[days[line.drive_id]].append(line)
    return dict(lines)


def _by_regular(lines: list[ScoreLine]) -> dict[Regular, Decimal]:
    return {line.player.regular: line.points for line in lines if line.player.regular}


def _differences(week: Week, lines: list[ScoreLine]) -> list[Difference]:
    own = {line.player.regular: line for line in lines if line.player.regular}
    pairs = [(one, own.pop(one.regular, None) if one.regular else None) for one in week.people]
    return [
        *(
            Difference(one.name, one, line)
            for one, line in pairs
            if line is None or line.points != week.points(one)
        ),
        *(Difference(line.player.name, None, line) for line in own.values()),
    ]
