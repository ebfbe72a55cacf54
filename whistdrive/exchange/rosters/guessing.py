"""The first guess at what each column holds, from its heading and from what is in it."""

import re
from collections.abc import Callable, Mapping

from whistdrive.exchange.cells import Rows
from whistdrive.exchange.rosters import asides, headings
from whistdrive.exchange.rosters.layout import Layout, Use, cell, filled_lines
from whistdrive.exchange.rosters.people import without_suffix_cell
from whistdrive.exchange.rosters.vocabulary import (
    GONE,
    NO,
    NO_ROLE,
    PARTICLES,
    YES,
    could_be_a_name,
    is_initials,
    is_title,
    key,
    words_of,
)
from whistdrive.rules import limits
from whistdrive.rules.words import Words, _

Lines = dict[int, list[str]]
NAMING = {Use.NAME, Use.FIRST, Use.SURNAME}
PLACES = {"village", "town", "city", "county", "club", "team"}
ROLE_LETTERS = ({"l", "g"}, {"f", "m"}, {"w", "m"}, {"l", "m"}, {"l", "g", "f", "m"})


def guess(rows: Rows, heading: int, roles: Mapping[str, str]) -> Layout:
    lines = {
        number: row if heading else without_suffix_cell(row)
        for number, row in filled_lines(rows).items()
        if number > heading
        and not (asides.is_remark(row) or asides.is_total(row) or asides.is_label(row))
        and not asides.is_section(row)
        and not (heading and row == rows[heading - 1])
    }
    if not heading:
        lines.pop(asides.title_line(lines), None)
    columns: Rows = [[] for _column in range(max(map(len, rows), default=0))]
    for row in lines.values():
        for column, text in enumerate(row):
            if text:
                columns[column].append(text)
    uses: list[Use] = []
    if heading:
        uses, doubts = _by_headings(rows[heading - 1], columns, lines)
    if not NAMING.intersection(uses):
        uses, doubts = _by_contents(columns, lines, roles, uses or [Use.IGNORE] * len(columns))
    return Layout(heading, tuple(uses), tuple(doubts))


def _most(cells: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(one)) for one in cells) > len(cells)


def _says_who_has_gone(cells: list[str]) -> bool:
    return any(key(one) in GONE for one in cells)


def _by_headings(row: list[str], columns: Rows, lines: Lines) -> tuple[list[Use], list[Words]]:
    titles = [cell(row, column) for column in range(len(columns))]
    uses = [_borne_out(title, cells) for title, cells in zip(titles, columns, strict=True)]
    _mark_second_players(titles, uses)
    doubts = _keep_one_name(titles, uses, columns)
    full, first, last = (_all_of(use, uses) for use in (Use.NAME, Use.FIRST, Use.SURNAME))
    if full and last and not first and key(titles[full[0]]) == "fullname":
        uses[last[0]] = Use.IGNORE
    elif full and first and not last:
        pairs = [(cell(one, full[0]), cell(one, first[0])) for one in lines.values()]
        surnames = [name for name, given in pairs if given not in name and " " not in name]
        is_surname = 2 * len(surnames) > len(pairs)
        uses[full[0] if is_surname else first[0]] = Use.SURNAME if is_surname else Use.IGNORE
    elif last and not first and not full and Use.INITIALS not in uses:
        doubts += _unplaced_names(titles, uses, columns, last[0])
    for column in _all_of(Use.INITIALS, uses) if full else []:
        if all(cell(one, column)[:1] in cell(one, full[0])[:1] for one in lines.values()):
            uses[column] = Use.IGNORE  # of the name, which is therefore no surname
    if Use.PARTNER not in uses:
        for column in sorted(_all_of(Use.ROLE, uses), key=lambda at: _rank(titles[at]))[1:]:
            uses[column] = Use.IGNORE
    return uses, doubts


def _all_of(use: Use, uses: list[Use]) -> list[int]:
    return [column for column, one in enumerate(uses) if one == use]


def _rank(title: str) -> tuple[bool, bool, bool]:
    """A buyer need not be a player, and "Player" or "Member" beside "Name" is seldom the name."""
    is_a_buyer = bool(headings.BUYERS.intersection(words_of(title)))
    return is_a_buyer, not headings.plain_use(title), "name" not in key(title)


def _mark_second_players(titles: list[str], uses: list[Use]) -> None:
    """As in "Player 1, Player 2" and "Name, Guest"."""
    naming = {at: titles[at] for at, use in enumerate(uses) if use in NAMING}
    has_a_host = any("guest" not in key(one) and not _rank(one)[0] for one in naming.values())
    has_a_first = any("2" not in one for one in naming.values())
    for column, title in naming.items():
        if (has_a_first and re.search(r"(?<!\d)2\b", title)) or (
            has_a_host and "guest" in key(title)
        ):
            uses[column] = Use.PARTNER


