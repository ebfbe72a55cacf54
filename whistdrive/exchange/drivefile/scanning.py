"""Walking through a JSON text a value at a time, so that no file is ever in memory whole."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

STEP = 500_000  # characters
# The largest row is a drive with its plan, which an editor may have set out a number to a line.
MOST_CHARACTERS, MOST_VALUES = 20_000_000, 700_000

_SPACE = re.compile(r"[ \t\r\n]*")
_decode = json.JSONDecoder().raw_decode


class NotJson(Exception):
    pass


class TooLong(NotJson):
    pass


class Scanner:
    def __init__(self, text: IO[str]) -> None:
        self._text, self._held, self._at = text, "", 0

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            if space := _SPACE.match(self._held, self._at):
                self._at = space.end()
            if self._at < len(self._held) or not self._read_more():
                return self._held[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _decode(self._held, self._at)
            except (ValueError, RecursionError):
                if not self._read_more():
                    raise NotJson from None
            else:
                if end < len(self._held) or not self._read_more():  # a number may go on
                    self._at = end
                    return value

    def items(self) -> Iterator[Any]:
        for _item in self._members("[", "]"):
            yield self.value()

    def names(self) -> Iterator[str]:
        """Of an object. The caller reads each one's value."""
        for _member in self._members("{", "}"):
            if self.peek() != '"':
                raise NotJson
            name = self.value()
            self._take(":")
            yield name

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() == closing:
            self._take(closing)
            return
        yield
        while self._take("," + closing) == ",":
            yield

    def _take(self, expected: str) -> str:
        found = self.peek()
        if not found or found not in expected:
            raise NotJson
        self._at += 1
        return found

    def _read_more(self) -> bool:
        """Doubles what is held, since a long value is parsed afresh each time."""
        pieces = [self._held[self._at :]]
        size, values = len(pieces[0]), _most_values(pieces[0])
        if values > MOST_VALUES or size > MOST_CHARACTERS:
            raise TooLong
        enough = min(2 * size, MOST_CHARACTERS)
        while size <= enough and values <= MOST_VALUES and (piece := self._text.read(STEP)):
            pieces.append(piece)
            size, values = size + len(piece), values + _most_values(piece)
        if len(pieces) > 1:
            self._held, self._at = "".join(pieces), 0
        return len(pieces) > 1


def _most_values(text: str) -> int:
    return sum(map(text.count, ",[{"))
