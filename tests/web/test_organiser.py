from datetime import UTC, datetime
from types import SimpleNamespace

import ifaddr
import pytest

from tests.hall import hidden_fields, words
from whistdrive.drives.models import Drive
from whistdrive.drives.services.held_scores import Held


def defaults(response):
    form = response.context["form"]
    return {field.name: field.value() for field in form if field.value() not in (None, False)}


def test_two_screens_set_up_and_start_a_drive(desk):
    settings = {**defaults(desk.get("/drives/new/")), "name": "Harvest"}
    players = desk.post("/drives/new/", settings)["Location"]
    page = desk.post(players, {"names": "Ann\nBob\nCyd\nDan", "start": ""}, follow=True)
    assert "Hand 1 of 24" in words(page)
    assert Drive.objects.get().players.count() == 4


def test_a_start_that_is_refused_keeps_the_names(hall, desk):
    hall = hall(0, start=False)
    page = desk.post(hall.desk_path + "players/", {"names": "Ann\nBob", "start": ""}, follow=True)
    assert "Add 2 more players" in words(page)
    assert hall.drive.players.count() == 2


def test_a_doubtful_list_is_shown_with_its_doubt(hall, desk):
    hall = hall(0, start=False)
    page = desk.post(hall.desk_path + "players/", {"names": "Davies, Ann"})
    assert (page.status_code, hall.drive.players.count()) == (200, 0)
    assert "Line 1 has both “Davies” and “Ann”" in page.content.decode()


def test_an_unreadable_list_stays_in_the_box(hall, desk):
    hall = hall(0, start=False)
    page = desk.post(hall.desk_path + "players/", {"names": '"Tom\nDavies, Ann'})
    assert (page.status_code, hall.drive.players.count()) == (400, 0)
    assert "Davies, Ann</textarea>" in page.content.decode()


def test_the_grid_shows_the_gaps(hall, desk):
    hall = hall(8)
    hall.score(1, 1, 8)
    hall.score(2, 2, 3)
    page = words(desk.get(hall.desk_path))
    assert "8–5 Table 1, hand 1: scored" in page
    assert "? Table 2, hand 1: score missing" in page
    assert "3–10 Table 2, hand 2: scored, waiting" in page
    assert "once you enter hand 1, or say who won it, for: Table 2" in page


def test_a_slip_that_does_not_make_13_is_refused_and_kept(hall, desk):
    hall = hall(4)
    path = hall.desk_path + "rounds/1/tables/1/"
    page = desk.post(path, {**hidden_fields(desk.get(path)), "ns_tricks": 8, "ew_tricks": 6})
    assert "The tricks must make 13, but 8 and 6 make 14." in words(page)
    assert 'name="ew_tricks" value="6"' in page.content.decode()
    assert not hall.drive.results.exists()


def test_a_correction_that_changes_who_won_asks_how_people_moved(hall, desk):
    hall = hall(12)
    hall.play(1, 2, 3, ns_tricks=7)
    path = f"{hall.desk_path}results/{hall.counted(1, 1).pk}/"
    form = {**hidden_fields(desk.get(path)), "ns_tricks": 6, "reason": "Wrong side"}
    assert "How did people really move?" in words(desk.post(path, form))
    assert "Saved hand 1 at table 1" in words(
        desk.post(path, form | {"reseat": "yes"}, follow=True)
    )
    assert hall.sides(2, 1)[0][0] == 1
    assert "“Wrong side”" in words(desk.get(hall.desk_path + "rounds/1/tables/1/"))


def test_the_desk_can_take_the_second_of_two_scores(hall, desk):
    hall = hall(4)
    hall.score(1, 1, 8)
    with pytest.raises(Held):
        hall.score(1, 1, 9)
    assert "two different scores were sent" in words(desk.get(hall.desk_path))
    path = f"{hall.desk_path}results/{hall.drive.notes.get().result_id}/"
    page = desk.get(path)
    assert 'name="ns_tricks" value="9"' in page.content.decode()
    desk.post(path, {**hidden_fields(page), "ns_tricks": 9, "reason": "Checked"})
    assert (hall.totals()[1], hall.notes()) == (9, [])