def _keep_one_name(titles: list[str], uses: list[Use], columns: Rows) -> list[Words]:
    ranks = list(map(_rank, titles))
    best = min((ranks[at][:2] for at, use in enumerate(uses) if use in NAMING), default=None)
    message = _("More than one column is headed as the name: “%(one)s” and “%(other)s”.")
    doubts: list[Words] = []
    for use in (Use.NAME, Use.FIRST, Use.SURNAME):
        found = sorted(_all_of(use, uses), key=ranks.__getitem__)
        for column in found:
            is_outranked = (use == Use.NAME or ranks[column][0]) and ranks[column][:2] != best
            if column != found[0] or is_outranked:
                uses[column] = Use.IGNORE
            is_a_rival = ranks[column] == ranks[found[0]] or "your" in words_of(titles[column])
            if is_a_rival and columns[column] != columns[found[0]]:
                doubts.append(message.given(one=titles[found[0]][:60], other=titles[column][:60]))
    return doubts


def _unplaced_names(titles: list[str], uses: list[Use], columns: Rows, last: int) -> list[Words]:
    """Surnames seldom stand alone, so the rest of the name may be next to them."""
    for column in (last - 1, last + 1):
        is_free = 0 <= column < len(uses) and uses[column] == Use.IGNORE
        is_free = is_free and key(titles[column]) not in headings.OTHERS | PLACES
        if is_free and _most(columns[column], lambda one: one.isalpha() and could_be_a_name(one)):
            uses[column] = Use.FIRST
            message = _("It is not clear whether the column “%(title)s” holds first names.")
            return [message.given(title=titles[column][:60])]
    return []


def _borne_out(title: str, cells: list[str]) -> Use:
    use = headings.use_of(title)
    if use in NAMING or use == Use.PARTNER:
        fits = any(map(could_be_a_name, cells))
        is_certain = "name" in key(title) and headings.plain_use(title)
        is_initial = is_certain and any(map(is_initials, cells))
        if use == Use.NAME and "name" not in key(title):
            fits = fits and not _most(cells, lambda one: re.fullmatch(r"\S*\d\S*", one))
        return use if use and (fits or is_initial) else Use.IGNORE
    if cells and all(set(words_of(one)) <= PARTICLES and key(one) for one in cells):
        return Use.PREFIX if use or any(one.islower() for one in cells) else Use.IGNORE
    if use == Use.CARD:
        fits = all(one.isdecimal() and 0 < int(one) <= limits.PLAYERS for one in cells)
        return use if fits and len(set(cells)) == len(cells) else Use.IGNORE
    if use == Use.TITLE:
        return use if any(is_title(one.split()[0]) for one in cells) else Use.IGNORE
    return use or (Use.STATUS if _says_who_has_gone(cells) else Use.IGNORE)


def _by_contents(
    columns: Rows, lines: Lines, roles: Mapping[str, str], uses: list[Use]
) -> tuple[list[Use], list[Words]]:
    names: list[int] = []
    doubts: list[Words] = []
    free = [column for column, cells in enumerate(columns) if cells and uses[column] == Use.IGNORE]
    wordy = [
        one for one in free if _most(columns[one], lambda t: len(t) > 2 and could_be_a_name(t))
    ]
    are_bare = any(_most(columns[one], lambda text: len(words_of(text)) == 1) for one in wordy)
    for column in free:
        cells = columns[column]
        keys = set(map(key, cells))
        are_letters = are_bare and _most(cells, is_initials)
        are_dotted = are_letters and _most(cells, lambda one: "." in one)
        are_roles = _most(cells, lambda one: key(one) in roles)
        if are_dotted or (are_letters and not any(keys <= s for s in (*ROLE_LETTERS, YES | NO))):
            uses[column] = Use.INITIALS
            if keys <= roles.keys() and any(keys <= one for one in ROLE_LETTERS):
                message = _("It is not clear whether column %(number)s holds initials or roles.")
                doubts.append(message.given(number=column + 1))
        elif are_roles or (names and any(len(one) > 1 and one in roles for one in keys)):
            is_first = Use.ROLE not in uses or len(names) > 1
            uses[column] = Use.ROLE if is_first else Use.IGNORE
        elif len(wordy) > 1 - (column not in wordy) and all(map(is_title, cells)):
            uses[column] = Use.TITLE
        elif names and _says_who_has_gone(cells):
            uses[column] = Use.STATUS
        elif names and keys <= NO_ROLE:
            continue
        elif names and all(one.islower() and set(one.split()) <= PARTICLES for one in cells):
            uses[column] = Use.PREFIX
        elif _most(
            cells, lambda one: could_be_a_name(one) and not re.match(r"[\d/:. T-]+\w?$", one)
        ):
            names.append(column)
    if len(names) == 1:
        uses[names[0]] = Use.SURNAME if Use.INITIALS in uses else Use.NAME
    elif names:
        one, other = names[:2]
        are_parts = _most(columns[one], lambda text: " " not in text)
        uses[one], uses[other] = (Use.FIRST, Use.SURNAME) if are_parts else (Use.NAME, Use.PARTNER)
        if len(lines) == 1 and len(names) > 2:  # everybody on one line
            uses = [Use.NAME if column in names else use for column, use in enumerate(uses)]
        number, row = next(line for line in lines.items() if cell(line[1], other))
        doubts.append(
            _(
                "Line %(line)s has both “%(one)s” and “%(other)s”, and it is not clear which is"
                " the name. Headings would settle it: First name, Surname, Partner.",
                line=number,
                one=cell(row, one)[:40],
                other=cell(row, other)[:40],
            )
        )
    return uses, doubts
