import io
import random

import openpyxl
import pytest

from tests import cases
from whistdrive.exchange.cells import cells_of_text, sheets_of_file
from whistdrive.rules.refusals import Impossible

BOOKS = cases.FOLDER / "workbooks"


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_workbook_keeps_its_lines_columns_dates_and_numbers(kind):
    assert sheets_of_file((BOOKS / f"scores.{kind}").read_bytes()) == {
        "Autumn": [
            [],
            ["", "Name", "2026-10-02"],
            ["", "Siân Morgan", "171"],
            [],
            ["", "Tom Bevan", "149.5"],
        ]
    }


def test_a_cell_in_the_far_corner_is_refused_and_the_site_lives():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1048576"] = "Ann", "x"
    book.save(file)
    for data in (file.getvalue(), (BOOKS / "far-corner.xls").read_bytes()):
        with pytest.raises(Impossible, match=r"too large|5000 lines"):
            sheets_of_file(data)


def test_a_cell_of_two_lines_does_not_shift_the_lines_below():
    assert cells_of_text('Ann,"1 High St\nBala"\nTom,') == [
        ["Ann", "1 High St Bala"],
        [],
        ["Tom", ""],
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_short_lists_keep_their_accents(encoding):
    names = ["Siân", "Zoë Orr", "O’Brien", "José", "Jörg Käser", "Éva", "Søren", "£3", "Ann", "Þór"]
    chance = random.Random(1)
    for _ in range(100):
        some = chance.choices(names, k=chance.randint(1, 6))
        assert sheets_of_file("\n".join(some).encode(encoding)) == {"": [[one] for one in some]}


def test_any_other_encoding_is_named():
    assert sheets_of_file("Noémie".encode("mac_roman"), "mac_roman") == {"": [["Noémie"]]}


@pytest.mark.parametrize("encoding", ["klingon", "hex", "punycode", "a\0", "utf-8"])
def test_an_encoding_that_will_not_do_is_refused(encoding):
    with pytest.raises(Impossible, match=r"no encoding called|not written in utf-8"):
        sheets_of_file(b"No\x8emie", encoding)


def test_a_web_page_is_refused_but_a_name_in_brackets_is_only_text():
    with pytest.raises(Impossible, match="not plain text"):
        sheets_of_file(b"<HTML><table><tr><td>Ann")
    assert sheets_of_file(b"<b>Ann</b>") == {"": [["<b>Ann</b>"]]}
