"""One answer to where the room has got to, whatever slips are out."""

import re

import pytest

from tests.hall import hidden_fields, words
from whistdrive.drives.services import corrections, players, progress, score_lines, setup
from whistdrive.rules.standings.halves import PaperCard


def play_but(room, *rounds, late):
    for round in rounds:
        for table in range(1, room.drive.tables_in(round) + 1):
            if (round, table) not in late:
                room.score(round, table, 8)


@pytest.fixture
def at_half_time(hall, desk):
    room = hall(26, rounds=12)
    play_but(room, *range(1, 7), late=[(6, 2)])
    desk.post(room.desk_path + "interval/", {"on": ""})
    return room


def test_the_interval_leaves_the_halves_alone_and_outlasts_a_late_slip(at_half_time, client):
    room = at_half_time
    assert [half.rounds for half in room.drive.halves] == [range(1, 7), range(7, 13)]
    assert "Play goes on with hand 7" in words(client.get(room.board_path + "screen/"))
    room.score(6, 2, 8)
    room.score(12, 1, 8)
    assert room.drive.in_interval
    room.score(7, 1, 8)
    assert not room.drive.in_interval


def test_half_time_has_come_though_half_the_slips_are_late(hall, desk, client):
    room = hall(8, rounds=4)
    play_but(room, 1, 2, late=[(2, 2)])
    desk.post(room.desk_path + "interval/", {"on": ""})
    assert "Play goes on with hand 3" in words(client.get(room.board_path + "screen/"))
    room.score(2, 2, 8)
    assert (room.drive.round, room.drive.in_interval) == (3, True)


def test_a_late_slip_does_not_end_an_interval_taken_in_the_second_half(hall):
    room = hall(12, rounds=4)
    play_but(room, 1, 2, 3, late=[(3, 2), (3, 3)])
    progress.take_interval(room.drive, on=True, by=room.by)
    room.score(3, 2, 8)
    assert room.drive.in_interval


def test_after_a_switch_at_half_time_the_cards_are_the_second_halfs(at_half_time, desk):
    room = at_half_time
    desk.post(room.desk_path + "cards/", {"on": ""})
    page = desk.get(room.desk_path).text
    assert set(re.findall(r"cards/(\d)/", page)) == {"2"}
    assert "Table 2, hand 6" not in words(desk.get(room.desk_path + "cards/2/"))
    desk.post(room.desk_path + "cards/2/", {"player": 1, "tricks": 40})
    assert "Table 2, hand 6" in words(desk.get(room.desk_path + "finish/"))


def test_a_card_that_overrules_complete_slips_gets_no_green_tick(hall, desk):
    room = hall(4, rounds=4)
    room.play(1, 2)
    page = desk.post(room.desk_path + "cards/1/", {"player": 1, "tricks": 20}, follow=True)
    assert "Every hand of the first half has its score already" in words(page)
    assert ("typed-in" in page.text, "note success" in page.text) == (False, False)
    assert "One card for the first half differs from the slips" in words(desk.get(room.desk_path))


def test_the_halves_move_only_when_the_organiser_says(hall, desk):
    room = hall(4, rounds=12)
    room.play(1)
    setup.change_settings(room.drive, by=room.by, rounds=10)
    assert room.drive.halves[0].rounds == range(1, 7)
    score_lines.type_card(room.player(1), 1, PaperCard(30), by=room.by)
    setup.change_settings(room.drive, by=room.by, interval_after=5)
    assert room.drive.halves[0].rounds == range(1, 6)


@pytest.mark.parametrize("slips_are_in", [True, False])
def test_a_card_credits_a_double_hand_sat_out_as_the_slips_do(hall, slips_are_in):
    room = hall(5, rounds=4, double_hands=[1])
    room.play(*([1, 2] if slips_are_in else []))
    # Player 5 sits out the double hand, which is worth 13, and then takes 8 or 5.
    took = room.totals()[5] - 13 if slips_are_in else 8
    score_lines.type_card(room.player(5), 1, PaperCard(int(took), 1), by=room.by)
    assert took in (5, 8)
    assert room.totals()[5] == 13 + took


def test_correcting_a_score_under_a_card_says_whose_totals_stand(hall, desk):
    room = hall(4, rounds=2)
    result = room.score(1, 1, 8)
    score_lines.type_card(room.player(1), 1, PaperCard(8), by=room.by)
    form = {"replacing": result.pk, "ns_tricks": 9, "reason": "Recounted"}
    page = words(desk.post(f"{room.desk_path}results/{result.pk}/", form, follow=True))
    assert "Margaret Hughes has a paper card for that half, so their total has not changed" in page
    assert (room.totals()[1], room.totals()[2]) == (8, 9)


@pytest.fixture
def one_table_behind(hall):
    room = hall(24)
    play_but(room, *range(1, 6), late=[(3, 6), (4, 6), (5, 6)])
    return room


