"""From a file or pasted text to rows of cells."""

import codecs
import csv
import io
import re
import warnings
import zipfile

from whistdrive.rules import limits
from whistdrive.rules.names import tidy
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import Words, _

Rows = list[list[str]]

SEPARATORS = "\t;,"  # never a space, which sniffers will happily split names on
MOST_ROWS = 5 * limits.PLAYERS
MOST_COLUMNS = 60
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def unreadable(message: Words) -> Impossible:
    return Impossible("file", message)


def sheets_of_file(data: bytes) -> dict[str, Rows]:
    if len(data) > limits.UPLOAD_BYTES:
        raise unreadable(_("That file is too large to be a list of players."))
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    return {"": cells_of_text(_decoded(data))}


def cells_of_text(text: str) -> Rows:
    lines = text.lstrip("\ufeff").rstrip("\x1a").splitlines()
    if len(lines) > MOST_ROWS:
        raise unreadable(_("A drive takes %(most)s players at most.", most=limits.PLAYERS))
    if lines and (stated := re.fullmatch(r'"?sep=(.)"?\W*', lines[0], re.IGNORECASE)):
        separator, lines[0] = stated[1], ""
    else:
        separator = max(SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    try:
        rows = list(
            csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
        )
    except (csv.Error, ValueError):
        raise unreadable(_("That could not be read as a list of names.")) from None
    if len(rows) < len(lines) and sum(line.count('"') for line in lines) % 2:
        raise unreadable(_("A quotation mark is opened and never closed, so lines run together."))
    return [[tidy(cell) for cell in row[:MOST_COLUMNS]] for row in rows]


def _decoded(data: bytes) -> str:
    marked = [encoding for mark, encoding in MARKS if data.startswith(mark)]
    for encoding in marked[:1] or ("utf-8", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not re.search(r"[\x00-\x08]|\A%PDF|\A\{\\rtf", text):
            return text
    raise unreadable(
        _("That file is not plain text or an xlsx workbook. Save the list as CSV or xlsx.")
    )


def _workbook(data: bytes) -> dict[str, Rows]:
    import openpyxl  # slow to load, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.UNPACKED_BYTES:
                raise unreadable(_("That workbook is too large to be a list of players."))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {
                sheet.title: [
                    [tidy("" if cell is None else str(cell)) for cell in row]
                    for row in sheet.iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS, values_only=True)
                ]
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
    except Impossible:
        raise
    except Exception:  # a damaged workbook can raise almost anything
        raise unreadable(
            _("That file is damaged, or is not an xlsx workbook. Save the list as CSV or xlsx.")
        ) from None
    return {title: rows for title, rows in sheets.items() if any(map(any, rows))}
