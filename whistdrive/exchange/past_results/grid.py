"""One sheet's cells, with the words for its places and what its headings say."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from whistdrive.exchange.cells import Rows
from whistdrive.exchange.past_results.dates import date_in
from whistdrive.exchange.past_results.scores import says_absent, score_in
from whistdrive.rules.words import Words, _

_SUMS = """total totals subtotal tot sum aggregate average averages av avg ave mean median count
    players present attendance attended tables winner winners winning highest lowest maximum minimum
    booby score scores tricks points pts hands drives played playing checksum raffle takings number
    position pos rank"""
_ALSO_NAMES = """max min high low top best place check money weeks week nights night season weekly
    grand running overall no of the per for to date so far ladies gents"""
SUMS, ALSO_NAMES = set(_SUMS.split()), set(_ALSO_NAMES.split())
FIRST_NAME = re.compile(r"(first|fore|given|christian)[ _]?names?|first|initials?", re.IGNORECASE)
SURNAME = re.compile(r"surname|(last|family|second)[ _]?name|last", re.IGNORECASE)
NAME = re.compile(r"((full|players?|members?)(['’]s)?[ _])?names?:?|players?|members?|who", re.I)


def is_a_sum(text: str) -> bool:
    """Such as "Total" or "No. of players"; and "Club average" or "Edna Voss Total"."""
    if _words(text) & {"total", "totals", "subtotal", "average", "averages"}:
        return True
    return may_be_a_sum(text) and not _words(text) <= ALSO_NAMES


def may_be_a_sum(text: str) -> bool:
    """Also such as "Max" or "Best 10", which could be somebody's name."""
    return bool(words := _words(text)) and words <= SUMS | ALSO_NAMES


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", text.casefold()))


def is_wording(cell: str) -> bool:
    is_a_value = says_absent(cell) or date_in(cell) or score_in(cell) is not None
    return any(map(str.isalpha, cell)) and not is_a_value


class Grid:
    def __init__(self, rows: Rows, title: str = "") -> None:
        """`title` is given only where there are several sheets to tell apart."""
        self.rows, self.title = rows, title
        self.columns = sorted({at for row in rows for at, cell in enumerate(row) if cell})

    @cached_property
    def uses(self) -> Counter[tuple[int, str]]:
        """How often each column holds each text."""
        return Counter(cell for row in self.rows for cell in enumerate(row))

    def at(self, row: int | None, column: int) -> str:
        cells = [] if row is None else self.rows[row]
        return cells[column] if column < len(cells) else ""

    def filled(self, rows: Iterable[int]) -> list[int]:
        return [row for row in rows if any(self.rows[row])]

    def text(self, row: int) -> str:
        return ", ".join(filter(None, self.rows[row]))

    def place(self, row: int | None = None, column: int | None = None) -> Words:
        parts = [_("sheet “%(title)s”", title=self.title)] if self.title else []
        if row is not None:
            parts.append(_("line %(number)s", number=row + 1))
        if column is not None:
            parts.append(_("column %(letter)s", letter=letter(column)))
        return ", ".join(map(str, parts))

    def name_columns(
        self, headings: Sequence[int], body: Sequence[int], among: Sequence[int]
    ) -> list[int]:
        """The one with the names, or the two with their parts. Failing a heading, the wordiest."""
        words = {at: {c for row in body if is_wording(c := self.at(row, at))} for at in among}
        among = [at for at in among if words[at]]

        def headed(kind: re.Pattern[str]) -> list[int]:
            return [at for at in among if any(kind.fullmatch(self.at(r, at)) for r in headings)][:1]

        first, surname, whole = headed(FIRST_NAME), headed(SURNAME), headed(NAME)
        if first and (surname or whole):
            return first + (surname or whole)
        if whole and surname and not any(" " in name for name in words[whole[0]]):
            return whole + surname
        best = whole or sorted(among, key=lambda at: -len(words[at]))[:1]
        if not best or any(" " in name for name in words[best[0]] if not is_a_sum(name)):
            return best
        beside = [at for at in among if abs(at - best[0]) == 1 and max(map(len, words[at])) > 2]
        unheaded = [at for at in beside if not any(self.at(row, at) for row in headings[:1])]
        return sorted(best + unheaded[:1])

    def name(self, row: int, columns: Sequence[int]) -> str:
        name = " ".join(filter(None, (self.at(row, at) for at in columns)))
        name = re.sub(r"^\d{1,3}(?:[.)=] ?| )(?=\D)", "", name)  # their place in the list
        return name if any(map(str.isalpha, name)) else ""


def letter(column: int) -> str:
    """As a spreadsheet heads it."""
    before, last = divmod(column, 26)
    return (letter(before - 1) if before else "") + chr(ord("A") + last)
