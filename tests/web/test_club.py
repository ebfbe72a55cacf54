import io
from datetime import time, timedelta
from decimal import Decimal

from openpyxl import load_workbook

from tests.club import ANN, FOUR, JEAN, RAJ, TOM, held, regular, spring
from tests.hall import hidden_fields, words
from whistdrive.drives.services import prizes, regulars, score_lines
from whistdrive.drives.services.players import Newcomer
from whistdrive.sidegames.klondike import tiebreaks
from whistdrive.sidegames.klondike.terms import terms

SURNAMES = ("Rees", "Bevan", "Patel", "Price")


def test_the_door_list_is_ticked_before_and_during_play(hall, desk):
    hall([Newcomer(ANN, "lady", True), TOM, RAJ, Newcomer(JEAN, "lady"), "Huw Owen"], start=False)
    drive = hall([], start=False)
    door = drive.desk_path + "players/"
    ticks = [regular(name).pk for name in (TOM, ANN, RAJ)]
    desk.post(door, {"regular": ticks, "names": JEAN, "start": ""})
    assert list(drive.drive.players.values_list("name", "role", "stationary")) == [
        (ANN, "lady", True),
        (RAJ, "gent", False),  # the two parts that were left
        (TOM, "gent", False),
        (JEAN, "lady", False),
    ]
    assert (drive.drive.state, desk.get(door).text.count('name="regular"')) == ("playing", 1)
    for _click in range(2):
        assert desk.post(door, {"regular": regular("Huw Owen").pk}).status_code == 302
    assert (drive.drive.players.count(), drive.player(5).first_round) == (5, 2)


def test_ticks_survive_a_preview(hall, club, desk):
    ann = regulars.add_regular(club, name=ANN, note="Mill Lane")
    regulars.add_regular(club, name=ANN, note="Church Street")
    drive = hall([], start=False)
    preview = desk.post(drive.desk_path + "players/", {"regular": ann.pk, "names": "1. Tom Bevan"})
    desk.post(drive.desk_path + "players/admit/", hidden_fields(preview) | {"keep": [0, 1]})
    assert (drive.player(1).regular, drive.player(2).name) == (ann, TOM)


def test_short_names_keep_surnames_off_every_public_page(hall, club, desk, client):
    past, season = held(hall, 1, 8), spring(club)
    drive = hall(list(FOUR), rounds=2)
    drive.score(1, 1, 8)
    score_lines.adjust(drive.player(3), Decimal(-1), reason="Seen by Mrs Rees", by=drive.by)
    match = tiebreaks.start(drive.drive, "overall", [1, 2], terms(), by=drive.by)
    ends = ("", "3/", "screen/", "race/", "klondike/", f"klondike/{match.pk}/")
    pages = [drive.board_path + end for end in ends] + [past.board_path]
    pages += [f"/c/{club.token}/{end}" for end in ("", f"drives/{past.id}/")]
    assert all("Rees" in client.get(page).text for page in pages)
    sent = {"name": "Llanfair", "time_zone": "Europe/London", "short_names": "on"}
    desk.post(f"/clubs/{club.pk}/settings/", sent)
    for page in pages:
        text = client.get(page).text
        assert " R." in text, page
        assert not [surname for surname in SURNAMES if surname in text], page
    for guess in ("Rees", "Ann Re"):
        assert "Nobody here fits" in words(client.get(drive.board_path, {"find": guess}))
    assert client.get(drive.board_path, {"find": "ann r"}).status_code == 302
    for page in (drive.desk_path + "players/", f"/clubs/{club.pk}/seasons/{season.pk}/"):
        assert ANN in words(desk.get(page))


def test_the_public_page_has_the_next_drive_and_keeps_a_secret(hall, club, client):
    secret = held(hall, 1, 8, name="Secret Drive")
    prizes.hide_standings(secret.drive, on=True, by=secret.by)
    for days, name in ((-1, "Forgotten"), (7, "Later"), (0, "Tonight")):
        hall([], start=False, name=name, date=club.today + timedelta(days), time=time(19, 30))
    spring(club)
    said = words(client.get(f"/c/{club.token}/"))
    assert said.index("7.30 pm Tonight") < said.index("Later")
    assert not [word for word in ("Forgotten", "Secret", ANN) if word in said]
    assert client.get(f"/c/{club.token}/drives/{secret.id}/").status_code == 404


def test_a_finished_drive_can_be_dated_into_a_season(hall, club, desk):
    drive, season = held(hall, 1, 8), spring(club, starts=club.today, ends=club.today)
    page = f"/clubs/{club.pk}/drives/{drive.id}/"
    assert "Give the date as well" in words(desk.post(page, {"time": "19:30"}))
    desk.post(page, {"date": club.today.isoformat()})
    assert "Ann Rees 1 192" in words(desk.get(f"/clubs/{club.pk}/seasons/{season.pk}/print/"))


def test_a_seasons_spreadsheets_hold_no_formulas(hall, club, desk):
    held(hall, 1, 8, people=["=1+1", TOM, RAJ, JEAN], name="=SUM(A1)")
    page = f"/clubs/{club.pk}/seasons/{spring(club).pk}/"
    assert desk.get(page + "table.csv").content.decode("utf-8-sig").splitlines()[:2] == [
        "rank,tied,name,played,score,1. 2025-03-01 =SUM(A1)",
        "1,true,'=1+1,1,192,192",
    ]
    sheet = load_workbook(io.BytesIO(desk.get(page + "table.xlsx").content)).active
    assert (sheet["C2"].value, sheet["C2"].data_type, sheet["E2"].value) == ("=1+1", "s", 192)
