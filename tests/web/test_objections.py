"""Held scores and objections."""

from itertools import permutations
from urllib.parse import urlencode

import pytest

from tests.hall import words
from tests.web.test_sending import RECEIVED, send
from whistdrive.drives.services import confirming, corrections, repairs


def object_by(room, kind):
    """Player 3, against what player 1 entered."""
    result = room.send(room.holder(player=1), 1, 1, 8)
    if kind == "clash":
        send(room.player_path(3), ns_tricks=6)
    else:
        confirming.dispute(result, by=room.holder(player=3))
    return result


def current(room):
    hand = room.drive.sittings.get(round=1, table=1).hands.get()
    return hand.counted or hand.pending


@pytest.mark.parametrize("confirm_scores", [False, True])
@pytest.mark.parametrize("kind", ["disputed", "clash"])
def test_the_other_side_cannot_close_an_objection(hall, client, kind, confirm_scores):
    room = hall(8, confirm_scores=confirm_scores)
    corrections.amend(object_by(room, kind), {"ns_tricks": 13}, by=room.holder(player=1))
    confirming.confirm_undisputed(room.drive, by=room.by)
    assert room.notes() == [kind]
    assert bool(room.evening.sittings.at(1, 1).pending) == confirm_scores
    pages = [words(client.get(room.player_path(number))) for number in (1, 3)]
    assert all("This score is in dispute" in page for page in pages)
    assert ["It is right after all" in page for page in pages] == [False, True]

    client.post(f"{room.player_path(1)}results/{current(room).pk}/", {"agree": ""})
    assert room.notes() == [kind]
    client.post(f"{room.player_path(3)}results/{current(room).pk}/", {"agree": ""})
    assert room.notes() == []
    assert "in dispute" not in words(client.get(room.player_path(1)))


def test_an_objector_who_changes_the_score_closes_only_their_own_objection(hall, desk):
    room = hall(8)
    result = object_by(room, "disputed")
    confirming.dispute(result, by=room.holder(player=4))
    assert words(desk.get(room.desk_path)).count("the score is disputed") == 1
    corrections.amend(result, {"ns_tricks": 7}, by=room.holder(player=3))
    assert [note.by_link.player.number for note in room.drive.notes.filter(is_open=True)] == [4]
    room.correct(current(room), 9)
    assert room.notes() == []


def test_a_slip_that_agrees_with_a_disputed_score_does_not_answer_the_dispute(hall):
    room = hall(8, confirm_scores=True)
    object_by(room, "disputed")
    room.score(1, 1, 8)
    assert (room.totals()[1], room.notes()) == (8, ["disputed"])


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_the_outcome_is_the_same_whichever_phone_comes_back_first(hall, order):
    room = hall(8)
    scores = [
        (room.table_path(1), {"key": "a"}),
        (room.table_path(2), {"key": "b", "table": 2}),
        (room.player_path(1), {"key": "c", "round": 2, "table": 2, "ns_tricks": 3}),
    ]
    for at in order:
        send(scores[at][0], **scores[at][1])
    assert (room.totals()[1], room.notes()) == (8 + 10, [])  # she won, went up, and sat east
    assert send(scores[2][0], **scores[2][1]) == RECEIVED


def test_a_waiting_score_from_the_wrong_seat_still_never_counts(hall):
    room = hall(12)
    send(room.player_path(1), round=2, table=3)
    send(room.player_path(1), round=2, table=2, side="ns", key="l")
    room.play(1)
    assert (room.notes(), room.evening.sittings.last_begun) == (["other_seat"] * 2, 1)


def test_a_games_next_hand_follows_once_the_one_before_is_confirmed(hall):
    room = hall(4, scoring="long", confirm_scores=True)
    send(room.table_path(1))
    assert send(room.table_path(1), hand=2, key="l", ns_tricks=9)[1] == "held"
    confirming.confirm_undisputed(room.drive, by=room.by)
    assert (list(room.evening.sittings.at(1, 1).pending), room.notes()) == ([2], [])
    confirming.confirm_undisputed(room.drive, by=room.by)
    assert room.totals()[1] == 2 + 3


