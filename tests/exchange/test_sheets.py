import csv
import io

import pytest
from openpyxl import load_workbook

AWKWARD = ["=1+1", "#N/A", "Zoë Clarke", "Zoë Clarke"]


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_a_hand_is_a_row_with_its_people_and_its_working(hall, desk):
    hall = hall(4, scoring="long")
    hall.score(1, 1, 8, ns_honours=3)
    hall.score(1, 1, 6, hand=2, revoke="ew")
    first, second = rows(desk.get(hall.desk_path + "print/hands.csv"))
    assert list(first.values()) == [
        *("1", "1", "1", "hearts", "", "false"),
        *("Margaret Hughes", "Ann Davies", "Tom Bevan", "Huw Jenkins"),
        *("8", "5", "3", "1", "", "4", "0"),
    ]
    assert [second[name] for name in ("ns_tricks", "revoke", "ns_points")] == ["6", "ew", "3"]


def test_a_doubled_hand_keeps_its_tricks_and_doubles_its_points(hall, desk):
    hall = hall(4, double_hands=[1])
    hall.play(1)
    [row] = rows(desk.get(hall.desk_path + "print/hands.csv"))
    told = [row[name] for name in ("doubled", "ns_tricks", "ns_points", "ns_honours")]
    assert told == ["true", "8", "16", ""]


def test_only_the_pages_csv_has_a_byte_order_mark(hall, desk, api):
    hall = hall(4)
    hall.play(1)
    for name in ("standings.csv", "hands.csv"):
        assert desk.get(f"{hall.desk_path}print/{name}").content.startswith(b"\xef\xbb\xbf")
        assert api.get(f"/api/v1{hall.desk_path}{name}").content.startswith((b"player", b"round"))


def test_csv_runs_no_formula_and_tells_namesakes_apart(hall, desk):
    hall = hall(AWKWARD)
    hall.play(1)
    names = [row["name"] for row in rows(desk.get(hall.desk_path + "print/standings.csv"))]
    assert names == ["'=1+1", "#N/A", "Zoë Clarke (no. 3)", "Zoë Clarke (no. 4)"]


def test_a_workbook_holds_names_as_text_and_scores_as_numbers(hall, api):
    hall = hall([*AWKWARD[:3], "Huw\uffff"])
    hall.play(1)
    book = load_workbook(io.BytesIO(api.get(f"/api/v1{hall.desk_path}results.xlsx").content))
    assert book.sheetnames == ["Standings", "Hands"]
    assert list(book["Standings"].values)[:2] == [
        ("rank", "tied", "card", "name", "total", "wins", "hands"),
        (1, True, 1, "=1+1", 8, 1, 1),
    ]
    assert not {"f", "e"} & {cell.data_type for sheet in book for row in sheet for cell in row}


def test_pairs_have_their_partners_and_margins(hall, desk):
    hall = hall(8, movement="mitchell")
    hall.score(1, 1, 9)
    hall.score(1, 2, 6)
    top = rows(desk.get(hall.desk_path + "print/standings.csv"))[0]
    assert (top["name"], top["partner"], top["margin"]) == ("Margaret Hughes", "Tom Bevan", "1.5")


@pytest.mark.parametrize(
    ("name", "file"), [('St Non’s "Fête"; ../x', "st-nons-fete-x"), ("惠斯特", "whist-drive")]
)
def test_a_files_name_is_safe(hall, desk, name, file):
    response = desk.get(hall(0, start=False, name=name).desk_path + "print/results.xlsx")
    assert response["Content-Disposition"] == f'attachment; filename="{file}-results.xlsx"'
