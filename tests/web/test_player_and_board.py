from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.hall import hidden_fields, words
from whistdrive.drives.services import prizes, repairs, score_lines


def test_a_players_page_has_their_seat_card_and_place(hall, client):
    hall = hall(12)
    for table, tricks in enumerate([8, 3, 9], 1):
        hall.score(1, table, tricks)
    page = words(client.get(hall.player_path(1)))
    assert "Hand 2 of 24 Table 2 With Raj Patel, against Jean Price and Seán Doyle." in page
    assert "8 tricks 5th= of 12" in page
    assert "1 Tom Table 1 ♥︎ Hearts 8 8" in page


def test_a_player_enters_the_tricks_of_their_own_side(hall, client):
    hall = hall(4)
    path = hall.player_path(3) + "score/?round=1&table=1"
    form = client.get(path)
    assert "Tricks for Ann & Huw" in words(form)
    assert "Saved hand 1" in words(
        client.post(path, {**hidden_fields(form), "ew_tricks": 9}, follow=True)
    )
    assert hall.totals() == {1: 4, 2: 4, 3: 9, 4: 9}


def test_a_score_that_waits_is_on_the_card_but_not_in_the_total(hall, client):
    hall = hall(8)
    hall.score(1, 1, 8)
    hall.score(2, 2, 3)
    page = words(client.get(hall.player_path(1)))
    assert "8 tricks 1st= of 8" in page
    assert "Clubs 10 to come" in page
    assert "once hand 1 is complete" in words(client.get(hall.board_path))


def test_somebody_sitting_out_is_told_whom_they_come_in_for(hall, client):
    hall = hall(5)
    going = hall.evening.names[hall.evening.seatings.planned(2).out[0]]
    assert f"Sitting out Next, in for {going}." in words(client.get(hall.player_path(5)))
    hall.play(1)
    assert "Did not play Credited 6½ 6½" in words(client.get(hall.player_path(5)))


def test_the_board_ranks_and_its_cards_are_read_only(hall, client):
    hall = hall(8)
    hall.score(1, 2, 9)
    page = words(client.get(hall.board_path))
    assert "Waiting for table 1." in page
    assert "1= Jean Price Table 2 9 1= Raj Patel Table 2 9 3= Siân Morgan Table 2 4" in page
    card = client.get(hall.board_path + "5/")
    assert "Score card" in words(card)
    assert "Enter our score" not in words(card)


def test_names_stay_text_and_namesakes_are_told_apart(hall, desk):
    hall = hall(["<b>x</b> & Co", "Mary Smith", "Mary Smith", '"><i>y'], name="<u>Drive")
    hall.play(1)
    ends = ["", "players/", f"players/{hall.player(1).pk}/", "rounds/1/tables/1/"]
    paths = [hall.desk_path + end for end in ends]
    paths += [hall.board_path, hall.board_path + "1/", hall.player_path(4), hall.table_path(1), "/"]
    for path in paths:
        html = desk.get(path, follow=True).content.decode()
        assert not any(tag in html for tag in ("<b>x", "<i>y", "<u>")), path
    assert "Mary Smith (no. 3)" in words(desk.get(hall.board_path))
    assert "Mary Smith (no. 3)" in words(desk.get(hall.table_path(1), follow=True))


def test_a_page_that_is_current_gets_a_204(hall, client):
    hall = hall(4)
    seen = {"Drive-Version": client.get(hall.board_path)["Drive-Version"]}
    assert client.get(hall.board_path, headers=seen).status_code == 204
    hall.score(1, 1, 8)
    assert client.get(hall.board_path, headers=seen).status_code == 200


@pytest.mark.parametrize("players", [8, 80])
def test_the_board_takes_five_queries_whatever_the_field(hall, client, players):
    hall = hall(players)
    hall.play(1, 2)
    path = hall.board_path
    with CaptureQueriesContext(connection) as queries:
        client.get(path)
    assert len(queries) == 5


def test_repairs_adjustments_and_settled_ties_take_one_more_query_each(hall, client):
    other, hall = hall(8), hall(8)
    for room in (other, hall):
        room.play(1)
        repairs.swap(room.drive, 1, 5, 2, by=room.by)
        for number, points in ((2, "-1.5"), (1, "3"), (5, "3")):
            score_lines.adjust(room.player(number), Decimal(points), reason="Late", by=room.by)
        top = [one.players[0] for one in room.evening.standings if one.rank == 1]
        prizes.settle_tie(room.drive, "overall", top, "cut", by=room.by)
    path = hall.board_path
    with CaptureQueriesContext(connection) as queries:
        evening = client.get(path).context["evening"]
    assert len(queries) == 5 + 3
    found = (evening.seatings.repairs, evening.paper.adjustments, evening.resolutions)
    assert list(map(len, found)) == [1, 3, 1]


def test_no_page_or_score_takes_more_queries_in_a_larger_field(hall, client):
    def counts(hall):
        client.cookies.clear()
        hall.play(1, 2)
        table, player, found = hall.table_path(1), hall.player_path(1), []
        for ask in (
            lambda: client.post(table + "send/", {"key": "k", "round": 3, "ns_tricks": 8}),
            lambda: client.get(player),
            lambda: client.get(player, headers={"HX-Request": "true"}),
            lambda: client.get(table + "score/?round=3"),
        ):
            with CaptureQueriesContext(connection) as queries:
                assert ask().status_code == 200
            found.append(len(queries))
        return found

    small = counts(hall(8))
    assert counts(hall(80)) == small
    assert small[2] == 1  # a page that is only catching up
