"""As much of a season's table as one page shows. A usual club's fits whole."""

from django.core.paginator import Paginator
from django.http import QueryDict

from whistdrive.rules.name_finding import fits
from whistdrive.rules.standings.seasons import Mark
from whistdrive.seasons.league import League, Row

ROWS_A_PAGE = 150
DRIVES_A_PAGE = 60  # a weekly drive for a year, and some extras


class LeaguePage:
    def __init__(self, league: League, query: QueryDict) -> None:
        self.is_long = len(league.rows) > ROWS_A_PAGE
        self.name = query.get("name", "").strip() if self.is_long else ""
        # By the names as they are shown, so that a search gives away no shortened surname.
        found = [row for row in league.rows if not self.name or fits(row.name, self.name)]
        self.rows = Paginator(found, ROWS_A_PAGE).get_page(query.get("places"))
        latest_first = list(enumerate(league.drives))[::-1]
        self.leaf = Paginator(latest_first, DRIVES_A_PAGE).get_page(query.get("drives"))
        self._columns = dict(reversed(self.leaf))
        self.drives = list(self._columns.values())

    @property
    def by_drive(self) -> list[tuple[Row, list[Mark | None]]]:
        return [(row, [row.marks.get(index) for index in self._columns]) for row in self.rows]
