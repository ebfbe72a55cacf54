"""From any bytes to rows whose every value fits its field, or else a plain refusal.

Rows are judged as they are met, so a file is read no further than its first fault.
"""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any, NamedTuple, cast

from django.core.files import File
from django.db import models

from whistdrive.drives.models import Action, Player, Seat, Sitting
from whistdrive.exchange.drivefile import layout
from whistdrive.exchange.drivefile import shapes as s
from whistdrive.exchange.drivefile.faults import damaged, misfit, not_ours, unknown, unreadable
from whistdrive.exchange.drivefile.layout import DRIVE, PARTS, Part
from whistdrive.exchange.drivefile.rows import Row, RowReader
from whistdrive.exchange.drivefile.scanning import NotJson, Scanner, TooLong
from whistdrive.rules import limits
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import _

Counts = dict[type[models.Model], int]

NAMED = {part.name: part for part in PARTS}
MOST_ROWS: Counts = {
    Player: limits.PLAYERS,
    Sitting: limits.PLAYERS // 4 * limits.ROUNDS,
    Seat: limits.PLAYERS * limits.ROUNDS,
}
# Real files spend over 50 bytes on each list or object, and over 10 on each comma.
BYTES_A_BRACKET, BYTES_A_COMMA = 50, 10


class Contents(NamedTuple):
    rows: dict[type[models.Model], list[Row]]
    erased: dict[int, str]
    """Each one's key, if the file has it, by their place among the players."""


def uploaded(file: "File[Any]") -> bytes:
    """The command line has no such limit: whoever runs it owns the computer."""
    content: bytes = file.read()
    size = brackets = commas = 0
    with _unpacked(content) as stream:
        while piece := stream.read(2**20):
            size += len(piece)
            brackets += piece.count(b"{") + piece.count(b"[")
            commas += piece.count(b",")
            weight = max(size, brackets * BYTES_A_BRACKET, commas * BYTES_A_COMMA)
            if weight > limits.DRIVE_FILE_UNPACKED_BYTES:
                message = _(
                    "That drive is too large to upload. Use the command “whistdrive import”."
                )
                raise Impossible("file", message)
    return content


def read(content: bytes) -> Contents:
    with _unpacked(content) as stream:
        encoding = json.detect_encoding(stream.read(4))  # as json.loads would
        stream.seek(0)
        whole = _whole(Scanner(io.TextIOWrapper(stream, encoding, newline="")))
    rows = {part.model: whole.get(part.name, []) for part in PARTS}
    counts = {model: len(its) for model, its in rows.items()}
    erased = whole.get("erased", [])
    if not s.several(s.whole(1, counts[Player]), limits.PLAYERS)(erased):
        raise unreadable("erased")
    keys = whole.get("erased_keys", [""] * len(erased))
    if not s.several(s.text(limits.NAME_LENGTH), len(erased), len(erased))(keys):
        raise unreadable("erased_keys")
    for part in PARTS:
        _check_places(part, rows[part.model], counts)
    for place, action in enumerate(rows[Action], 1):
        if not all(_is_in_the_file(key, one, counts) for key, one in action["about"].items()):
            raise misfit("history", place, "about")
    return Contents(rows, dict(zip(erased, keys, strict=True)))


@contextmanager
def _unpacked(content: bytes) -> Iterator[IO[bytes]]:
    stream, is_packed = io.BytesIO(content), content.startswith(b"\x1f\x8b")
    try:
        yield cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if is_packed else stream
    except (OSError, EOFError, zlib.error):
        raise damaged(_("It cannot be unpacked.")) from None


def _whole(scanner: Scanner) -> dict[str, Any]:
    """Its parts may come in any order, as an editor can sort them."""
    whole: dict[str, Any] = {}
    try:
        for name in scanner.names():
            if name not in (*NAMED, "format", "version", "erased", "erased_keys"):
                raise unknown(name) if whole else not_ours()
            if name in whole:
                raise unreadable(name)
            whole[name] = _rows(scanner, NAMED[name]) if name in NAMED else scanner.value()
            _check_heading(name, whole[name])
        if scanner.peek():
            raise NotJson
    except (NotJson, UnicodeError) as error:
        if not whole:
            raise not_ours() from None
        if isinstance(error, TooLong):
            raise unreadable(name) from None
        raise damaged(_("It may have been cut short.")) from None
    for name in ("format", "version", DRIVE.name):
        if name not in whole:
            raise not_ours() if name == "format" else unreadable(name)
    return whole


def _check_heading(name: str, value: Any) -> None:
    if name == "format" and value != layout.FORMAT:
        raise not_ours()
    if name == "version" and not s.whole(1, 10**6)(value):
        raise unreadable(name)
    if name == "version" and value > layout.VERSION:
        message = _(
            "That file is in format %(theirs)s, and this Whistdrive reads up to format %(ours)s."
            " Upgrade it first."
        )
        raise Impossible("file", message.given(theirs=value, ours=layout.VERSION))


def _rows(scanner: Scanner, part: Part) -> list[Row]:
    reader, most = RowReader(part), MOST_ROWS.get(part.model)
    if part is DRIVE:
        return [reader.read(1, scanner.value())]
    if scanner.peek() not in ("[", ""):
        raise unreadable(part.name)
    rows = []
    for place, row in enumerate(scanner.items(), 1):
        if most and place > most:
            fault = _("A drive has %(most)s %(part)s at most.", most=most, part=part.name)
            raise damaged(fault)
        rows.append(reader.read(place, row))
    return rows


def _check_places(part: Part, rows: list[Row], counts: Counts) -> None:
    for name, model in part.pointers.items():
        count = counts[model]
        for place, row in enumerate(rows, 1):
            if (row[name] or 0) > count:
                raise misfit(part.name, place, name)


def _is_in_the_file(name: str, value: Any, counts: Counts) -> bool:
    if name in layout.ABOUT_ROWS:
        return s.whole(0, counts[layout.ABOUT_ROWS[name]])(value)
    if name in layout.ABOUT_LISTS:
        return s.several(s.whole(0, counts[layout.ABOUT_LISTS[name]]), limits.PLAYERS)(value)
    return True
