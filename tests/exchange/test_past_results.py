"""Past results in a club: through the API and the pages, and the drives that they become."""

import io
import json
import re
from datetime import date

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from tests.club import held, regular
from tests.past import SO_FAR, brought_in, sheet
from tests.web.forms import presses
from tests.web.test_access import ROUTES
from whistdrive.drives.models import Drive
from whistdrive.drives.reading.cache import evening_now
from whistdrive.drives.services.bin import put_in_the_bin
from whistdrive.drives.services.regulars import add_regular
from whistdrive.drives.services.setup import set_date
from whistdrive.drives.services.writing import Actor
from whistdrive.exchange import drivefile, erasure
from whistdrive.rules.refusals import Refused
from whistdrive.seasons.league import League
from whistdrive.seasons.records import Record
from whistdrive.seasons.services import create_season

TOTALS = [("Una Platt", 474), ("Edna Voss", 329), ("Hugh Pratt", 315), ("Rex Dyer", 291)]
ONE_MORE = """Name,02/10/2026,09/10/2026,16/10/2026,23/10/2026
Edna Voss,171,159,,150.5
Hugh Pratt,149,-,166,140
Una Platt,160,163,151,
Rex Dyer,144,147,abs,"""


@pytest.fixture
def send(api, club):
    def send(text, **fields):
        fields["file"] = SimpleUploadedFile("sheet.csv", sheet(text))
        return api.post(f"/api/v1/clubs/{club.pk}/results/import/", fields, format="multipart")

    return send


@pytest.fixture
def upload(desk, club):
    return lambda text: desk.post(
        f"/clubs/{club.pk}/results/import/", {"file": SimpleUploadedFile("sheet.csv", sheet(text))}
    )


def press(desk, page, **changes):
    first = presses(page)[0]
    return desk.post(first.action, first.fields | changes, follow=True)


def table(club):
    season = create_season(club, name="All", starts=date(2025, 1, 1), ends=date(2027, 1, 1))
    return [(row.name, row.score) for row in League(season).rows]


def totals(drive):
    evening = evening_now(drive)
    return {evening.name_of(one.players): one.total.points for one in evening.standings}


def test_each_date_is_a_finished_drive_that_counts_in_seasons_and_records(send, club, api):
    reply = send(SO_FAR)
    assert reply.status_code == 201
    assert [one["date"] for one in reply.json()] == ["2026-10-02", "2026-10-09", "2026-10-16"]
    assert api.get(f"/api/v1/drives/{reply.json()[0]['id']}/").json()["state"] == "finished"
    assert table(club) == TOTALS
    record = Record(regular("Una Platt"))
    assert ([one.finish.rank for one in record.placings], record.wins) == ([2, 1, 2], 1)


def test_a_preview_saves_nothing(send, club):
    reply = send(SO_FAR, preview=True)
    assert (reply.status_code, [one["players"] for one in reply.json()]) == (200, [4, 3, 2])
    assert (club.drives.count(), club.regulars.count()) == (0, 0)


def test_a_workbooks_own_dates_and_shorter_drives(send, club):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", date(2026, 2, 1), date(2026, 3, 4)])
    book.active.append(["Edna Voss", 130.5, 140])
    book.save(saved)
    assert [one["date"] for one in send(saved.getvalue(), hands=20).json()] == [
        *("2026-02-01", "2026-03-04")
    ]
    assert float(table(club)[0][1]) == 324.6  # 270½ in 20 hands, scaled to 24


@pytest.mark.parametrize(
    ("text", "field", "said"),
    [
        ("Name,01/02/2026 | Edna Voss,171", "date_order", "column B"),
        ("Name,2 Oct,Xmas,16 Oct | Edna Voss,171,158,160", "file", "column C"),
        ("Name,2 Oct,9 Oct | Edna Voss,171,1588", "file", "line 2, column C"),
    ],
)
def test_the_api_has_nobody_to_ask(send, club, text, field, said):
    reply = send(text)
    assert (reply.status_code, club.drives.count()) == (400, 0)
    assert said in reply.json()[field][0]


def test_the_order_of_day_and_month_can_be_said(send, upload, desk, club):
    text = "Name,01/02/2026 | Edna Voss,171"
    assert send(text, date_order="month_first").json()[0]["date"] == "2026-01-02"
    asked = upload(text)
    assert "Sun 1 February 2026" in asked.text
    press(desk, press(desk, asked, date_order="day_first"))
    assert club.drives.latest("pk").date == date(2026, 2, 1)


def test_dates_that_an_answer_moves_are_shown_before_they_are_brought_in(upload, desk, club):
    again = press(desk, upload("Name,2 Oct | Edna Voss,171"), year="2020")
    assert ("2 October 2020" in again.text, club.drives.count()) == (True, 0)
    press(desk, again)
    assert club.drives.get().date == date(2020, 10, 2)


