import re
from itertools import pairwise

import pytest

from tests.hall import words
from whistdrive.drives.models import Drive, ScoreLine
from whistdrive.web.board.race_chart import chart
from whistdrive.web.board.race_scores import runners


def leads(hall):
    return {one.players[0]: one.leads for one in runners(hall.evening)}


def add_line(hall, player, kind, points):
    ScoreLine.objects.create(drive=hall.drive, player=hall.player(player), kind=kind, points=points)


@pytest.mark.parametrize("start", [True, False])
def test_there_is_no_chart_before_the_scores(hall, client, start):
    assert "The race appears here" in words(client.get(hall(8, start=start).board_path + "race/"))


def test_a_line_is_the_running_score_less_the_rooms_average(hall):
    hall = hall(9, movement="rotation")
    hall.score(1, 1, 10)
    hall.score(1, 2, 7)
    hall.play(2)
    hall.score(3, 1, 13)  # the other table is still playing
    found = leads(hall)
    assert (found[1][1], found[3][1], found[9][1]) == (3.5, -3.5, 0)
    assert {max(one) for one in found.values()} == {2}
    hall.score(3, 2, 2)
    add_line(hall, 1, "adjustment", -2)
    assert {n: one[3] + 19.5 for n, one in leads(hall).items()} == hall.totals()


def test_pairs_have_one_line_and_mitchell_goes_by_its_margins(hall, client):
    hall = hall(8, movement="mitchell")
    hall.score(1, 1, 9)
    hall.score(1, 2, 6)
    assert {n: one[1] for n, one in leads(hall).items()} == {1: 1.5, 7: 1.5, 3: -1.5, 5: -1.5}
    assert "Margaret Hughes & Tom Bevan +1½" in words(client.get(hall.board_path + "race/"))


def test_games_go_by_wins(hall):
    hall = hall(5, scoring="short")
    hall.score(1, 1, 11)
    assert [one[1] for one in leads(hall).values()] == [0.5, 0.5, 0, -0.5, -0.5]


def test_a_half_from_a_card_is_one_stride(hall, client):
    hall = hall(4, rounds=8, double_hands=[4])
    hall.play(1)
    add_line(hall, 3, "first_half", 40)
    assert leads(hall)[3] == {0: 0, 4: 7.5}
    assert leads(hall)[1] == {0: 0, 1: 1.5}
    assert "only its total is known" in words(client.get(hall.board_path + "race/"))


def test_hidden_standings_give_nothing_away(hall, client):
    hall = hall(8)
    hall.play(1)
    Drive.objects.update(standings_hidden=True)
    response = client.get(hall.board_path + "race/?player=1")
    assert "hidden until the prize-giving" in words(response)
    assert not re.search(r"<svg|Margaret|½", response.content.decode())


def test_a_full_hall_names_its_leaders_and_one_more_without_overlap(hall, client):
    hall = hall(400, rounds=2)
    for table in range(1, 101):
        hall.score(1, table, table % 14)
    evening = hall.evening
    drawn = chart(evening, runners(evening), 1)
    assert [trace.style for trace in drawn.traces][4:] == ["leader-5", "chosen"]
    assert all(b - a >= 21 for a, b in pairwise(sorted(one.label_y for one in drawn.traces)))
    assert len({trace.label[0].brief for trace in drawn.traces}) == 6
    assert len(drawn.faint) <= 60
    assert client.get(hall.board_path + "race/?player=999").status_code == 200
