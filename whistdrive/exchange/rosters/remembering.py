"""A club says once what the columns under some headings hold."""

import hashlib
from itertools import islice

from whistdrive.clubs.models import ListLayout
from whistdrive.exchange.cells import Rows
from whistdrive.exchange.rosters.layout import HEADING_WITHIN, Layout, Use, filled_lines


def remembered(club_id: int, rows: Rows) -> Layout | None:
    top = list(islice(filled_lines(rows).items(), HEADING_WITHIN))
    lines = {_digest(row): number for number, row in reversed(top)}
    found = ListLayout.objects.filter(club_id=club_id, headings__in=lines).order_by("pk").last()
    if not found:
        return None
    width = max(map(len, rows))
    uses = [*map(Use, found.uses), *[Use.IGNORE] * width]
    return Layout(lines[found.headings], tuple(uses[:width]))


def remember(club_id: int, rows: Rows, layout: Layout) -> None:
    if layout.heading:
        headings = _digest(rows[layout.heading - 1])
        ListLayout.objects.update_or_create(
            club_id=club_id, headings=headings, defaults={"uses": list(layout.uses)}
        )


def _digest(row: list[str]) -> str:
    """A line that was taken for headings could hold a name, so its words are not kept."""
    return hashlib.sha256("\t".join(row).rstrip().casefold().encode()).hexdigest()
