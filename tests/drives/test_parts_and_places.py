"""Who is a lady or a gent, and where somebody who played only part of a drive is placed."""

from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.club import spring
from tests.hall import NAMES, words
from tests.web.forms import presses
from whistdrive.drives.models import Drive
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.services import players, prizes, repairs, results, setup, substitutes
from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.notice import notice
from whistdrive.rules.seating.room import Role
from whistdrive.seasons.league import League

MARCH = date(2025, 3, 1)


def ranks(hall):
    return {one.players[0]: one.rank for one in hall.evening.standings}


def leave(hall, *numbers):
    for number in numbers:
        players.withdraw_player(hall.player(number), by=hall.by, at_once=True)


def only_prizes(hall, *wanted):
    Drive.objects.filter(pk=hall.id).update(prizes=[])
    for kind, role in wanted:
        prizes.add_prize(hall.drive, kind, role, "", by=hall.by)


def test_a_part_is_shown_wherever_a_seat_is_given(hall, desk):
    hall = hall(8, lady_name="heart", gent_name="spade")
    side = f"{NAMES[0]} (heart) & {NAMES[1]} (spade)"
    for path in ("", "seating/", "print/seating/"):
        assert side in words(desk.get(hall.desk_path + path, follow=True)), path
    for path in (hall.table_path(1), hall.board_path + "screen/"):
        assert "Margaret (heart) & Tom (spade)" in words(desk.get(path, follow=True))
    assert "Moving as a spade." in words(desk.get(hall.board_path + "2/"))
    assert "Moving as a heart." in words(desk.get(hall.player_path(1)))
    assert f"{NAMES[1]} spade" in words(desk.get(hall.desk_path + "print/cards/"))


def test_no_part_is_shown_where_nobody_moves_by_one(hall, desk):
    assert "(lady)" not in words(desk.get(hall(8, movement="partners").desk_path))


@pytest.fixture
def drawn(hall):
    """1 and 2 lead with 9 tricks, and the site has made 2 a gent."""
    hall = hall(8, rounds=1)
    only_prizes(hall, ("top", Role.GENT), ("top", Role.LADY))
    hall.score(1, 1, 9)
    hall.score(1, 2, 7)
    hall.finish()
    return hall


def test_a_prize_for_gents_asks_who_is_one(drawn, desk):
    assert drawn.prizes() == [("1st gent", ""), ("1st lady", "")]
    assert "Lady or gent?" in words(desk.get(drawn.desk_path + "prizes/"))
    assert "1st gent: not yet settled." in notice(drawn.evening)
    seats = drawn.seatings()
    for answer in ({"gent": 1}, {"lady": 2}):
        desk.post(drawn.desk_path + "prizes/part/", answer)
    assert drawn.prizes() == [("1st gent", NAMES[0]), ("1st lady", NAMES[1])]
    assert (drawn.evening.prizes.to_ask, drawn.seatings()) == ([], seats)


def test_a_wrong_answer_can_be_put_right_after_the_finish(drawn, desk):
    for answer in ({"lady": 1}, {"gent": 2}):
        desk.post(drawn.desk_path + "prizes/part/", answer)
    assert drawn.prizes() == [("1st gent", NAMES[1]), ("1st lady", NAMES[0])]
    page = desk.get(drawn.desk_path + "prizes/")
    assert f"{NAMES[0]} (lady) Change to gent" in words(page)
    for press in presses(page):
        if press.action.endswith("/part/"):
            desk.post(press.action, press.fields)
    assert drawn.prizes() == [("1st gent", NAMES[0]), ("1st lady", NAMES[1])]


def test_the_api_asks_too_and_an_imported_drive_still_does(drawn, api):
    path, ids = f"/api/v1/drives/{drawn.id}/", [drawn.player(n).pk for n in (1, 2)]
    first = api.get(path + "prizes/").json()[0]
    assert (first["state"], first["parts_wanted"]) == ("waits", ids)
    after = api.post(path + "prizes/parts/", {"player": ids[1], "role": "gent"}).json()
    assert after[0]["parts_wanted"] == ids[:1]
    file = SimpleUploadedFile("drive.json", api.get(path + "export/").getvalue())
    made = api.post("/api/v1/drives/import/", {"file": file}, format="multipart").json()
    assert len(api.get(f"/api/v1/drives/{made['id']}/prizes/").json()[0]["parts_wanted"]) == 1