def test_a_table_that_is_behind_is_not_waited_for(one_table_behind, desk):
    room = one_table_behind
    assert "Hand 6 of 24 ♣︎ Clubs" in words(desk.get(room.board_path + "screen/"))
    assert desk.get(room.desk_path + "slips/").url.endswith("?round=6")


@pytest.mark.parametrize("next_hand_begun", [False, True])
def test_somebody_whose_seat_is_not_known_can_be_substituted(
    one_table_behind, desk, next_hand_begun
):
    room = one_table_behind
    lost = min(set(range(1, 25)) - room.evening.seatings.of_round(6).where.keys())
    form = {"player": lost, "when": "substitute", "substitute": "Sub"}
    if next_hand_begun:
        room.score(6, 3, 8)
        assert "Say which is the substitute’s first" in words(
            desk.post(room.desk_path + "leaving/", form)
        )
        form["first"] = "6 1"
    desk.post(room.desk_path + "leaving/", form)
    play_but(room, 3, 4, 5, 6, late=[])
    assert (room.evening.totals[lost].hands, room.evening.totals[25].hands) == (5, 1)


def test_a_hand_played_before_the_substitute_came_stays_the_leavers(hall, desk):
    room = hall(8)
    form = {"player": 1, "when": "substitute", "substitute": "Sub", "first": "2 1"}
    desk.post(room.desk_path + "leaving/", form)
    room.play(1, 2)
    assert (room.totals()[1], room.evening.totals[9].hands) == (8, 1)


@pytest.mark.parametrize("players_there", [4, 12])
@pytest.mark.parametrize("is_taken_off", [False, True])
def test_a_stray_score_postpones_nothing(hall, desk, client, players_there, is_taken_off):
    room = hall(players_there)
    room.play(1, 2)
    stray = room.score(21, 1, 8)
    assert "a score for hand 21, which the room has not reached" in words(desk.get(room.desk_path))
    if is_taken_off:
        corrections.take_off(stray, reason="Wrong hand", by=room.by)
    [late] = room.add("Late Comer")
    room.withdraw(1)
    assert (room.drive.round, late.first_round, room.player(1).last_round) == (3, 4, 3)
    assert "Save hand 3" in words(client.get(room.table_path(1), follow=True))
    assert "added Late Comer from hand 4" in words(desk.get(room.desk_path + "history/"))


def test_a_stray_score_at_a_table_that_then_closes_goes_to_the_desk(hall):
    room = hall(8)
    room.score(21, 2, 8)
    room.withdraw(1)
    assert (room.notes(), room.evening.sittings.last_begun) == (["no_such_hand"], 0)


def test_reopening_goes_back_to_the_hand_that_was_being_played(hall):
    room = hall(8)
    room.play(1)
    room.score(21, 1, 8)
    room.finish(force=True)
    assert progress.reopen(room.drive, by=room.by).round == 2


def test_a_table_closing_while_slips_are_out_asks_who_won_and_then_seats_everybody(hall, desk):
    room = hall(12)
    play_but(room, 1, 2, late=[(1, 1), (2, 1)])
    form = {"player": 12, "when": "before"}
    page = words(desk.post(room.desk_path + "leaving/", form, follow=True))
    out = [room.evening.names[number] for number in room.evening.seatings.planned(3).out]
    assert len(out) == 3
    assert all(f"{name} sits out" in page for name in out)
    assert "Table 3 closes from hand 3" in page
    assert "Who won hand 1 at table 1? Who won hand 2 at table 1?" in page
    for round in (1, 2):
        desk.post(f"{room.desk_path}rounds/{round}/tables/1/moved/", {"side": "ns"})
    page = words(desk.get(room.desk_path))
    assert ("Who won" in page, "Read out before hand 3: Table 3 closes." in page) == (False, True)


def test_a_table_opened_before_this_hand_is_announced_for_this_hand(hall, desk):
    room = hall(27)
    room.play(1, 2, 3)
    form = {"names": "Late Comer", "at_once": "on"}
    page = words(desk.post(room.desk_path + "players/", form, follow=True))
    assert re.search(r"Table 7 is open in hand 4, for [^.]+ and [^.]+\. Give", page)


def test_after_this_hand_does_not_slip_to_the_next_while_the_page_is_open(hall, desk):
    room = hall(9)
    form = {**hidden_fields(desk.get(room.desk_path + "leaving/")), "player": 1, "when": "after"}
    room.play(1)
    assert "moved on meanwhile" in words(desk.post(room.desk_path + "leaving/", form))
    assert room.player(1).last_round is None
    players.withdraw_player(room.player(1), by=room.by)
    assert room.player(1).last_round == 2


def test_a_substitute_is_shown_in_their_seat_though_the_slip_before_is_late(hall, desk):
    room = hall(8, hands_per_round=2)
    form = {"player": 1, "when": "substitute", "substitute": "Sub", "first": "1 2"}
    desk.post(room.desk_path + "leaving/", form)
    assert "Table 1 Sub (lady) & Tom Bevan" in words(desk.get(room.desk_path))
