from fractions import Fraction

import pytest

from whistdrive.drives.services import players
from whistdrive.drives.services.players import Newcomer
from whistdrive.rules.refusals import Impossible, Refused


def test_a_late_arrival_joins_from_the_next_round_with_credit(hall):
    hall = hall(7)
    hall.play(1)
    hall.add("Late Comer")
    assert [hall.drive.tables_in(round) for round in (2, 3)] == [1, 2]
    hall.play(2)
    assert hall.totals()[8] == 13
    assert 8 in hall.evening.seatings.of_round(3).where


def test_a_leaver_keeps_their_score_and_the_last_table_closes(hall):
    hall = hall(8)
    hall.withdraw(1)
    hall.play(1, 2)
    assert (hall.totals()[1], hall.drive.tables_in(2)) == (8, 1)
    assert sum(hall.totals().values()) == 3 * 26 + 3 * Fraction(13, 2)


def test_a_withdrawal_that_leaves_three_is_refused(hall):
    hall = hall(4)
    with pytest.raises(Refused, match="Add a player or a stand-in, or finish"):
        hall.withdraw(1)
    assert hall.player(1).last_round is None


def test_somebody_who_has_played_is_withdrawn_and_not_deleted(hall):
    hall = hall(5)
    with pytest.raises(Refused, match="Withdraw them instead"):
        players.remove_player(hall.player(1), by=hall.by)
    [mistake] = hall.add("Typed Twice")
    players.remove_player(mistake, by=hall.by)
    hall.play(1, 2)
    assert sorted(hall.totals()) == [1, 2, 3, 4, 5]


def test_a_stand_in_fills_a_seat_and_is_not_ranked(hall):
    hall = hall(["Ann", "Bob", "Cyd", Newcomer("The MC", competing=False)])
    hall.play(1)
    assert [one.total.player for one in hall.evening.standings] == [1, 2, 3]


@pytest.mark.parametrize("name", ["", " \u200b ", "x" * 101])
def test_one_bad_name_adds_nobody(hall, name):
    hall = hall(4, start=False)
    with pytest.raises(Impossible):
        hall.add("Good Name", name)
    assert hall.drive.players.count() == 4


def test_the_history_holds_no_names(hall):
    hall = hall(5)
    hall.play(1)
    players.change_player(hall.player(1), by=hall.by, name="Maggie Hughes")
    hall.withdraw(1)
    history = list(hall.drive.actions.order_by("pk").values_list("verb", "about"))
    assert [verb for verb, _about in history][-2:] == ["player_changed", "player_withdrew"]
    assert "Hughes" not in str(history)