def test_the_same_sheet_with_one_more_week_adds_that_week_and_says_what_differs(send, club):
    send(SO_FAR)
    assert send(SO_FAR).json() == []
    [made] = send(ONE_MORE).json()
    assert made["date"] == "2026-10-23"
    assert "On 9 October 2026, Edna Voss has 159 in the sheet and 158 here." in made["notes"]
    assert table(club) == [("Edna Voss", 479.5), TOTALS[0], ("Hugh Pratt", 455), TOTALS[3]]


def test_the_secretary_can_take_the_sheets_figures_and_leave_a_date_out(upload, desk, club):
    second = brought_in(club, SO_FAR)[1]
    page = upload(ONE_MORE.replace("149,-", "149,152").replace("144,147", "144,"))
    assert "Rex Dyer has no score in the sheet and 147 here" in page.text
    ticks = re.findall(r'name="((?:use|skip)-\d+)"', page.text)
    press(desk, page, **dict.fromkeys(ticks, "on"))
    assert totals(second) == {"Una Platt": 163, "Edna Voss": 159, "Hugh Pratt": 152}
    assert club.drives.count() == 3


def test_the_page_remembers_the_hands_and_the_name(upload, desk, club):
    brought_in(club, SO_FAR, hands=20, name="Friday Whist")
    press(desk, upload(ONE_MORE))
    assert list(club.drives.values_list("rounds", "name")) == [(20, "Friday Whist")] * 4


def test_a_date_on_which_the_club_has_its_own_drive_is_not_doubled(send, hall):
    held(hall, 7, 8)
    [made] = send("Name,7 Mar 2025,14 Mar 2025 | Ann Rees,192,150").json()
    assert made["date"] == "2025-03-14"
    assert "on 7 March 2025, so that date is not added" in made["notes"][0]
    assert regular("Ann Rees").players.count() == 2


def test_a_date_in_the_bin_stays_out_until_it_is_brought_back_or_deleted(send, desk, club):
    _first, second, third = brought_in(club, SO_FAR)
    for drive in (second, third):
        put_in_the_bin(drive, by=Actor())
    assert dict(table(club))["Hugh Pratt"] == 149
    [made] = send(ONE_MORE).json()
    assert made["date"] == "2026-10-23"
    assert "The bin has a drive of 16 October 2026" in " ".join(made["notes"])
    desk.post(f"/clubs/{club.pk}/bin/", {"drive": third.pk})
    assert dict(table(club))["Hugh Pratt"] == 149 + 166 + 140
    desk.post(f"/clubs/{club.pk}/bin/", {"drive": second.pk, "delete": ""})
    assert [one["date"] for one in send(ONE_MORE).json()] == ["2026-10-09"]


def test_a_date_that_was_corrected_here_is_not_added_again(send, club):
    first = brought_in(club, SO_FAR)[0]
    set_date(first, date=date(2026, 10, 1), time=None, by=Actor())
    [made] = send(ONE_MORE).json()
    assert made["date"] == "2026-10-23"
    assert "2 October 2026 are here already, dated 1 October 2026" in made["notes"][0]


def test_a_scored_drive_and_a_sheets_totals_for_its_day_are_two_copies(hall, desk, club):
    room = held(hall, 7, 8)
    saved = SimpleUploadedFile("drive.json", drivefile.export_drive(room.drive))
    put_in_the_bin(room.drive, by=room.by)
    [from_sheet] = brought_in(club, "Name,7 Mar 2025 | Ann Rees,192")
    assert "/copies/" in desk.post("/drives/import/", {"file": saved}).url
    choice = desk.post(f"/clubs/{club.pk}/bin/", {"drive": room.id}).url
    assert list(club.drives.filter(binned_at=None)) == [from_sheet]
    desk.post(choice, {"replace": ""})
    assert list(club.drives.filter(binned_at=None)) == [room.drive]
    assert "/copies/" in desk.post(f"/clubs/{club.pk}/bin/", {"drive": from_sheet.pk}).url


def test_two_copies_whose_totals_differ_are_not_called_the_same(desk, club):
    drive = brought_in(club, SO_FAR)[2]
    saved = SimpleUploadedFile("drive.json", drivefile.export_drive(drive))
    press(desk, desk.get(f"/drives/{drive.pk}/totals/"), **{f"total-{drive.players.first().pk}": 1})
    page = desk.post("/drives/import/", {"file": saved}, follow=True)
    assert "has one score that the other lacks, or has differently" in page.text


def test_only_a_full_name_is_matched_without_asking(send, club):
    sian, edna, harold = (add_regular(club, name=n) for n in ("Siân Orr", "Edna", "Harold Finch"))
    [made] = send("Name,2 Oct | SIAN ORR,150 | Edna,151 | Harold Fynch,152").json()
    assert [one.players.count() for one in (sian, edna, harold)] == [1, 0, 0]
    assert "Edna may be the club’s Edna." in made["notes"]
    assert "Harold Fynch may be the club’s Harold Finch." in made["notes"]