def test_a_draw_for_ladies_waits_until_everybody_in_it_is_known(drawn):
    only_prizes(drawn, ("lucky_draw", Role.LADY))
    assert drawn.evening.prizes.to_ask == [1, 2, 5, 6, 7, 8, 3, 4]


def test_a_substitute_only_borrows_a_part(hall, api):
    hall = hall([Newcomer(NAMES[n], ("lady", "gent")[n % 2]) for n in range(4)], rounds=1)
    only_prizes(hall, ("top", Role.LADY))
    taker = substitutes.substitute(hall.player(1), Newcomer("Huw Owen"), by=hall.by)
    hall.score(1, 1, 9)
    assert hall.evening.prizes.to_ask == [taker.number]
    api.patch(f"/api/v1/drives/{hall.id}/players/{taker.pk}/", {"role": "lady"})
    assert hall.prizes() == [("1st lady", "Huw Owen")]


@pytest.mark.parametrize("is_sample", [False, True])
def test_only_a_given_part_goes_into_the_next_drive(hall, is_sample):
    hall = hall(4, is_sample=is_sample)
    prizes.give_part(hall.drive, 2, Role.LADY, by=hall.by)
    again = setup.run_again(hall.drive, with_players=True, by=hall.by)
    assert [one.role for one in again.players.all()] == ["", "lady", "", ""]


def test_a_mitchell_pair_who_go_home_win_neither_the_drive_nor_the_season(hall, club, client):
    hall = hall(12, movement="mitchell", rounds=3, date=MARCH)
    for table, tricks in enumerate((11, 5, 5), 1):
        hall.score(1, table, tricks)
    leave(hall, 1, 2)
    hall.play(2, 3, ns_tricks=7)
    hall.finish()
    assert (ranks(hall)[1], hall.totals()[1]) == (6, 11)
    assert "left early" in words(client.get(hall.board_path))
    assert "against the line)" in notice(hall.evening)
    for method in ("total", "average", "places"):
        rows = League(spring(club, method=method)).rows
        assert {row.name for row in rows[-2:]} == set(NAMES[:2]), method


def hearts(hall, round, hand=1):
    """North takes nothing."""
    slot, key = Slot(round, 1, hand), f"{round}-{hand}"
    results.save_result(
        hall.drive, slot, {"hearts": [0, 4, 4, 5], "queen": "west"}, key=key, by=hall.by
    )


@pytest.mark.parametrize(("rounds", "hands"), [(2, 1), (1, 2)])
def test_leaving_hearts_after_a_hand_is_last_in_the_drive_and_the_season(hall, club, rounds, hands):
    settings = {"rounds": rounds, "hands_per_round": hands, "date": MARCH}
    hall = hall(4, scoring="hearts", **settings)
    hearts(hall, 1)
    leaver = hall.player(hall.sides(1, 1)[0][0])
    substitutes.substitute(leaver, Newcomer("Huw Owen"), by=hall.by)
    hearts(hall, rounds, hands)
    hall.finish()
    assert (ranks(hall)[leaver.number], hall.totals()[leaver.number]) == (5, 0)
    last = League(spring(club, method="average")).rows[-1]
    assert (last.name, last.rank) == (leaver.name, 5)


def test_a_late_arrival_who_never_played_ends_last(hall):
    hall = hall(4, rounds=4)
    hall.play(1, 2)
    [late] = players.add_players(hall.drive, [Newcomer("Huw Owen")], by=hall.by, at_once=True)
    repairs.place(hall.drive, 3, [[1, 2, 3, 4]], by=hall.by)
    hall.play(3)
    assert ranks(hall)[late.number] < 5  # they may yet play
    hall.finish()
    assert (ranks(hall)[late.number], hall.totals()[late.number]) == (5, 3 * 6.5)


