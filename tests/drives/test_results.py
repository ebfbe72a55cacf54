import pytest

from whistdrive.drives.services import corrections, progress
from whistdrive.drives.services.held_scores import Held
from whistdrive.drives.signals import changed
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.table import Side


def test_a_score_reaches_the_four_players(hall):
    hall = hall(8)
    hall.score(1, 2, 9)
    assert hall.totals() == {1: 0, 2: 0, 3: 0, 4: 0, 5: 9, 6: 9, 7: 4, 8: 4}


def test_the_room_is_seated_and_moves_on_once_every_table_has_reported(hall):
    hall = hall(12)
    hall.score(1, 1, 8)
    hall.score(1, 2, 5)
    assert (hall.drive.round, hall.evening.seatings.stored) == (1, {1})
    hall.score(1, 3, 8)
    assert (hall.drive.round, hall.evening.seatings.stored) == (2, {1, 2})
    assert hall.sides(2, 1) == ((3, 8), (9, 4))


@pytest.mark.parametrize("key", ["first", "second"])
def test_a_result_sent_twice_counts_once(hall, key):
    hall = hall(4)
    assert hall.score(1, 1, 8, key="first") == hall.score(1, 1, 8, key=key)
    assert (hall.drive.results.count(), hall.totals()[1], hall.notes()) == (1, 8, [])


@pytest.mark.parametrize("key", ["first", "repeat"])
def test_a_used_key_cannot_score_anything_else(hall, key):
    hall = hall(8)
    hall.score(1, 1, 8, key="first")
    hall.score(1, 1, 8, key="repeat")
    for table, tricks in [(1, 9), (2, 8)]:
        with pytest.raises(Refused, match="already been used"):
            hall.score(1, table, tricks, key=key)
    assert hall.drive.results.count() == 1


def test_a_second_phones_different_figures_are_kept_for_the_desk(hall):
    hall = hall(4)
    hall.score(1, 1, 8)
    for key in ("other", "other", "third"):
        with pytest.raises(Held, match="already saved for hand 1 at table 1"):
            hall.score(1, 1, 5, key=key)
    assert (hall.totals()[1], hall.notes()) == (8, ["clash"])
    assert hall.drive.notes.get().result.entry == {"ns_tricks": 5}


def test_a_repeat_is_answered_even_after_a_correction_and_the_finish(hall):
    hall = hall(4)
    first = hall.score(1, 1, 8, key="k")
    hall.correct(first, 9)
    hall.finish()
    assert hall.score(1, 1, 8, key="k") == first
    assert hall.totals()[1] == 9


@pytest.mark.parametrize(
    ("slot", "figures", "field"),
    [
        ((1, 1), {"ns_tricks": 14}, "ns_tricks"),
        ((1, 1), {"ns_tricks": 8, "ew_tricks": 6}, "ew_tricks"),
        ((0, 1), {"ns_tricks": 8}, "round"),
        ((25, 1), {"ns_tricks": 8}, "round"),
        ((1, 0), {"ns_tricks": 8}, "table"),
        ((1, 1), {"ns_tricks": 8, "hand": 0}, "hand"),
        ((1, 2), {"ns_tricks": 8}, "table"),
        ((1, 1), {"ns_tricks": 8, "hand": 2}, "hand"),
        ((5, 1), {"ns_tricks": 8, "key": "k" * 65}, "key"),
    ],
)
def test_an_impossible_entry_changes_nothing(hall, slot, figures, field):
    hall = hall(4)
    version = hall.drive.version
    with pytest.raises(Impossible) as refusal:
        hall.score(*slot, **figures)
    assert refusal.value.field == field
    assert (hall.drive.version, hall.drive.results.count()) == (version, 0)


def test_a_games_hands_come_in_order_and_stop_when_it_is_won(hall):
    hall = hall(4, scoring="short")
    with pytest.raises(Refused, match="hand 1 has no score"):
        hall.score(1, 1, 8, hand=2)
    hall.score(1, 1, 8)
    hall.score(1, 1, 9, hand=2)
    with pytest.raises(Refused, match="already been won"):
        hall.score(1, 1, 9, hand=3)
    assert (hall.totals()[1], hall.evening.totals[1].wins) == (5, 1)


def test_a_table_three_hands_behind_holds_nobody_up(hall):
    behind, prompt = hall(12), hall(12)
    prompt.play(1, 2, 3, 4)
    for round in (1, 2, 3, 4):
        for table in (2, 3):
            behind.score(round, table, 8)
    assert sum(behind.totals().values()) == 2 * 26
    for round in (4, 3, 2, 1):
        behind.score(round, 1, 8)
    assert behind.totals() == prompt.totals()
    assert behind.drive.round == 5


def test_saying_who_won_seats_the_room_and_the_score_can_follow(hall):
    hall = hall(8)
    hall.score(1, 1, 8)
    corrections.say_who_moved(hall.drive, 1, 2, Side.EW, by=hall.by)
    assert (hall.drive.round, hall.sides(2, 2)) == (2, ((5, 2), (1, 6)))
    hall.score(1, 2, 4)
    assert (hall.notes(), hall.totals()[7]) == ([], 9)


def test_a_late_score_that_contradicts_the_move_leaves_the_seats_and_tells_the_desk(hall):
    hall = hall(8)
    hall.score(1, 1, 8)
    corrections.say_who_moved(hall.drive, 1, 2, Side.EW, by=hall.by)
    hall.score(1, 2, 9)
    assert (hall.sides(2, 2), hall.notes()) == (((5, 2), (1, 6)), ["moved_otherwise"])


def test_no_score_is_taken_before_the_start_or_after_the_finish(hall):
    hall = hall(4, start=False)
    with pytest.raises(Refused, match="not started"):
        hall.score(1, 1, 8)
    progress.start(hall.drive, by=hall.by)
    hall.finish()
    with pytest.raises(Refused, match="has finished"):
        hall.score(1, 1, 8)


def test_a_change_is_announced_only_once_it_is_committed(hall, django_capture_on_commit_callbacks):
    hall, heard = hall(4), []

    def listen(channel, version, **signal):
        heard.append((channel, version))

    changed.connect(listen)
    with django_capture_on_commit_callbacks(execute=True):
        hall.score(1, 1, 8)
        assert heard == []
    assert heard == [(hall.drive.channel, hall.drive.version)]
