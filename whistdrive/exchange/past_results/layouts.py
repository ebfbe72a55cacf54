"""Finding the scores: with names down and dates across, or a line for each score."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise

from whistdrive.exchange.cells import Rows, unreadable
from whistdrive.exchange.past_results.dates import MONTHS, Seen, counted_out, date_in
from whistdrive.exchange.past_results.findings import Findings, LeftOut, Score
from whistdrive.exchange.past_results.grid import Grid, is_a_sum, is_wording, letter, may_be_a_sum
from whistdrive.exchange.past_results.scores import says_absent, score_in, written
from whistdrive.rules import limits
from whistdrive.rules.name_matching import folded
from whistdrive.rules.words import Words, _, listed

SCORE_HEADINGS = ("scores?", "(total )?tricks( won| taken)?", "total( score)?", "points|pts|result")
WEEK_HEADING = re.compile(r"^\d|\d[-/. ]+\d|\b(week|wk|drive) ?\d", re.IGNORECASE)
NO_DATES = _(
    "No dates with scores were found. The sheet needs names down the side and dates along the"
    " top, or a line for each name, date and score."
)


def read(sheets: Mapping[str, Rows]) -> Findings:
    found = Findings()
    for title, rows in sheets.items():
        found.title += f" {title}"
        shown = title if len(sheets) > 1 else ""
        if _Sheet(Grid(rows, shown), found).read():
            continue
        unformatted = Grid([list(map(counted_out, row)) for row in rows], shown)
        if not _Sheet(unformatted, found).read():
            why = _("It has no dates with scores.")
            found.left_out.append(LeftOut(unformatted.place(), "", why))
    if not found.scores:
        raise unreadable(NO_DATES)
    return found


class _Sheet:
    def __init__(self, grid: Grid, found: Findings) -> None:
        self.grid, self.found = grid, found
        self.rows = grid.filled(range(len(grid.rows)))
        self.noughts = self.last_named = 0

    def read(self) -> bool:
        grid = self.grid
        dated = {
            r: [at for at, c in enumerate(grid.rows[r]) if c and date_in(c)] for r in self.rows
        }
        scored = {r for r in self.rows if any(score_in(c) is not None for c in grid.rows[r] if c)}
        heading = self._heading_scores(dated)
        down = Counter(at for row in scored for at in dated[row])
        widest = max(map(len, heading.values()), default=0)
        if down and ((widest < 2 and max(down.values()) > 1) or not widest):
            self._line_each(down.most_common(1)[0][0])
        elif widest:
            # A later row of dates starts another table. A lone date is most likely a title's.
            wide = [row for row in heading if len(dated[row]) > 1]
            self._tables(wide or [max(heading)], dated)
        else:
            return False
        if self.noughts:
            self.found.warnings.append(_("A score of 0 is taken to mean that they did not play."))
        return True

    def _heading_scores(self, dated: Mapping[int, list[int]]) -> dict[int, list[int]]:
        """By row, the dates that have a score somewhere below them, before any other date."""
        heading: dict[int, list[int]] = {}
        above: dict[int, int] = {}
        for row in self.rows:
            for at, cell in enumerate(self.grid.rows[row]):
                if at in above and cell and score_in(cell) is not None:
                    heading.setdefault(above.pop(at), []).append(at)
            above |= dict.fromkeys(dated[row], row)
        return dict(sorted(heading.items()))

    def _tables(self, headings: list[int], dated: Mapping[int, list[int]]) -> None:
        self._titles(before=headings[0])
        for heading, end in pairwise([*headings, len(self.grid.rows)]):
            self._across(heading, dated[heading], self.grid.filled(range(heading + 1, end)))

    def _across(self, heading: int, dates: list[int], body: list[int]) -> None:
        grid = self.grid
        others = [at for at in grid.columns if at not in dates]
        near = [heading, *body[:1], *(row for row in self.rows if row == heading - 1)]
        names = self._names(near, body, others)
        how = _(
            "The dates are along %(line)s, and the names are in column %(names)s.",
            line=grid.place(heading),
            names=listed(map(letter, names)),
        )
        self.found.how_read.append(how)
        lines = [row for row in body if self._is_a_players(row, names, dates)]
        played = [at for at in dates if any(score_in(grid.at(row, at)) for row in lines)]
        for at in played:
            self._note_date(heading, at, grid.place(column=at))
        for at in grid.columns:
            if at not in names and at not in played:
                self._spare_column(at, heading, lines, dates)
        sums = [at for at in others if grid.at(heading, at).casefold() == "total"]
        namesakes = Counter[str]()
        for row in lines:
            name = grid.name(row, names)
            nth = namesakes[folded(name)]
            total = sum(self._take(name, nth, (heading, at), (row, at)) for at in dates)
            namesakes[folded(name)] += 1
            stated = score_in(grid.at(row, sums[0])) if len(sums) == 1 else None
            if stated is not None and abs(stated - total) > Decimal("0.1"):
                warning = _(
                    "The scores of %(name)s make %(total)s, but the sheet’s total is %(stated)s.",
                    name=name,
                    total=written(Decimal(total)),
                    stated=written(stated),
                )
                self.found.warnings.append(warning)

    def _spare_column(self, at: int, heading: int, lines: list[int], dates: list[int]) -> None:
        grid = self.grid
        label, where = grid.at(heading, at), grid.place(column=at)
        if at in dates:
            self.found.left_out.append(LeftOut(where, label, _("It has no scores.")))
            return
        why = _("It has no date at the top.")
        self.found.left_out.append(LeftOut(where, label, why))
        below = grid.at(heading + 1, at) if heading + 1 not in lines else ""
        has_a_month = any(word[:3] == m[:3] for word in label.lower().split() for m in MONTHS)
        is_like_a_week = bool(WEEK_HEADING.search(label)) or has_a_month
        is_among = dates[0] < at < dates[-1] and not may_be_a_sum(label or below)
        is_a_total = re.search("tot|av|best", label, re.IGNORECASE)
        has_scores = any(score_in(grid.at(row, at)) for row in lines)
        if has_scores and (is_like_a_week or is_among) and not is_a_total:
            doubt = _("There are figures in %(where)s, but “%(cell)s” at its top is not a date.")
            if not label:
                doubt = _("There are figures in %(where)s, but there is no date at its top.")
            self.found.doubts.append(doubt.given(where=where, cell=label))

    def _line_each(self, dates: int) -> None:
        grid = self.grid
        dated = [row for row in self.rows if date_in(grid.at(row, dates))]
        figures = [r for r in self.rows if any(score_in(cell) for cell in grid.rows[r])]
        first = min(set(dated) & set(figures), default=dated[0])
        above = [row for row in self.rows if row < first and is_wording(grid.at(row, dates))]
        heading = next((r for r in above[::-1] if sum(map(is_wording, grid.rows[r])) > 2), None)
        start = min([first, *figures]) if heading is None else heading + 1
        self._titles(before=start if heading is None else heading)
        if heading is not None:
            self.found.how_read.append(_("The headings are in %(line)s.", line=grid.place(heading)))
        body = [row for row in self.rows if row >= start]
        others = [at for at in grid.columns if at != dates]
        scores = self._score_column(heading, [r for r in body if r in dated], others)
        others.remove(scores)
        names = self._names([] if heading is None else [heading], body, others)
        how = _(
            "Each line has a name in column %(names)s, a date in %(dates)s and a score in"
            " column %(scores)s.",
            names=listed(map(letter, names)),
            dates=grid.place(column=dates),
            scores=letter(scores),
        )
        self.found.how_read.append(how)
        why = _("It is not the name, the date or the score.")
        self.found.left_out += (
            LeftOut(grid.place(column=at), grid.at(heading, at), why)
            for at in others
            if at not in names
        )
        # A date may be written only on the first of its lines.
        is_written_once = len({grid.at(row, dates) for row in dated}) == len(dated)
        its_date = None
        for row in body:
            if date_in(cell := grid.at(row, dates)):
                its_date = row
            elif cell or not is_written_once:
                its_date = None
            if is_a_sum(cell):
                self._leave_out(row, _("It sums up the others."))
                continue
            if not self._is_a_players(row, names, [scores]):
                continue
            if its_date is None:
                message = _("In %(where)s, “%(cell)s” is not a date.", cell=cell)
                message = message if cell else _("In %(where)s, the date is missing.")
                raise unreadable(message.given(where=grid.place(row, dates)))
            if self._take(grid.name(row, names), 0, (its_date, dates), (row, scores)):
                self._note_date(its_date, dates, grid.place(its_date, dates))

    def _score_column(self, heading: int | None, body: list[int], among: list[int]) -> int:
        grid = self.grid
        figures = [at for at in among if any(score_in(grid.at(row, at)) for row in body)]
        for wanted in SCORE_HEADINGS:
            named = [at for at in figures if re.fullmatch(wanted, grid.at(heading, at), re.I)]
            if len(named) == 1:
                return named[0]
        if not figures:
            raise unreadable(NO_DATES)
        if len(figures) > 1:
            message = _(
                "Columns %(letters)s all hold figures. Head the one with the scores “Score” or,"
                " if each is a player’s, put the names down the side.",
                letters=listed(map(letter, figures[:10])),
            )
            raise unreadable(message)
        return figures[0]

    def _names(self, headings: list[int], body: list[int], among: list[int]) -> list[int]:
        if columns := self.grid.name_columns(headings, body, among):
            names = {row: self.grid.name(row, columns) for row in body}
            named = (row for row, name in names.items() if name and not is_a_sum(name))
            self.last_named = max(named, default=0)
            return columns
        raise unreadable(_("There are dates and scores, but no column of names."))

    def _titles(self, before: int) -> None:
        for row in (row for row in self.rows if row < before):
            self.found.title += f" {self.grid.text(row)}"
            self._leave_out(row, _("It comes above the headings."))

    def _is_a_players(self, row: int, names: list[int], scores: Sequence[int]) -> bool:
        """If not, the line is accounted for here."""
        grid = self.grid
        name, cells = grid.name(row, names), [grid.at(row, at) for at in scores]
        figures = [cell for cell in cells if re.search(r"\d", cell) and score_in(cell) != 0]
        labels = [name] if name else filter(is_wording, grid.rows[row])
        if not figures or all(map(date_in, figures)):
            self._leave_out(row, _("It has no scores."))
        elif any(map(is_a_sum, labels)) or (may_be_a_sum(name) and self._echoes(row, scores)):
            self._leave_out(row, _("It sums up the others."))
        elif not name:
            self._leave_out(row, _("It has no name."))
            if row < self.last_named:  # below the last name, it is only a line of sums
                doubt = _("There are figures in %(where)s, but no name.", where=grid.place(row))
                self.found.doubts.append(doubt)
        elif len(name) > limits.NAME_LENGTH:
            raise unreadable(_("In %(where)s, the name is too long.", where=grid.place(row)))
        else:
            return True
        return False

    def _echoes(self, row: int, scores: Sequence[int]) -> bool:
        """Whether each figure is also another line's, as a "Max" that is nobody's name would be."""
        cells = ((at, self.grid.at(row, at)) for at in scores)
        return all(self.grid.uses[at, cell] > 1 for at, cell in cells if score_in(cell))

    def _take(self, name: str, nth: int, dated: tuple[int, int], at: tuple[int, int]) -> Decimal:
        cell, day = self.grid.at(*at), date_in(self.grid.at(*dated))
        if says_absent(cell):
            return Decimal(0)
        points, where = score_in(cell), self.grid.place(*at)
        if points is None and re.search(r"\d", cell):
            raise unreadable(_("In %(where)s, “%(cell)s” is not a score.", where=where, cell=cell))
        if points is None:
            warning = _("In %(where)s, “%(cell)s” is taken to mean that %(name)s did not play.")
            self.found.warnings.append(warning.given(where=where, cell=cell[:40], name=name))
        elif points and day:
            self.found.scores.append(Score(name, nth, day, points, where))
        self.noughts += points == 0
        if len(self.found.scores) + len(self.found.warnings) > limits.PAST_SCORES:
            raise unreadable(
                _("Bring in %(most)s scores at most at once.", most=limits.PAST_SCORES)
            )
        return points or Decimal(0)

    def _note_date(self, row: int, column: int, where: Words) -> None:
        if day := date_in(text := self.grid.at(row, column)):
            self.found.dates.setdefault(day, Seen(text, where))

    def _leave_out(self, row: int, why: Words) -> None:
        self.found.left_out.append(LeftOut(self.grid.place(row), self.grid.text(row), why))
