"""From the words of one line to names: joining their parts, and parting couples."""

import re
from collections.abc import Mapping

from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.rosters.asides import LIST_MARK
from whistdrive.exchange.rosters.layout import Layout, Use
from whistdrive.exchange.rosters.vocabulary import (
    PARTICLES,
    UNNAMED,
    is_suffix,
    is_title,
    key,
    words_of,
)

_AND = re.compile(r"\s+(?:&|[Aa]nd|AND|\+|/)\s+(?![^(]*\))|(?<=[a-z.)])[&+](?=[A-Z\d])| \+(?=\d)")
_FAULT = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")  # of a formula
_AFTER = re.compile(r"(.+?)(?: ?[(\[]([\w '’]+)[)\]]|(?: [-–]|,) ([\w '’]+))")


def without_suffix_cell(row: list[str]) -> list[str]:
    """The comma in "John Smith, Jr" does not start a column."""
    for at in range(1, len(row)):
        if (
            is_suffix(row[at])
            and key(row[at - 1])
            and (" " in row[at - 1] or not row[at].isupper())
        ):
            return [*row[: at - 1], f"{row[at - 1]} {row[at]}", *row[at + 1 :]]
    return row


def names_in(row: list[str], layout: Layout) -> list[str]:
    """Each column of whole names gives one. The parts of a name belong with the first of them."""
    whole, *more = layout.cells(row, Use.NAME) or [""]
    first, initials = layout.text(row, Use.FIRST), layout.text(row, Use.INITIALS)
    surname = layout.text(row, Use.SURNAME)
    prefix = layout.text(row, Use.PREFIX)
    if surname and not surname.casefold().startswith(f"{prefix.casefold()} "):
        surname = f"{prefix} {surname}".strip()
    if first and (surname or not whole):
        parts = [first, surname]
    elif whole and surname:
        words, ending = words_of(whole), words_of(layout.text(row, Use.SURNAME))
        is_full = len(words) > len(ending) and ending in (
            words[-len(ending) :],
            words[: len(ending)],
        )
        parts = [whole] if is_full else [whole, surname]
    elif whole:
        parts = [first or (initials if " " not in whole else ""), whole]
    else:  # with no first name, a title helps to say who is meant
        parts = [layout.text(row, Use.TITLE), initials, surname] if surname else []
    names = (LIST_MARK.sub("", name) for name in [" ".join(filter(None, parts)), *more])
    return [name.strip() for name in names if key(name) and not _FAULT.match(name)]


def note_after(name: str) -> tuple[str, str]:
    """Parts "Edna Voss (lady)" or "Edna Voss - cancelled" into the name and the note."""
    found = _AFTER.fullmatch(name)
    return (found[1], found[2] or found[3]) if found else (name, "")


def people_in(text: str, roles: Mapping[str, str]) -> list[Newcomer]:
    people = []
    for part in filter(None, map(str.strip, _AND.split(text))):
        name, note = note_after(part)
        is_a_role = key(note) in roles and not re.search(r", \w$", part)  # "Marsh, M" is an initial
        people.append(Newcomer(name, roles[key(note)]) if is_a_role else Newcomer(part))
    if len(people) == 2:
        people[0] = people[0]._replace(name=_with_surname(people[0].name, people[1].name))
    return people


def is_unnamed(name: str) -> bool:
    """The second half of "Edna Voss + 1" or "Edna Voss and friend"."""
    words = words_of(name)
    return not words or (words[-1] in UNNAMED and set(words[:-1]) <= {"a", "her", "his", "my"})


def _with_surname(name: str, other: str) -> str:
    """The first of "Jim and Trish Garside", or of "Mr & Mrs Tolley", shares the other's surname."""
    words = other.split()
    if " " in name or len(words) < 2 or is_unnamed(name):
        return name
    if is_title(name) and is_title(words[0]):
        return " ".join([name, *words[1:]])
    start = len(words) - 1 - (len(words) > 2 and is_suffix(words[-1]))
    end = start + 1
    while start > 1 and key(words[start - 1]) in PARTICLES:
        start -= 1
    return " ".join([name, *words[start:end]])
