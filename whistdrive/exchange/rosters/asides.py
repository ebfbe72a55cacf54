"""Lines that are about the list, and are nobody: titles, dates, remarks and totals."""

import re

from whistdrive.exchange.rosters.vocabulary import OF_THE_EVENT, SURNAMES_TOO, among, key, words_of

LIST_MARK = re.compile(r"^(?:[#(]?\d+\s*[.):\-–]*\s+|\d+[.)]|[-–—•·*▪●○◦‣]+\s*)")
_TOTAL = re.compile(
    r"(?:grand |sub-?)?totals?\b|\(?\d+ (?:players|rows|names|records|people)\b"
    r"|(?:players|count|number of \w+)\W*\d|page \d",
    re.IGNORECASE,
)
_SECTIONS = among(
    "ladies gents gentlemen men women reserves waitinglist apologies notcoming cancelled"
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_LABEL = re.compile(
    rf"\bwhist\b|^table \d+\W*$|^(?:mon|tues|wednes|thurs|fri|satur|sun)day,? \d"
    rf"|^\d+(?:st|nd|rd|th) {_MONTH}\b|^(?:\d+ )?{_MONTH},? \d{{4}}$"
    r"|^(?:printed|exported|generated|updated|created|source|notes?)(?::| on | by | at |.*\d)",
    re.IGNORECASE,
)


def is_remark(row: list[str]) -> bool:
    """Not an order's number, such as #A17, or a formula's fault, such as #REF!."""
    first = next(filter(None, row))
    return bool(re.match(r"#\s*[^\W\d]|```", first)) and not re.fullmatch(r"#\S*[\d/!?]\S*", first)


def is_total(row: list[str]) -> bool:
    return bool(_TOTAL.match(" ".join(filter(None, row))))


def is_label(row: list[str]) -> bool:
    """A cell by itself, anywhere in the list, such as a date or "Table 3"."""
    cells = list(filter(None, row))
    return len(cells) == 1 and bool(_LABEL.search(cells[0]) or cells[0].endswith(":"))


def title_line(lines: dict[int, list[str]]) -> int:
    """With no headings, the first line if it speaks of the drive or the rest count from 1."""
    if len(lines) < 2:
        return 0
    (number, title), *rest = lines.items()
    text = " ".join(title).strip()
    others = [" ".join(row).strip() for _number, row in rest]
    if LIST_MARK.match(text) and not re.search(r"\b(?:whist|drive|list|players)\b", text, re.I):
        return 0
    if len(rest) > 2 and all(map(LIST_MARK.match, others)) and not re.match(r"\W*2\b", others[0]):
        return number
    words = words_of(next(filter(None, title)))
    speaks = {"whist", "drive", "list", "players"}.intersection(words)
    return number if speaks or (OF_THE_EVENT - SURNAMES_TOO).intersection(words) else 0


def is_section(row: list[str]) -> bool:
    """Heads a part of the list, whose names may not be meant as the rest are."""
    return key("".join(row)) in _SECTIONS and sum(map(bool, row)) == 1
