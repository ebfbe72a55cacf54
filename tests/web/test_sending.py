"""What the outbox is told, and what the desk is."""

import pytest
from django.test import Client

from tests.hall import hidden_fields, words
from whistdrive.drives.services import held_scores, repairs


def send(path, round=1, table=1, hand=1, key="k", **more):
    """With no cookies at all."""
    fields = {"key": key, "round": round, "table": table, "hand": hand, "ns_tricks": 8, **more}
    response = Client(enforce_csrf_checks=True).post(f"{path}send/", fields)
    assert response.json()["key"] == key
    return response.status_code, response.json()["outcome"], response.json()["said"]


RECEIVED = (200, "received", "")


@pytest.mark.parametrize("sender", ["table", "player"])
def test_a_score_counts_once_without_the_evening_being_read(hall, monkeypatch, sender):
    room = hall(8)
    path = room.table_path(1) if sender == "table" else room.player_path(3)
    monkeypatch.setattr("whistdrive.drives.reading.cache.Evening", None)
    assert [send(path, revision=0), send(path, revision=0)] == [RECEIVED] * 2
    assert (room.drive.results.count(), room.totals()[1], room.totals()[3]) == (1, 8, 5)


def test_the_plain_form_and_the_outbox_share_a_key(hall, client):
    room = hall(8)
    form = {**hidden_fields(client.get(room.table_path(1), follow=True)), "ns_tricks": 8}
    client.post(room.table_path(1) + "score/", form)
    room.correct(room.counted(1, 1), 9)
    assert client.post(room.table_path(1) + "send/", form).status_code == 200
    assert (room.totals()[1], room.notes()) == (9, [])


def test_a_score_made_without_names_goes_to_the_desk_if_its_seats_were_repaired(hall):
    room = hall(8)
    room.play(1)
    (north, _south), (east, _west) = room.sides(2, 1)
    repairs.swap(room.drive, north, east, 2, by=room.by)
    assert send(room.table_path(1), round=2)[:2] == (202, "held")
    assert send(room.table_path(2), round=2, table=2, key="other") == RECEIVED


def test_a_clash_goes_to_the_desk(hall):
    room = hall(8)
    room.score(1, 1, 3)
    status, outcome, said = send(room.table_path(1))
    assert (status, outcome, room.notes(), room.totals()[1]) == (202, "held", ["clash"], 3)
    assert "that one stands" in said


def test_a_score_for_seats_since_repaired_is_held(hall):
    room = hall(8)
    repairs.swap(room.drive, 1, 3, 1, by=room.by)
    assert send(room.table_path(1), revision=0)[1] == "held"
    assert room.notes() == ["reseated"]


def test_a_player_who_has_moved_scores_the_table_that_their_own_result_sent_them_to(hall):
    room = hall(12)
    path = room.player_path(1)
    assert [send(path), send(path, round=2, table=2, key="l")] == [RECEIVED] * 2
    assert room.counted(2, 2).entry == {"ns_tricks": 8}


LATE = {
    "after_the_end": ({}, lambda room: room.finish(force=True), {}),
    "no_such_hand": ({"rounds": 4}, lambda room: None, {"round": 5}),
    "game_over": ({"scoring": "short"}, lambda room: room.score(1, 1, 12), {"hand": 2}),
    "out_of_turn": ({"scoring": "long"}, lambda room: None, {"hand": 2}),
}


@pytest.mark.parametrize("sender", ["table", "player"])
@pytest.mark.parametrize("kind", LATE)
def test_a_score_that_can_no_longer_count_is_kept_once_for_the_desk(hall, desk, kind, sender):
    settings, meanwhile, slot = LATE[kind]
    room = hall(8, **settings)
    room.score(1, 2, 7)
    meanwhile(room)
    totals = room.totals()
    path = room.table_path(1) if sender == "table" else room.player_path(1)
    first, again = send(path, **slot), send(path, **slot)
    assert first == again
    assert (first[:2], room.notes(), room.totals()) == ((202, "held"), [kind], totals)
    reason = str(held_scores.REASONS[kind])
    assert reason in first[2]
    page = words(desk.get(room.desk_path))
    assert reason in page
    assert (": 8." if kind == "no_such_hand" else "Tricks for Margaret & Tom: 8.") in page
    assert "kept but not counted" in words(desk.get(room.desk_path + "history/"))


@pytest.mark.parametrize("thought", [{"table": 2}, {"side": "ew"}, {"round": 3}])
def test_a_players_score_for_a_seat_that_is_not_theirs_never_counts(hall, thought):
    room = hall(8)
    assert send(room.player_path(1), **thought)[:2] == (202, "held")
    assert (room.notes(), room.evening.sittings.last_begun) == (["other_seat"], 0)