def earlier(*scores):
    fields = (
        {"key": "k", "round": 1, "table": 1, "hand": 1, "ns_tricks": 8, **one} for one in scores
    )
    return "\n".join(map(urlencode, fields))


@pytest.mark.parametrize("arrived", [None, {}, {"key": "l", "ns_tricks": 9}])
def test_change_it_changes_a_score_whose_reply_was_lost(hall, arrived):
    room = hall(8)
    if arrived is not None:
        send(room.table_path(1), **arrived)
    change = {"key": "m", "ns_tricks": 4, "replaces": earlier({}, {"key": "l", "ns_tricks": 9})}
    assert send(room.table_path(1), **change) == RECEIVED
    assert (room.totals()[1], "clash" in room.notes()) == (4, False)
    room.correct(room.counted(1, 1), 5)
    assert (send(room.table_path(1), **change), room.totals()[1]) == (RECEIVED, 5)


def test_change_it_overrules_nobody_else(hall):
    room = hall(8)
    send(room.table_path(1))
    room.correct(room.counted(1, 1), 9)
    assert send(room.table_path(1), key="m", ns_tricks=4, replaces=earlier({}))[1] == "held"
    assert (room.totals()[1], room.notes()) == (9, ["clash"])


def test_a_change_to_another_hand_tells_the_desk_of_the_first(hall):
    room = hall(8)
    send(room.table_path(1))
    assert send(room.table_path(1), key="m", round=2, replaces=earlier({})) == RECEIVED
    assert room.notes() == ["disputed"]


def test_the_finish_does_not_drop_a_last_hand_whose_scores_are_all_held(hall, desk):
    room = hall(4, rounds=2)
    room.play(1)
    repairs.swap(room.drive, 1, 3, 2, by=room.by)
    assert send(room.table_path(1), round=2)[1] == "held"
    assert "One score is missing. Table 1, hand 2" in words(desk.get(room.desk_path + "finish/"))


def test_the_finish_does_not_drop_a_held_hand_of_a_game_that_people_moved_from(hall, desk):
    room = hall(4, rounds=2, scoring="short")
    room.score(1, 1, 4)
    repairs.swap(room.drive, 1, 3, 1, by=room.by)
    assert send(room.table_path(1), hand=2)[1] == "held"
    desk.post(room.desk_path + "rounds/1/tables/1/moved/", {"side": "ew"})
    assert "unfinished" in room.notes()
    assert "One score is missing. Table 1, hand 2" in words(desk.get(room.desk_path + "finish/"))


def test_a_dispute_stays_marked_on_its_tables_phones_after_the_next_hand(hall, client):
    room = hall(8)
    object_by(room, "disputed")
    room.score(1, 2, 8)
    room.play(2)
    pages = {number: words(client.get(room.player_path(number))) for number in range(1, 9)}
    assert [n for n, page in pages.items() if "This score is in dispute" in page] == [1, 2, 3, 4]
    assert [n for n, page in pages.items() if "It is right after all" in page] == [3]
    corrections.take_off(current(room), reason="Misdeal", by=room.by)
    assert "in dispute" not in words(client.get(room.player_path(1)))


def test_the_prizes_are_in_doubt_while_a_score_is_disputed(hall, desk, client):
    room = hall(4, rounds=1)
    room.score(1, 1, 9)
    check = f"{room.player_path(3)}results/{room.counted(1, 1).pk}/"
    page = client.post(check, {"dispute": ""}, follow=True)
    assert "The organiser has been told about hand 1." in words(page)
    room.finish()
    warning = "These may be wrong. The score for hand 1 at table 1 is still in dispute."
    assert warning in words(desk.get(room.desk_path + "prizes/"))
    desk.post(f"{room.desk_path}notes/{room.drive.notes.get().pk}/dismiss/")
    assert "may be wrong" not in words(desk.get(room.desk_path + "prizes/"))
