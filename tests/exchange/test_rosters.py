import io
from functools import partial

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import cases
from whistdrive.drives.models import Drive
from whistdrive.exchange import rosters
from whistdrive.rules.refusals import Impossible

read_file = partial(rosters.read_file, drive=Drive())
read_text = partial(rosters.read_text, drive=Drive())
CLEAN = cases.rows("rosters/clean.csv")
FILES = sorted((cases.FOLDER / "rosters").iterdir())


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_list_reads_the_same_however_it_was_saved(path):
    people = read_file(path.read_bytes())
    assert [one.name for one in people] == [row["Name"] for row in CLEAN]
    roles = [""] * 8 if path.name.startswith("pasted") else [row["Role"] for row in CLEAN]
    assert [one.role for one in people] == roles


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_the_api_takes_a_list_however_it_was_saved(path, hall, api):
    route = f"/api/v1/drives/{hall(0, start=False).id}/players/import/"
    added = api.post(route, {"file": io.BytesIO(path.read_bytes())}, format="multipart").json()
    assert [one["name"] for one in added] == [row["Name"] for row in CLEAN]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Davies, lady\nTom Bevan",
        "• Ann Davies (L)\r• Tom Bevan",
        "Ｎａｍｅ,Ｒｏｌｅ\nAnn Davies,ｌａｄｙ\nTom Bevan,",
        "sep=|\nName|Role\nAnn Davies|lady\nTom Bevan|",
        "Harvest Whist Drive\n\n1) Ann Davies - lady\n2) Tom Bevan\n",
        "Surname\tForename\tM/F\nDavies\tAnn\tF\nBevan\tTom\t\nTotal\t2",
        "1,Ann Davies,F,ann@example.org,£3\n2,Tom Bevan,,,£3",
    ],
)
def test_lists_as_people_type_them(text):
    assert [one[:2] for one in read_text(text)] == [("Ann Davies", "lady"), ("Tom Bevan", "")]


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "no names"),
        (b"Name,Role\n", "no names"),
        (b"Davies, Ann\nBevan, Tom", "Line 1 has both “Davies” and “Ann”"),
        (b"Ann Davies\nTom Bevan\nJean Price\nRaj Patel, Huw Rees", "Line 4 has both"),
        (b"Name,Role\nAnn,lady\n,gent", "Line 3 has no name"),
        (b'Name\n"Ann\nTom\nJean', "quotation mark"),
        (b"Ann\n" + b"x" * 101, "line 2 is over 100"),
        (b"%PDF-1.7 and so on", "not plain text"),
        (b"PK\x03\x04broken", "damaged"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_cause(data, says):
    with pytest.raises(Impossible, match=says):
        read_file(data)


@given(st.binary(max_size=200) | st.text('Name,;\t"\n\r 1.é(L)', max_size=60).map(str.encode))
def test_any_bytes_give_names_or_a_plain_refusal(data):
    try:
        people = read_file(data)
    except Impossible:
        return
    assert all(0 < len(one.name) <= 100 for one in people)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for cell in cells:
            sheet.append([cell])
    book.save(file)
    return file.getvalue()


def test_of_several_sheets_the_one_headed_with_names_is_read():
    [only] = read_file(workbook(Notes=["Bring milk"], Door=["Name", "Ann Davies"]))
    assert only.name == "Ann Davies"
    with pytest.raises(Impossible, match=r"several sheets \(May, June\)"):
        read_file(workbook(May=["Name", "Ann Davies"], June=["Name", "Tom Bevan"]))


def test_a_halls_own_names_for_the_roles_are_understood():
    people = rosters.read_text("Ann, Red\nTom, black", Drive(lady_name="red", gent_name="Black"))
    assert [one.role for one in people] == ["lady", "gent"]


def test_where_pairs_are_fixed_two_names_on_a_line_are_a_pair():
    people = rosters.read_text("Ann Rees & Tom Bevan\nJean", Drive(movement="partners"))
    assert [(one.name, one.with_previous) for one in people] == [
        ("Ann Rees", False),
        ("Tom Bevan", True),
        ("Jean", False),
    ]
