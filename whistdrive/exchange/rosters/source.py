"""A file or pasted list under preview, with what the organiser has said about reading it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from whistdrive.drives.models import Drive
from whistdrive.exchange import cells, rosters
from whistdrive.exchange.cells import Rows
from whistdrive.exchange.rosters import accents, remembering
from whistdrive.exchange.rosters.layout import Layout, Use
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import Words


class Result(NamedTuple):
    sheet: str
    rows: Rows
    reading: rosters.Reading
    doubts: list[Words]
    is_remembered: bool


@dataclass(frozen=True)
class Source:
    """Plain values only, since it travels in the preview's form. Nothing is kept on the server."""

    sheets: dict[str, Rows]
    raw: str = ""
    """A text file's bytes, a character for each, so that it can be decoded another way."""
    encoding: str = ""
    sheet: str | None = None
    heading: int | None = None
    uses: list[str] | None = None

    @classmethod
    def of_file(cls, data: bytes) -> "Source":
        if cells.is_workbook(data):
            return cls(cells.sheets_of_file(data))
        return cls({}, data.decode("latin-1"))

    @classmethod
    def of_text(cls, text: str) -> "Source":
        return cls({"": cells.cells_of_text(text)})

    @property
    def data(self) -> bytes:
        return self.raw.encode("latin-1")

    @property
    def encodings(self) -> dict[str, str]:
        """How it would read in each, where that could make a difference."""
        return {} if self.raw.isascii() and "\0" not in self.raw else accents.samples(self.data)

    def read(self, drive: Drive) -> Result:
        try:
            sheets = cells.sheets_of_file(self.data, self.encoding) if self.raw else self.sheets
        except Impossible as refusal:
            if refusal.field != "encoding":
                raise
            return Result("", [], rosters.read([], drive), [str(refusal)], False)
        sheet, doubts = rosters.sheet_of_names(sheets) if self.sheet is None else (self.sheet, [])
        rows = sheets.get(sheet, [])
        known = None
        if self.heading is None:
            known = remembering.remembered(drive.club_id, rows)
            layout = known or rosters.guess(rows, drive)
        elif self.uses is None:
            layout = rosters.guess(rows, drive, self.heading)
        else:
            layout = Layout(self.heading, tuple(map(Use, self.uses)))
        reading = rosters.read(rows, drive, layout)
        odd = rosters.accent_doubts(reading, self.data) if self.raw and not self.encoding else []
        return Result(sheet, rows, reading, doubts + odd + reading.doubts, bool(known))

    def told(
        self, shown: Result, encoding: str, sheet: str, heading: int, uses: list[str]
    ) -> "Source":
        """A change of one thing makes a fresh guess at all that depends on it."""
        layout = shown.reading.layout
        if encoding != self.encoding:
            return Source(self.sheets, self.raw, encoding)
        if sheet != shown.sheet:
            return Source(self.sheets, self.raw, encoding, sheet)
        if uses != list(layout.uses):
            return replace(self, heading=heading, uses=uses)
        return self if heading == layout.heading else replace(self, heading=heading, uses=None)
