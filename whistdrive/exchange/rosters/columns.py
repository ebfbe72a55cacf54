"""From rows of cells to players: finding the header, the names and the roles."""

import re
import unicodedata
from typing import NamedTuple

from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.cells import Rows, unreadable
from whistdrive.rules import limits
from whistdrive.rules.words import _


def _words(text: str) -> set[str]:
    return set(text.split())


# Headings are compared with everything but their letters taken out.
FULL = _words(
    "name names fullname player players playername playersname playersnames member members"
    " membername attendee attendees entrant entrants participant participants person who guest"
)
FIRST = _words("first firstname firstnames forename forenames givenname christianname")
LAST = _words("last lastname surname familyname secondname")
ROLE = _words("role sex gender lg mf fm ladygent ladyorgent ladiesgents playsas playingas")
ROLES = dict.fromkeys(_words("lady ladies l f female woman w"), "lady")
ROLES |= dict.fromkeys(_words("gent gents gentleman gentlemen g m male man"), "gent")
NOT_NAMES = _words("y n yes no paid unpaid true false x cash card cheque") | set(ROLES)

HEADING_WITHIN = 20
LIST_MARK = re.compile(r"^(?:[#(]?\d+\s*[.):\-–]*\s+|\d+[.)]|[-–—•·*▪●○◦‣]+\s*)")
ROLE_AFTER = re.compile(r"(.+?)\s*(?:\((\w+)\)|\s[-–]\s(\w+))")
FOOTER = re.compile(r"(?:grand )?totals?\b|\d+ (?:players|rows|names)\b", re.IGNORECASE)


class Layout(NamedTuple):
    names: list[int]
    role: int | None
    heading: list[str] | None = None


def sheet_of_names(sheets: dict[str, Rows]) -> Rows:
    """Of several sheets, the only one with a heading for names."""
    if len(sheets) < 2:
        return next(iter(sheets.values()), [])
    headed = [rows for rows in sheets.values() if any(map(_headed, rows[:HEADING_WITHIN]))]
    if len(headed) != 1:
        raise unreadable(
            _(
                "That workbook has several sheets (%(titles)s). Copy the names from the right one"
                " and paste them in.",
                titles=", ".join(sheets),
            )
        )
    return headed[0]


def newcomers(rows: Rows) -> list[Newcomer]:
    lines = {number: row for number, row in enumerate(rows, 1) if any(row) and not _is_remark(row)}
    for number, row in list(lines.items())[:HEADING_WITHIN]:
        if layout := _headed(row):
            lines = {later: row for later, row in lines.items() if later > number}
            break
    else:
        lines = _without_title(lines)
        layout = _unheaded(lines)
    found = [
        _newcomer(number, row, layout) for number, row in lines.items() if row != layout.heading
    ]
    people = [newcomer for newcomer in found if newcomer]
    if not people:
        raise unreadable(_("There are no names there. Put one player on each line."))
    return people


def _key(cell: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKC", cell).casefold()))


def _is_remark(row: list[str]) -> bool:
    first = next(filter(None, row))
    return bool(re.match(r"#\s*[^\W\d]", first) or FOOTER.match(first))


def _headed(row: list[str]) -> Layout | None:
    keys = [_key(re.sub(r"\(.*\)", "", cell)) for cell in row]
    full, first, last, role = (
        [column for column, key in enumerate(keys) if key in words]
        for words in (FULL, FIRST, LAST, ROLE)
    )
    if len(full) > 1:  # "Player" or "Member" beside "Name" is a number
        full = [column for column in full if "name" in keys[column]]
        if len(full) != 1:
            raise unreadable(_("More than one column is headed as the name. Keep only one."))
    names = (first or full)[:1] + last[:1] if last else full or first
    if last and full and not first and keys[full[0]] == "fullname":
        names = full
    return Layout(names, role[0] if role else None, row) if names else None


def _without_title(lines: dict[int, list[str]]) -> dict[int, list[str]]:
    """A first line is a title if it speaks of the drive, or if all the others are numbered."""
    if len(lines) < 2:
        return lines
    (number, title), *rest = lines.items()
    text = " ".join(title).strip()
    numbered = all(LIST_MARK.match(" ".join(row)) for _number, row in rest)
    speaks = re.search(r"\b(?:whist|drive|list|players)\b|:$", text, re.IGNORECASE)
    is_title = speaks or (numbered and len(rest) > 2 and not LIST_MARK.match(text))
    return {n: row for n, row in lines.items() if n != number} if is_title else lines


def _unheaded(lines: dict[int, list[str]]) -> Layout:
    width = max(map(len, lines.values()), default=0)
    columns = [[_cell(row, column) for row in lines.values()] for column in range(width)]
    names, role = [], None
    for column, cells in enumerate(columns):
        filled = [cell for cell in cells if cell]
        if filled and all(_key(cell) in ROLES for cell in filled):
            role = column if role is None else role
        elif 2 * sum(map(_could_be_a_name, filled)) > len(filled):
            names.append(column)
    if len(names) > 1:
        number, row = next(line for line in lines.items() if _cell(line[1], names[1]))
        raise unreadable(
            _(
                "Line %(line)s has both “%(one)s” and “%(other)s”, and it is not clear which is"
                " the name. Put one player on each line, or head the columns: First name,"
                " Surname.",
                line=number,
                one=_cell(row, names[0])[:40],
                other=_cell(row, names[1])[:40],
            )
        )
    return Layout(names, role)


def _could_be_a_name(cell: str) -> bool:
    return bool(_key(cell)) and _key(cell) not in NOT_NAMES and "@" not in cell


def _cell(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _newcomer(line: int, row: list[str], layout: Layout) -> Newcomer | None:
    name = " ".join(filter(None, (_cell(row, column) for column in layout.names)))
    name, role = LIST_MARK.sub("", name), _cell(row, layout.role)
    if (tail := ROLE_AFTER.fullmatch(name)) and _key(tail[2] or tail[3]) in ROLES:
        name, role = tail[1], tail[2] or tail[3]
    if layout.heading and any(row[len(layout.heading) :]):
        raise unreadable(_("Line %(line)s has more columns than the heading.", line=line))
    if not _key(name):
        if layout.names and any(_could_be_a_name(cell) or _key(cell) in ROLES for cell in row):
            raise unreadable(_("Line %(line)s has no name in the column of names.", line=line))
        return None
    if len(name) > limits.NAME_LENGTH:
        raise unreadable(
            _(
                "The name on line %(line)s is over %(most)s characters long.",
                line=line,
                most=limits.NAME_LENGTH,
            )
        )
    return Newcomer(name, ROLES.get(_key(role), ""))
