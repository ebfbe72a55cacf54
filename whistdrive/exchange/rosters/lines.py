"""Accounts for every line of a list: who is on it, or why it is left out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.cells import Rows
from whistdrive.exchange.rosters import asides, headings
from whistdrive.exchange.rosters.layout import Layout, Use, cell, filled_lines
from whistdrive.exchange.rosters.people import (
    is_unnamed,
    names_in,
    note_after,
    people_in,
    without_suffix_cell,
)
from whistdrive.exchange.rosters.vocabulary import (
    GONE,
    NO,
    NO_PARTNER,
    NO_ROLE,
    UNSURE,
    YES,
    among,
    could_be_a_name,
    is_suffix,
    key,
    looks_like_a_person,
    words_of,
)
from whistdrive.rules import limits
from whistdrive.rules.words import Phrase, Words, _

# "No" under one of these says nothing about coming to the drive.
_OTHER_QUESTIONS = among(
    "paid payment check checked member membership note notes comments remarks supper tea lunch"
    " dinner meal party agm meeting future"
)


@dataclass
class Line:
    number: int
    cells: list[str]
    people: list[Newcomer] = field(default_factory=list)
    """Those of a line that is left out are who it would add, if the organiser says so."""
    left_out: Words = ""
    note: Words = ""
    doubts: list[Words] = field(default_factory=list)
    has_partner_column: bool = False

    def doubt(self, message: Phrase, **values: str | int) -> None:
        short = {name: str(value)[:60] for name, value in values.items()}
        self.doubts.append(message.given(line=self.number, **short))


def read_lines(rows: Rows, layout: Layout, roles: Mapping[str, str]) -> list[Line]:
    filled = filled_lines(rows)
    titles = rows[layout.heading - 1] if layout.heading else []
    unremarked = {number: row for number, row in filled.items() if not asides.is_remark(row)}
    title = 0 if layout.heading else asides.title_line(unremarked)
    lines = []
    for number, row in filled.items():
        if not layout.heading or any(map(is_suffix, layout.cells(row, Use.ROLE))):
            row = without_suffix_cell(row)
        line = Line(number, row)
        lines.append(line)
        if number == layout.heading or (titles and _keys(row) == _keys(titles)):
            line.left_out = _("Headings")
            continue
        _read_people(line, layout, roles)
        if number > layout.heading and _heads_another_list(line):
            line.left_out, line.doubts = _("Headings"), []
            message = _("Line %(line)s seems to head another list: “%(text)s”.")
            line.doubt(message, text=next(filter(None, row)))
        elif reason := _aside(row, number == title or number < layout.heading):
            line.left_out, line.doubts = reason, []
            if (
                number == title
                and any(looks_like_a_person(one.name) for one in line.people)
                and "list" in words_of(line.people[0].name)
            ):
                line.doubt(_("Line %(line)s could be a title or a player."))
        else:
            _check(line, titles, roles)
            _read_status(line, layout, titles)
    _question_titles(lines, layout)
    return lines


def _keys(row: list[str]) -> list[str]:
    return [one.casefold() for one in row if one]


def _aside(row: list[str], is_above: bool) -> Words:
    if asides.is_remark(row):
        return _("A remark")
    if asides.is_total(row):
        return _("A total")
    return _("A title") if is_above or asides.is_label(row) else ""


def _read_people(line: Line, layout: Layout, roles: Mapping[str, str]) -> None:
    row = line.cells
    names = names_in(row, layout)
    partner = layout.text(row, Use.PARTNER)
    if key(partner) not in NO_PARTNER and not re.search(r"\b(?:need|please|don.?t)", partner, re.I):
        line.has_partner_column = bool(names)
        names.append(partner)
    for text in names:
        found = people_in(text, roles)
        if len(found) > 1 and any(is_unnamed(one.name) for one in found):
            line.doubt(_("Line %(line)s brings somebody with no name: “%(text)s”."), text=text)
            found = [one for one in found if key(one.name)]
        elif len(found) > 2:
            line.doubt(_("Line %(line)s seems to name more than two people."))
        elif len(found) == 2:
            found[1] = found[1]._replace(with_previous=True)
        line.people += found
    if any(len(one.name) > limits.NAME_LENGTH for one in line.people):
        message = _("The name on line %(line)s is over %(most)s characters long.")
        line.doubt(message, most=limits.NAME_LENGTH)
        line.people, line.left_out = [], _("Too long for a name")
    if line.has_partner_column and len(line.people) > 2:
        line.doubt(_("Line %(line)s seems to name more than two people."))
    line.has_partner_column &= len(line.people) == 2
    if line.has_partner_column:
        line.people[1] = line.people[1]._replace(with_previous=True)
    _read_roles(line, layout.cells(row, Use.ROLE), roles)
    if line.people and (card := layout.text(row, Use.CARD)):
        if card.isdecimal() and 0 < int(card) <= limits.PLAYERS:
            line.people[0] = line.people[0]._replace(number=int(card))
        else:
            line.doubt(_("Line %(line)s has “%(card)s”, which is no card’s number."), card=card)


def _read_roles(line: Line, said: list[str], roles: Mapping[str, str]) -> None:
    if len(said) == 1 and len(line.people) == 2:
        said = re.split(r"[/&+,]| and ", said[0]) if key(said[0]) not in NO_ROLE else []
        if len(said) == 1 and not line.has_partner_column:
            line.note = _("One role for two people, so neither takes it")
            return
    for at, (person, role) in enumerate(zip(line.people, said, strict=False)):
        if key(role) in roles:
            line.people[at] = person._replace(role=person.role or roles[key(role)])
        elif key(role) not in NO_ROLE or any(map(str.isdigit, role)):
            line.doubt(_("Line %(line)s has the role “%(role)s”, which is not known."), role=role)


def _check(line: Line, titles: list[str], roles: Mapping[str, str]) -> None:
    row, names = line.cells, [key(one.name) for one in line.people]
    if titles and any(row[len(titles) :]):
        line.doubt(_("Line %(line)s has more columns than the heading."))
    if line.left_out:
        return
    if not names or names == ["anonymous"]:
        line.left_out = _("No name")
        if any(could_be_a_name(one) or key(one) in roles or "@" in one for one in row) or names:
            line.doubt(_("Line %(line)s has no name in the column of names."))


def _heads_another_list(line: Line) -> bool:
    is_headed = any(
        headings.plain_use(one.name) == Use.NAME and re.search(r"names?$", one.name, re.I)
        for one in line.people
    )
    return is_headed or asides.is_section(line.cells)


def _read_status(line: Line, layout: Layout, titles: list[str]) -> None:
    answers = [(cell(titles, at), cell(line.cells, at)) for at in layout.columns(Use.STATUS)]
    for at, person in enumerate(line.people):
        name, note = note_after(person.name)
        if key(note) in GONE and len(line.people) == 1:
            line.people[at] = person._replace(name=name)
            answers.append(("", note))
        elif key(note) in GONE or UNSURE.search(note):
            line.doubt(_("Line %(line)s says “%(said)s”. Are they coming?"), said=note)
    for title, said in answers:
        if _has_gone(title, said):
            answer = f"{title} {said}" if len(key(said)) < 5 else said
            line.left_out, line.doubts = _("Not coming: “%(said)s”", said=answer.strip()), []
            return
        if UNSURE.search(said) and not re.match(r"not (?:refund|cancel)", said, re.IGNORECASE):
            line.doubt(_("Line %(line)s says “%(said)s”. Are they coming?"), said=said)


def _has_gone(title: str, said: str) -> bool:
    asked, words = set(words_of(title)), words_of(said)
    if key(said) in GONE or GONE.intersection(words[:1]):
        return True
    if asked & GONE:
        return key(said) in YES
    if asked & _OTHER_QUESTIONS:
        return False
    is_sorry = re.search(r"\b(?:can.?t|cannot|won.?t|unable)\b(?! wait)", said, re.IGNORECASE)
    is_no = key(said) in NO or bool(re.match(r"no ?[,.!-]|no (?:i|thank|sorry)", said, re.I))
    return is_no or (bool(is_sorry) and words[0] not in YES)


def _question_titles(lines: list[Line], layout: Layout) -> None:
    """Sorting a sheet can carry its headings down among the names."""
    above = [
        line
        for line in lines
        if line.number < layout.heading
        and not asides.is_remark(line.cells)
        and any(looks_like_a_person(one.name) for one in line.people)
    ]
    below = [line for line in lines if line.number > layout.heading and line.people]
    if not above:
        return
    heading = next(line for line in lines if line.number == layout.heading)
    order = [key("".join(line.cells)) for line in (*above, heading, *below)]
    is_sorted = order == sorted(order) and len(below) > 1
    shapes = {tuple(map(bool, line.cells)) for line in below}
    for line in above:
        has_role = any(one.role for one in line.people)
        is_alike = tuple(map(bool, line.cells)) in shapes
        is_wide = sum(map(bool, line.cells)) > 1 and not line.cells[0].endswith(":")
        if has_role or (is_alike and (is_wide or is_sorted or len(above) > 1)):
            line.doubt(_("Line %(line)s is above the headings, but looks like a player."))