def test_a_score_for_the_wrong_table_is_not_received_because_that_table_made_the_same(hall):
    room = hall(8)
    room.score(1, 2, 8)
    assert send(room.player_path(1), table=2)[:2] == (202, "held")
    assert room.notes() == ["other_seat"]


def test_its_note_outlasts_that_table_sending_the_same_figures(hall):
    room = hall(8)
    send(room.player_path(1), table=2)
    assert send(room.table_path(2), table=2, key="l") == RECEIVED
    assert send(room.player_path(1), table=2)[:2] == (202, "held")
    assert room.notes() == ["other_seat"]


def test_a_score_that_was_read_out_before_the_finish_troubles_nobody(hall):
    room = hall(8)
    room.play(1)
    room.finish(force=True)
    assert (send(room.table_path(1)), room.notes()) == (RECEIVED, [])


@pytest.mark.parametrize(
    ("fields", "status", "said"),
    [
        ({"ns_tricks": 14}, 400, "from 0 to 13"),
        ({"ns_tricks": 14, "round": 30}, 400, "from 0 to 13"),
        ({"round": 999_999_999}, 400, "No drive has such a hand"),
        ({"hand": 0}, 400, "No drive has such a hand"),
        ({"round": "x"}, 400, "could not be understood"),
        ({"key": ""}, 400, "could not be understood"),
        ({"table": 2}, 403, "another table"),
    ],
)
def test_what_cannot_be_kept_is_refused_in_words(hall, fields, status, said):
    room = hall(8)
    version = room.drive.version
    reply = send(room.table_path(1), **fields)
    assert (reply[:2], room.drive.version) == ((status, "refused"), version)
    assert said in reply[2]


def test_a_replaced_link_is_refused_in_words(hall, desk):
    room = hall(8)
    path = room.table_path(1)
    desk.post(f"{room.desk_path}codes/{room.drive.links.get(table=1).pk}/reissue/")
    assert send(path) == (404, "refused", "This phone’s code is no longer in use.")


def test_one_link_cannot_bury_the_desk(hall, monkeypatch):
    monkeypatch.setattr(held_scores, "MOST_OPEN", 2)
    room = hall(8)
    outcomes = [send(room.table_path(1), round=round)[1] for round in (31, 32, 33)]
    assert outcomes == ["held", "held", "refused"]


def test_the_coming_hands_have_their_trumps_and_whatever_seats_are_planned(hall, client):
    room = hall(8, movement="mitchell", rounds=2, hands_per_round=2)
    ahead = client.get(room.player_path(3) + "ahead/").json()
    trumps = [[ahead["deals"][at]["trumps"][3:] for at in one["deals"]] for one in ahead["rounds"]]
    assert trumps == [["Hearts", "Clubs"], ["Diamonds", "Spades"]]
    assert [(seat["table"], seat["side"]) for seat in ahead["seats"]] == [(1, "ew"), (2, "ew")]
    assert ahead["seats"][1]["names"] == {"ns": "Jean & Raj", "ew": "Ann & Huw"}
    assert ahead["name"] == "hand {hand} of round {round}"
    room.add("Late Comer")
    assert client.get(room.player_path(3) + "ahead/").json()["edition"] != ahead["edition"]


@pytest.mark.parametrize("sender", ["table", "player"])
@pytest.mark.parametrize("kind", LATE)
def test_the_plain_form_keeps_it_too_and_says_the_same(hall, client, kind, sender):
    settings, meanwhile, slot = LATE[kind]
    room = hall(8, **settings)
    room.score(1, 2, 7)
    meanwhile(room)
    totals = room.totals()
    path = room.table_path(1) if sender == "table" else room.player_path(1)
    form = {"key": "k", "round": 1, "table": 1, "hand": 1, "ns_tricks": 8, **slot}
    page = words(client.post(path + "score/", {**form, "here": ""}, follow=True))
    assert (room.notes(), room.totals()) == ([kind], totals)
    assert send(path, **slot)[2] in page
    assert room.drive.results.filter(is_held=True).count() == 1


def test_a_plain_form_for_a_hand_that_the_finish_dropped_is_held(hall, client):
    room = hall(4)
    room.play(1)
    form = hidden_fields(client.get(room.table_path(1), follow=True))
    room.finish()
    assert "of 1" not in words(
        client.post(room.table_path(1) + "score/", {**form, "ns_tricks": 14})
    )
    page = words(client.post(room.table_path(1) + "score/", {**form, "ns_tricks": 9}, follow=True))
    assert "Your score for hand 2 at table 1 has gone to the organiser" in page
    assert room.notes() == ["after_the_end"]
