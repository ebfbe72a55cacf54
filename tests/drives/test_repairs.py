from functools import partial

import pytest

from whistdrive.drives.services import progress, repairs
from whistdrive.drives.services.players import Newcomer
from whistdrive.rules.refusals import Impossible, Refused


@pytest.fixture
def played(hall):
    hall = hall(12)
    hall.play(1, 2, 3, ns_tricks=9)
    return hall


def test_a_swap_exchanges_the_two_players_scores_from_that_round_on(played):
    before = played.totals()
    repairs.swap(played.drive, 1, 3, 2, by=played.by)
    # In round 1, which stands, player 1 took 9 and player 3 took 4.
    assert played.totals() == {**before, 1: before[3] - 4 + 9, 3: before[1] - 9 + 4}


def test_a_preview_names_whose_totals_change_and_changes_nothing(played):
    before, version = played.totals(), played.drive.version
    swap = partial(repairs.swap, played.drive, 1, 3, 1, by=played.by)
    shifts = repairs.preview(played.drive, swap)
    assert (played.totals(), played.drive.version) == (before, version)
    assert [(one.player.number, one.before, one.after) for one in shifts] == [
        (1, before[1], before[3]),
        (3, before[3], before[1]),
    ]


def test_a_repair_is_logged_and_can_be_undone_once(played):
    before = played.totals(), played.seatings()
    repair = repairs.swap(played.drive, 1, 3, 1, by=played.by)
    repairs.undo(repair, by=played.by)
    assert (played.totals(), played.seatings()) == before
    verbs = [action.verb for action in played.drive.actions.order_by("pk")]
    assert verbs[-2:] == ["repaired", "repair_undone"]
    with pytest.raises(Refused, match="undone already"):
        repairs.undo(repair, by=played.by)


def test_a_swap_can_be_made_before_its_round_is_known(hall, played):
    late = hall(12)
    for drive in (late, played):
        repairs.swap(drive.drive, 1, 7, 3, by=drive.by)
    late.play(3, 2, 1, ns_tricks=9)
    assert late.totals() == played.totals()


def test_setting_the_seats_gets_the_standings_going_past_a_lost_slip(hall):
    hall = hall(8)
    hall.score(1, 1, 8)
    progress.call_round(hall.drive, 2, by=hall.by)
    repairs.place(hall.drive, 2, [[1, 2, 3, 4], [5, 6, 7, 8]], by=hall.by)
    hall.play(2, ns_tricks=10)
    assert hall.totals() == {1: 18, 2: 11, 3: 15, 4: 8, 5: 10, 6: 3, 7: 10, 8: 3}
    assert hall.sides(3, 1) == ((2, 7), (5, 4))


@pytest.mark.parametrize(("onwards", "later"), [(True, (3, 4)), (False, (1, 2))])
def test_under_a_plan_pairs_swap_for_one_round_or_for_the_rest(hall, onwards, later):
    hall = hall(8, movement="round_robin", rounds=3)
    repairs.swap(hall.drive, 1, 3, 1, by=hall.by, onwards=onwards)
    assert (hall.sides(1, 1), hall.sides(3, 1)[0]) == (((3, 4), (1, 2)), later)


def test_fixed_pairs_cannot_be_split_by_a_repair(hall):
    hall = hall(4, movement="partners")
    with pytest.raises(Impossible, match="are not a pair"):
        repairs.place(hall.drive, 1, [[1, 2, 3, 4]], by=hall.by)
    with pytest.raises(Impossible, match="not a fixed pair"):
        repairs.swap(hall.drive, 1, 2, 1, by=hall.by)


def test_somebody_who_sat_out_in_anothers_stead_is_spared_their_own_turn(hall):
    hall = hall(9, rounds=9)
    repairs.swap(hall.drive, 9, 1, 1, by=hall.by)
    hall.play(*range(1, 10))
    assert sorted(seating.out for seating in hall.seatings()) == [(n,) for n in range(1, 10)]


def test_a_swap_does_not_set_a_stationary_player_travelling(hall):
    hall = hall([Newcomer(f"P{n}", stationary=n == 1) for n in range(1, 9)], movement="rotation")
    with pytest.raises(Impossible, match="stays put"):
        repairs.swap(hall.drive, 1, 5, 1, by=hall.by)
