"""How a list is laid out: where its headings are, and what each column is taken for."""

from dataclasses import dataclass
from enum import StrEnum

from whistdrive.rules.words import Words, _

HEADING_WITHIN = 20  # lines that hold anything


class Use(StrEnum):
    NAME = "name"
    TITLE = "title"
    FIRST = "first"
    INITIALS = "initials"
    PREFIX = "prefix"
    SURNAME = "surname"
    ROLE = "role"
    PARTNER = "partner"
    CARD = "card"
    STATUS = "status"
    IGNORE = "ignore"


LABELS = {
    Use.NAME: _("Name"),
    Use.TITLE: _("Title"),
    Use.FIRST: _("First name"),
    Use.INITIALS: _("Initials"),
    Use.PREFIX: _("“van”, “de”"),
    Use.SURNAME: _("Surname"),
    Use.ROLE: _("Role"),
    Use.PARTNER: _("Partner"),
    Use.CARD: _("Card number"),
    Use.STATUS: _("Coming or not"),
    Use.IGNORE: _("Ignore"),
}


@dataclass(frozen=True)
class Layout:
    heading: int
    """The line of the headings, or 0 for none."""
    uses: tuple[Use, ...]
    doubts: tuple[Words, ...] = ()
    """What makes a guess unsafe. A layout that a person chose has none."""

    def columns(self, use: Use) -> list[int]:
        return [column for column, one in enumerate(self.uses) if one == use]

    def cells(self, row: list[str], use: Use) -> list[str]:
        return [cell(row, column) for column in self.columns(use)]

    def text(self, row: list[str], use: Use) -> str:
        return " ".join(filter(None, self.cells(row, use)))


def cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def filled_lines(rows: list[list[str]]) -> dict[int, list[str]]:
    return {number: row for number, row in enumerate(rows, 1) if any(row)}