def test_a_match_that_the_secretary_chose_is_remembered(upload, desk, club):
    harold = add_regular(club, name="Harold Finch")
    page = upload("Name,2 Oct | Harry Finch,150 | Visitor,151 | Al Orr,152")
    refused = press(desk, page, **{"who-0": harold.pk, "who-2": harold.pk})
    assert (refused.status_code, "cannot be one person" in refused.text) == (400, True)
    press(desk, page, **{"who-0": harold.pk, "who-1": "nobody"})
    assert totals(club.drives.get()) == {"Al Orr": 152, "Harold Finch": 150}
    [later] = brought_in(club, "Name,9 Oct | Harry Finch,160")
    assert later.players.get().regular == harold


def test_first_names_namesakes_and_the_erased_are_known_again_by_their_scores(club):
    brought_in(club, "Name,2 Oct | Edna,150 | Pat Orr,140 | Pat Orr,160 | Al Gone,170")
    erasure.erase_regular(regular("Al Gone"), by=Actor())
    again = "Name,2 Oct,9 Oct | Pat Orr,160,1 | Pat Orr,140,2 | Edna,150,3 | Al Gone,170,4"
    brought_in(club, again)
    assert [score for _name, score in table(club)] == [174, 161, 153, 142]
    assert not club.regulars.filter(name="Al Gone")


def test_a_corrected_score_does_not_bring_an_erased_name_back(club):
    text = "Name,2 Oct,9 Oct,16 Oct,23 Oct{} | Al Gone,{},151,152,153{}"
    brought_in(club, text.format("", 150, ""))
    erasure.erase_regular(regular("Al Gone"), by=Actor())
    brought_in(club, text.format(",30 Oct", 160, ",154"))
    assert table(club) == [("Anonymous 1", 150 + 151 + 152 + 153 + 154)]


def test_totals_can_be_corrected_added_and_taken_off(desk, club):
    drive = brought_in(club, SO_FAR)[2]
    hugh, una = (f"total-{one.pk}" for one in drive.players.all())
    stale = page = desk.get(f"/drives/{drive.pk}/totals/")
    for wrong in ({hugh: "16x"}, {hugh: "1666"}, {hugh: "", una: ""}, {"newcomer": "Al Orr"}):
        assert press(desk, page, **wrong).status_code == 400
    press(desk, page, **{hugh: "167½", "regular": regular("Rex Dyer").pk, "points": "140"})
    press(desk, stale, **{una: "", "newcomer": "Al Orr", "points": "130"})
    assert totals(drive) == {"Hugh Pratt": 167.5, "Rex Dyer": 140, "Al Orr": 130}
    press(desk, desk.get(f"/drives/{drive.pk}/totals/"), rounds="12")
    assert dict(table(club))["Al Orr"] == 260
    assert "total of Hugh Pratt to 167.5" in desk.get(f"/drives/{drive.pk}/history/").text


def test_every_route_of_a_drive_copes_and_none_changes_its_totals(desk, api, club):
    drive = brought_in(club, SO_FAR)[0]
    before, player = totals(drive), drive.players.first()
    tokens = {"/b/": drive.board_link.token, "/p/": player.links.get().token}
    for name, route in ROUTES.items():
        if ("<int:drive_id>" not in route and route[:3] not in tokens) or name == "bin":
            continue
        ids = {"drive_id": drive.pk, "player_id": player.pk, "token": tokens.get(route[:3])}
        path = re.sub(r"<\w+:(\w+)>", lambda found, ids=ids: str(ids.get(found[1], 1)), route)
        client = api if name.startswith("api:") else desk
        replies = client.get(path), client.post(path, {"round": 1, "table": 1, "ns_tricks": 7})
        assert max(reply.status_code for reply in replies) < 500, name
    drive = Drive.objects.get(pk=drive.pk)
    assert (totals(drive), drive.is_finished) == (before, True)
    shown = [reverse(name, args=[drive.pk]) for name in ("desk", "paper_results", "standings_csv")]
    shown += (f"/b/{drive.board_link.token}/{end}" for end in ("", "screen/", "1/"))
    for path in shown:
        assert re.search("Edna Voss.*171", desk.get(path).text, re.DOTALL), path
    assert "171" in Client().get(f"/c/{club.token}/drives/{drive.pk}/").text
    assert desk.get(f"/drives/{drive.pk}/seating/").url == f"/drives/{drive.pk}/"


def test_such_a_drive_goes_into_a_file_and_comes_back(club):
    [drive] = brought_in(club, "Name,2 Oct | Edna Voss,171.5 | Al Orr,140")
    saved = drivefile.export_drive(drive)
    copy = drivefile.import_drive(saved, club, by=Actor()).drive
    assert (copy.totals_only, totals(copy)) == (True, {"Edna Voss": 171.5, "Al Orr": 140})
    damaged = json.loads(saved)
    damaged["drive"]["state"] = "playing"
    with pytest.raises(Refused, match="totals_only"):
        drivefile.import_drive(json.dumps(damaged).encode(), club, by=Actor())
