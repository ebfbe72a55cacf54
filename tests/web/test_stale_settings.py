"""A Settings page that has stood open changes only what is changed on it."""

import pytest

from tests.hall import words
from tests.web.forms import presses


def tab(desk, room):
    save = presses(desk.get(room.desk_path + "settings/"))[0]
    return lambda **changes: desk.post(save.action, save.fields | changes)


@pytest.mark.parametrize("scores", [0, 1])
def test_it_does_not_undo_what_was_done_meanwhile(hall, desk, scores):
    room = hall(8)
    room.play(*range(1, scores + 1))
    stale = tab(desk, room)
    desk.post(room.desk_path + "hide/", {"on": ""})
    tab(desk, room)(rounds=12)
    assert stale(name="").status_code == 400
    stale(name="Apple Drive")
    drive = room.drive
    assert (drive.name, drive.standings_hidden, drive.rounds) == ("Apple Drive", True, 12)


def test_a_box_can_still_be_unticked(hall, desk):
    room = hall(8, standings_hidden=True)
    tab(desk, room)(standings_hidden=[])
    assert not room.drive.standings_hidden


def test_it_does_not_bring_back_another_game(hall, desk):
    room = hall(8, start=False)
    stale = tab(desk, room)
    tab(desk, room)(game="hearts")
    hearts = room.drive
    stale(name="Apple Drive")
    assert (room.drive.name, room.drive.scoring) == ("Apple Drive", "hearts")
    assert (room.drive.movement, room.drive.house_figures) == (
        hearts.movement,
        hearts.house_figures,
    )


def test_a_change_that_the_first_score_has_closed_is_refused_aloud(hall, desk):
    room = hall(8)
    stale = tab(desk, room)
    room.play(1)
    assert "cannot change once there is a score" in words(stale(scoring="long"))
    assert stale(name="Apple Drive").status_code == 302
