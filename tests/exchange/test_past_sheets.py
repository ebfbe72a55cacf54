"""Reading a sheet of past results, before any club is consulted."""

import re
from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.past import SO_FAR, sheet
from whistdrive.exchange.cells import sheets_of_file
from whistdrive.exchange.past_results import dates, layouts
from whistdrive.exchange.past_results.people import people_in
from whistdrive.rules.refusals import Impossible

TODAY = date(2026, 12, 25)
TWO_WEEKS = {
    "Edna Voss": {"2026-10-02": 171, "2026-10-09": 158},
    "Hugh Pratt": {"2026-10-09": Decimal("149.5")},
}


def findings(text):
    return layouts.read(text if isinstance(text, dict) else sheets_of_file(sheet(text)))


def scores(text, **answers):
    found = findings(text)
    years = dates.years_in(found.title)
    days = dates.settle(found.dates, today=TODAY, title_years=years, **answers)
    return {
        one.name: {day.isoformat(): score.points for day, score in one.scores.items()}
        for one in people_in(found, days)
    }


def days(*headings, title="", **answers):
    text = f"{title}\nName\t" + "\t".join(headings) + "\nEdna Voss" + "\t150" * len(headings)
    return list(scores(text, **answers)["Edna Voss"])


def test_every_line_and_column_that_is_not_a_score_is_accounted_for():
    found = findings(SO_FAR)
    assert [one.where for one in found.left_out] == ["line 1", "line 9", "column E"]
    assert (found.warnings, found.doubts) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        "Name,2/10/26,9/10/26 | Edna Voss,171,158 | Hugh Pratt,,149.5",
        ";2.10.2026;9.10.2026;Av | Edna Voss;171*;158;164,5 | Hugh Pratt;–;149,5;149,5",
        "Updated,12/10/2026 | Pos,Total,Player,2 Oct,9 Oct,16 Oct | 1,329,Edna Voss,171,158,"
        " | 2,149.5,Hugh Pratt,ABS,149½, | ,,Average,171,153.75,#DIV/0! | Printed,20/10/2026",
        "Surname,First name,Town,2 Oct,9 Oct | Voss,Edna,Llan,171,158 | Pratt,Hugh,Cwm,0,149 1/2",
        ",,2 Oct,9 Oct | Edna,Voss,171,158 | Hugh,Pratt,x,149.5 | ,,171,307.5",
        ",Week 1,Week 2 | Name,2 Oct,9 Oct | 1. Edna Voss,171,158 | 2. Hugh Pratt,n/a,149.5",
        "Ladies,2 Oct,9 Oct | Edna Voss,171,158 |  | Gents,2 Oct,9 Oct | Hugh Pratt,,149.5",
        ",2 Oct,,9 Oct, | Name,Score,Pos,Score,Pos | Edna Voss,171,1,158,1 | Hugh Pratt,,,149.5,2",
        "Name,2 Oct,9 Oct | Edna Voss,1.71E+02,158.00 | Hugh Pratt,,1.495e2",
        "Name,46297,46304 | Edna Voss,171,158 | Hugh Pratt,,149.5",
        "Name,Joined,2 Oct,9 Oct | Edna Voss,1/1/2001,171,158 | Hugh Pratt,3/4/2010,,149.5",
        "Who,Date,Score | Edna Voss,2/10/26,171 | Edna Voss,9/10/26,158 | Hugh Pratt,9/10/26,149.5",
        "2/10/26,Edna Voss,171 | 2/10/26,Hugh Pratt,abs | 9/10/26,EDNA VOSS,158"
        " | 9/10/26,Hugh Pratt,149.5",
        "Name,Date,Score | Edna Voss,2 Oct,171 | Edna Voss,9 Oct,158 | Edna Voss Total,,329"
        " | Hugh Pratt,9 Oct,149.5 | Hugh Pratt,Average,149.5 | Club average,,159.5",
        "Results,2026 | Date,Place,Player,Tricks | 2 Oct,1,Edna Voss,171 | 9 Oct,1,Edna Voss,158"
        " | ,2,Hugh Pratt,149.5 | Total,,,478.5",
    ],
)
def test_the_same_two_weeks_however_they_are_kept(text):
    assert scores(text) == TWO_WEEKS
    assert findings(text).doubts == []


def test_a_workbooks_sheets_are_read_together_and_the_others_are_named():
    book = {
        "Notes": [["Ring the hall"]],
        "Week 1": [["Name", "2026-10-02"], ["Edna Voss", "171"]],
        "Week 2": [["Name", "2026-10-09"], ["Edna Voss", "158"], ["Hugh Pratt", "149.5"]],
    }
    assert scores(book) == TWO_WEEKS
    assert [one.where for one in findings(book).left_out] == ["sheet “Notes”"]


@pytest.mark.parametrize(
    "spelt",
    """2026-10-23; 2026/10/23; 20261023; 2026-10-23 00:00:00; 2026-10-23T19:30:00Z; 23/10/2026;
    10/23/26; 23.10.26; 23-10-2026; 23/10; 23 Oct; 23-Oct-26; 23Oct2026; 23rd October 2026; Oct 23;
    Friday, October 23, 2026; Fri 23rd of Oct '26; Week 4 (23 Oct); Wk4 23/10; 10/23/2026 7:30 PM;
    23. Oct. 2026""".split(";"),  # noqa: SIM905
)
def test_a_date_in_any_usual_spelling(spelt):
    assert days(spelt.strip()) == ["2026-10-23"]