def won_by_a_substitute(hall, **settings):
    """The substitute has 13 for two hands missed, and takes 13 in the third."""
    hall = hall(4, movement="rotation", rounds=3, **settings)
    hall.play(1, 2, ns_tricks=7)
    taker = substitutes.substitute(hall.player(hall.sides(3, 1)[0][0]), Newcomer("Huw"), by=hall.by)
    prizes.limit_to_one_each(hall.drive, on=False, by=hall.by)
    hall.score(3, 1, 13)
    hall.finish()
    return hall, taker.number


def test_less_than_half_is_listed_below_the_rest_only_if_the_drive_says_so(hall):
    off, number = won_by_a_substitute(hall)
    on, _number = won_by_a_substitute(hall, half_to_be_placed=True)
    assert ranks(off)[number] <= 2
    assert (ranks(on)[number], on.totals()) == (5, off.totals())


def test_the_board_says_why_its_winner_has_not_the_first_prize(hall, client):
    hall, _number = won_by_a_substitute(hall, credit="flat", flat_credit=13)
    said = words(client.get(hall.board_path))
    assert "Huw wins. 1st prize goes to " in said
    assert ", as Huw played less than the half that a prize needs." in said


def test_the_setting_is_on_for_the_pages_and_off_for_the_api(desk, api):
    assert desk.get("/drives/new/").context["form"]["half_to_be_placed"].value() is True
    for sent, kept in (({}, False), ({"half_to_be_placed": True}, True)):
        made = api.post("/api/v1/drives/", {"name": "Harvest", **sent}).json()
        assert made["half_to_be_placed"] is kept


@pytest.mark.parametrize(("people", "is_warned"), [(4, True), (6, True), (8, False)])
def test_a_mitchell_of_one_table_is_warned_against(hall, desk, people, is_warned):
    for start, path in ((False, "players/"), (True, "")):
        drive = hall(people, movement="mitchell", start=start)
        assert ("always ends level" in words(desk.get(drive.desk_path + path))) is is_warned


def test_the_big_screen_names_no_winner_before_the_prize_giving(hall, desk):
    hall = hall(4, rounds=1)
    hall.play(1)
    hall.finish()
    prizes.settle_tie(hall.drive, "overall", [1, 2], "shared", by=hall.by)
    said = words(desk.get(hall.board_path + "screen/"))
    assert "The prize-giving is next." in said
    assert NAMES[0] not in said
    assert "Show them all now" in words(desk.get(hall.desk_path + "prizes/"))
    prizes.hide_standings(hall.drive, on=False, by=hall.by)
    assert f"1st prize {NAMES[0]}" in words(desk.get(hall.board_path + "screen/"))
    assert f"not yet settled between {NAMES[2]} and {NAMES[3]} (5)." in notice(hall.evening)


def test_a_prizes_reason_gives_away_no_prize_that_is_still_to_come(hall, client):
    room = hall(4, rounds=4, standings_hidden=True)
    room.score(1, 1, 9)
    room.score(2, 1, 10)  # at half time Tom has 19 and Ann, who is next, 14
    room.play(3, 4, ns_tricks=7)
    kinds = [{"id": n, "kind": kind, "role": None} for n, kind in enumerate(["top", "first_half"])]
    Drive.objects.filter(pk=room.drive.pk).update(prizes=kinds)
    room.finish()
    prizes.reveal(room.drive, 1, by=room.by)
    for path in (room.board_path, room.board_path + "screen/"):
        said = words(client.get(path))
        assert "It passes down, as nobody takes two prizes." in said
        assert "has a prize already" not in said
    prizes.reveal(room.drive, 2, by=room.by)
    assert "as Tom Bevan has a prize already" in words(client.get(room.board_path))


def test_a_pair_win_in_the_plural(hall, client):
    room = hall(12, rounds=1, movement="mitchell")
    for table, tricks in enumerate((12, 7, 7), 1):
        room.score(1, table, tricks)
    room.finish()
    assert f"{NAMES[0]} & {NAMES[1]} win." in words(client.get(room.board_path))
