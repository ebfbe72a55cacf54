"""Dates as people write them, and the days that they can only mean when taken together."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import Words, _

DAY_FIRST, MONTH_FIRST = ORDERS = "day_first", "month_first"
MONTHS = """january february march april may june july august september october november
    december""".split()  # noqa: SIM905
YEARS = range(1950, 2100)
SPREADSHEETS_DAY_0 = date(1899, 12, 30)
WEEKS_APART = {7, 14, 21, 28, 35}
AROUND_A_DATE = re.compile(
    r"""^(?:week|wk|drive|night|round|no)\.?\ ?\d{1,2}(?=[\ :,(])
    | \b(?:mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?\b\.?
    | (?:(?<=\d)t|\b)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?\ ?(?:[ap]m|z|[+-]\d\d:?\d\d)?
    | (?<=\d)(?:st|nd|rd|th)\b | \b(?:of|the|w/[ce])\b | [(),'’*]""",
    re.VERBOSE,
)
SPELLINGS = [
    re.compile(spelling.replace("_", "[-/. ]+").replace("Y", r"(?P<year>\d{4}|\d\d)"), re.ASCII)
    for spelling in (
        r"(?P<year>\d{4})_(?P<month>\d\d?|[a-z]{3,9})_(?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<day>\d\d?)(?:_)?(?P<month>[a-z]{3,9})(?:(?:_)?Y)?",
        r"(?P<month>[a-z]{3,9})(?:_)?(?P<day>\d\d?)(?:_Y)?",
        r"(?P<one>\d\d?)_(?P<other>\d\d?)_Y",
        r"(?P<one>\d\d?)[-/](?P<other>\d\d?)",
    )
]


class Written(NamedTuple):
    day: int
    month: int
    year: int | None
    either_way: bool = False
    """All in figures, so that what stands as the day may be the month."""

    def read(self, order: str) -> "Written":
        swaps = self.either_way and order == MONTH_FIRST
        return Written(self.month, self.day, self.year) if swaps else self

    def within(self, year: int) -> date | None:
        with suppress(ValueError):
            return date(self.year or year, self.month, self.day)
        return None


class Seen(NamedTuple):
    cell: str
    where: Words


class EitherWay(Impossible):
    """Only the sheet's keeper can say whether the day or the month comes first."""

    def __init__(self, message: Words, readings: Mapping[str, Sequence[date]]) -> None:
        super().__init__("date_order", message)
        self.readings = readings


@lru_cache(maxsize=4096)
def date_in(cell: str) -> Written | None:
    if len(cell) > 60:
        return None
    text = " ".join(AROUND_A_DATE.sub(" ", cell.casefold()).split()).strip(" .:-–")
    found = next(filter(None, (spelling.fullmatch(text) for spelling in SPELLINGS)), None)
    if found is None:
        return None
    parts = found.groupdict()
    year = int(parts["year"]) if parts.get("year") else None
    if year is not None and year < 100:
        year += 2000 if year < 70 else 1900
    if "one" in parts:
        return Written(int(parts["one"]), int(parts["other"]), year, either_way=True)
    named = (str(at) for at, name in enumerate(MONTHS, 1) if name.startswith(parts["month"]))
    month = next(named, parts["month"])
    return Written(int(parts["day"]), int(month), year) if month.isdigit() else None


def counted_out(cell: str) -> str:
    """A date that has lost its format shows as a count of days, such as 46297."""
    if re.fullmatch(r"(3[7-9]|[45][0-9])[0-9]{3}(\.0*)?", cell):
        return (SPREADSHEETS_DAY_0 + timedelta(days=int(cell[:5]))).isoformat()
    return cell


def years_in(title: str) -> list[int]:
    """One, or the two of a season such as "2026-27"."""
    found = re.search(r"\b(19[5-9]\d|20\d\d)(\s?[-–/]\s?(?:\d\d){1,2})?\b", title, re.ASCII)
    if not found:
        return []
    year = int(found[1])
    return [year, year + 1] if (found[2] or "").endswith(f"{(year + 1) % 100:02}") else [year]


def settle(
    dates: Mapping[Written, Seen],
    *,
    today: date,
    title_years: Sequence[int] = (),
    order: str | None = None,
    year: int | None = None,
) -> dict[Written, date]:
    """`dates` are in the sheet's order. `year` is that of the earliest, where none is written."""
    readings = {}
    for way in [order] if order else ORDERS:
        read = [one.read(way) for one in dates]
        if all(map(_is_real, read)) and (days := _with_years(read, today, title_years, year)):
            readings[way] = days
    if not readings:
        raise _no_such_day(dates, order)
    if len({tuple(days) for days in readings.values()}) > 1:
        weekly = {way: days for way, days in readings.items() if _is_weekly(days)}
        if len(weekly) != 1:
            seen = next(dates[one] for one in dates if one.either_way and one.day != one.month)
            message = _(
                "In %(where)s, “%(cell)s” could have the day or the month first. Say which.",
                **seen._asdict(),
            )
            raise EitherWay(message, readings)
        readings = weekly
    return dict(zip(dates, next(iter(readings.values())), strict=True))


def _is_real(one: Written) -> bool:
    day = one.within(2000)  # a leap year
    return day is not None and day.year in YEARS


def _is_weekly(days: Sequence[date]) -> bool:
    gaps = [(later - earlier).days for earlier, later in pairwise(sorted(set(days)))]
    return 2 * sum(gap in WEEKS_APART for gap in gaps) > len(gaps)


def _with_years(
    dates: Sequence[Written], today: date, title_years: Sequence[int], year: int | None
) -> list[date] | None:
    """Missing years come from the other dates or the title. Failing that, it is the latest run."""
    given = next((one.within(0) for one in dates if one.year), None)
    if given:
        return _run_from(dates, given)
    if year:
        title_years = [year, year + 1]
    years = title_years or range(today.year, today.year - 5, -1)
    starts = filter(None, (dates[0].within(one) for one in (*years, min(years) - 1)))
    runs = [run for start in starts if (run := _run_from(dates, start))]
    if year:
        return next((run for run in runs if min(run).year == year), None)
    if len(title_years) == 2:  # a winter's season, or else one that began in the spring
        middle = date(title_years[1], 1, 1)
        runs.sort(key=lambda run: abs(min(run) + (max(run) - min(run)) / 2 - middle))
    elif title_years:
        runs.sort(key=lambda run: -sum(day.year in title_years for day in run))
    return next((run for run in runs if max(run) <= today), runs[0] if runs else None)


def _run_from(dates: Sequence[Written], start: date) -> list[date] | None:
    """A sheet may be in order of name and not of date, but a club keeps to its day of the week."""
    run = _in_turn(dates, start)
    if run is None or sorted(run) in (run, run[::-1]):
        return run
    return min(
        [run, *_after_each_break(dates, start)],
        key=lambda days: (len({day.weekday() for day in days}), max(days) - min(days)),
    )


def _after_each_break(dates: Sequence[Written], start: date) -> Iterator[list[date]]:
    """As one season, which holds `start` and begins after a gap of more than five weeks."""
    calendar = sorted({date(2000, one.month, one.day) for one in dates})
    for closes, opens in pairwise([calendar[-1] - timedelta(days=366), *calendar]):
        if (opens - closes).days > max(WEEKS_APART):
            first = opens.month, opens.day
            year = start.year - ((start.month, start.day) < first)
            days = [one.within(year + ((one.month, one.day) < first)) for one in dates]
            if all(days):
                yield list(filter(None, days))


def _in_turn(dates: Sequence[Written], start: date) -> list[date] | None:
    """Each takes the year that brings it nearest to the one before, so January follows December."""
    days = [start]
    for one in dates:
        near = filter(None, (one.within(days[-1].year + step) for step in (0, 1, -1)))
        if (day := min(near, key=lambda day: abs(day - days[-1]), default=None)) is None:
            return None
        days.append(day)
    return days[1:]


def _no_such_day(dates: Mapping[Written, Seen], order: str | None) -> Impossible:
    ways = [order] if order else ORDERS
    misfits = [[one for one in dates if not _is_real(one.read(way))] for way in ways]
    if not all(misfits):
        return Impossible("year", _("Those dates do not fit that year."))
    never = [one for one in misfits[0] if one in misfits[-1]]
    message = (
        _("In %(where)s, “%(cell)s” is not a real date.")
        if never
        else _("In %(where)s, “%(cell)s” has its day and month the other way round from the rest.")
    )
    return Impossible("file", message.given(**dates[(never or min(misfits, key=len))[0]]._asdict()))