def test_finishing_names_the_missing_score(hall, desk):
    hall = hall(8)
    hall.score(1, 1, 8)
    page = words(desk.post(hall.desk_path + "finish/", follow=True))
    assert "One score is missing. Table 2, hand 1" in page
    assert "Final standings" in words(
        desk.post(hall.desk_path + "finish/", {"force": ""}, follow=True)
    )


def test_the_trumps_page_changes_and_doubles_a_hand(hall, desk):
    hall = hall(4)
    desk.post(hall.desk_path + "trumps/", {"trumps3": "misere", "double3": "on"})
    assert hall.drive.programme.terms(3) == ("misere", True)


@pytest.mark.parametrize(("month", "utc_hour"), [(1, 19), (7, 18)])
def test_times_are_the_clubs_own_in_summer_and_winter(hall, desk, month, utc_hour):
    hall = hall(4)
    hall.score(1, 1, 8)
    hall.drive.results.update(created_at=datetime(2026, month, 9, utc_hour, 30, tzinfo=UTC))
    type(hall.drive.club).objects.update(time_zone="Europe/London")
    assert "19:30 · from the desk" in words(desk.get(hall.desk_path + "rounds/1/tables/1/"))


@pytest.mark.parametrize(
    ("host", "public", "shown"),
    [
        ("localhost:8000", "", "http://192.168.1.20:8000"),
        ("127.0.0.1:8000", "", "http://192.168.1.20:8000"),
        ("hall.test:8000", "", "http://hall.test:8000"),
        ("localhost:8000", "https://whist.example.org", "https://whist.example.org"),
    ],
)
def test_no_code_sends_a_phone_to_localhost(hall, desk, settings, monkeypatch, host, public, shown):
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20"}
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    settings.PUBLIC_URL = public
    page = words(desk.get(hall(4).desk_path + "codes/", headers={"Host": host}))
    assert f"go to {shown} and type" in page


@pytest.mark.parametrize("scoring", ["tricks", "long", "rubber"])
@pytest.mark.parametrize("state", ["setup", "started", "played", "finished", "abandoned"])
def test_every_page_opens_in_every_state(hall, desk, scoring, state):
    hall = hall(9, start=state != "setup", scoring=scoring, rounds=2)
    if state in ("played", "finished"):
        hall.play(1, 2, ns_tricks=11)
    if state in ("finished", "abandoned"):
        hall.finish(force=True)
    ends = ["", "players/", f"players/{hall.player(1).pk}/", "trumps/", "settings/", "finish/"]
    ends += [
        "prizes/",
        "prizes/giving/",
        "afterwards/",
        "history/?all",
        "slips/",
        "cards/1/",
        "seating/",
    ]
    paths = [hall.desk_path + end for end in [*ends, "codes/"]]
    paths += [
        hall.board_path,
        hall.board_path + "screen/",
        hall.board_path + "9/",
        hall.player_path(1),
        hall.player_path(9),
    ]
    if state != "setup":
        paths += [hall.desk_path + "rounds/2/tables/1/", hall.table_path(1)]
    assert {desk.get(path, follow=True).status_code for path in paths} == {200}


def test_a_grid_too_large_to_show_follows_the_room_and_counts_what_is_out_of_sight(
    hall, desk, monkeypatch
):
    monkeypatch.setattr("whistdrive.web.organiser.grid.MOST_CELLS", 8)
    room = hall(8, movement="rotation", rounds=12)
    room.score(1, 1, 8)
    room.play(2, 3, 4, 5, 6)
    page = desk.get(room.desk_path)
    assert list(page.context["grid"].rounds) == [5, 6, 7, 8]
    assert "Earlier: one score is missing" in words(page)
    shown = [desk.get(room.desk_path, {"from": at}).context["grid"] for at in (1, 9, 99)]
    assert [(one.rounds[0], one.earlier, one.later) for one in shown] == [
        (1, None, 5),
        (9, 5, None),
        (9, 5, None),
    ]