def test_a_day_over_twelve_or_whole_weeks_show_which_comes_first():
    assert days("03/04/2026", "13/05/2026") == ["2026-04-03", "2026-05-13"]
    assert days("03/04/2026", "05/13/2026") == ["2026-03-04", "2026-05-13"]
    assert days("02/10/2026", "09/10/2026") == ["2026-10-02", "2026-10-09"]
    assert days("10/02/2026", "10/09/2026") == ["2026-10-02", "2026-10-09"]
    assert days("05/05/2026") == ["2026-05-05"]


@pytest.mark.parametrize("headings", [["01/02/2026"], ["01/04/2026", "01/07/2026"]])
def test_otherwise_it_asks_and_names_the_column(headings):
    with pytest.raises(dates.EitherWay, match="column B"):
        days(*headings)
    assert days(*headings, order="month_first")[0].startswith("2026-01-0")
    assert days(*headings, order="day_first")[0].endswith("-01")


def test_a_missing_year_comes_from_the_title_or_is_the_latest_that_has_passed():
    assert days("19 Dec", "9 Jan") == ["2025-12-19", "2026-01-09"]
    assert days("9 Jan", "19 Dec") == ["2026-01-09", "2025-12-19"]
    assert days("20 Dec", "10 Jan", title="Winter 2024-25") == ["2024-12-20", "2025-01-10"]
    assert days("4 Oct", title="2024/25") == ["2024-10-04"]
    assert days("10 Jan", title="2024/25") == ["2025-01-10"]
    assert days("3 Apr", title="2026-27") == ["2026-04-03"]
    assert days("6 Oct", title="Autumn 2023") == ["2023-10-06"]
    assert days("20 Dec", "10 Jan 2025") == ["2024-12-20", "2025-01-10"]
    assert days("3 Oct", "8 May", "10 Oct") == ["2025-10-03", "2026-05-08", "2025-10-10"]
    assert days("2 Oct", "9 Oct", "19 Dec")[2] == "2026-12-19"  # a Saturday, for Christmas
    assert days("20 Dec", "10 Jan", year=2019) == ["2019-12-20", "2020-01-10"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,2 Oct,9 Oct | Edna Voss,171,15l", "line 2, column C, “15l” is not a score"),
        ("Name,2 Oct,9 Oct | Edna Voss,171,-158", "line 2, column C"),
        ("Name,24/9/26,31/9/26 | Edna Voss,171,158", "column C, “31/9/26” is not a real date"),
        ("Name,13/10/26,20/10/26,10/27/26 | Edna Voss,1,2,3", "column D.*the other way round"),
        ("Name,2 Oct,2 Oct | Edna Voss,171,158", "line 2, column B, and in line 2, column C"),
        ("Al Orr,2 Oct,171 | Al Orr,9 Oct,1 | Al Orr,2 Oct,158", "line 1, column C, and in line 3"),
        ("Al Orr,2 Oct,171 | Al Orr,9 Oct,1 | Al Orr,Xmas,158", "line 3, column B, “Xmas”"),
        (
            "Al Orr,2 Oct,171 | Bo Ash,2 Oct,1 | Cy Elm,,158",
            "line 3, column B, the date is missing",
        ),
        ("Date,Al Orr,Bo Ash | 2 Oct,171,150 | 9 Oct,160,155", "Columns B and C"),
        ("Name,Week 1,Week 2 | Edna Voss,171,158", "No dates"),
        ("", "No dates"),
    ],
)
def test_what_cannot_be_right_is_refused_by_its_place(text, said):
    with pytest.raises(Impossible, match=said):
        scores(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,2 Oct,Xmas,16 Oct | Edna Voss,171,158,160", "column C"),
        ("Name,2 Oct,9 Otc | Edna Voss,171,158", "column C"),
        ("Name,2 Oct,9 Oct | ,150,151 | Edna Voss,171,158", "line 2"),
    ],
)
def test_figures_that_may_be_scores_are_never_dropped_in_silence(text, said):
    [doubt] = findings(text).doubts
    assert said in str(doubt)


def test_an_odd_word_and_a_wrong_total_are_pointed_out():
    found = findings("Name,2 Oct,9 Oct,Total | Edna Voss,171,Spain,172")
    assert list(map(str, found.warnings)) == [
        "In line 2, column C, “Spain” is taken to mean that Edna Voss did not play.",
        "The scores of Edna Voss make 171, but the sheet’s total is 172.",
    ]


def test_a_player_is_not_mistaken_for_a_line_of_sums():
    text = "Name,2 Oct | Max Low,150 | Max,151 | Al Orr,160 | High,160 | No. of players,3"
    assert list(scores(text)) == ["Max Low", "Max", "Al Orr"]


CELLS = ["", "", "Name", "Edna Voss", "Al", "Total", "2 Oct", "9/10/26", "171", "0", "6½", "abs"]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=6))
def test_any_line_gives_a_score_or_the_headings_or_is_reported(rows):
    try:
        found = layouts.read({"": rows})
    except Impossible:
        return
    places = [one.where for one in (*found.scores, *found.left_out)] + found.how_read
    told = {int(number) for one in places for number in re.findall(r"line (\d+)", str(one))}
    assert told == {at for at, row in enumerate(rows, 1) if any(row)}
