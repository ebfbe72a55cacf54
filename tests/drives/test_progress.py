import pytest

from whistdrive.drives.services import progress, sample, setup
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.whist.trumps import Terms, Trumps


def test_three_players_are_told_what_to_do(hall):
    hall = hall(3, start=False)
    with pytest.raises(Refused, match="Add 1 more player, or a stand-in"):
        progress.start(hall.drive, by=hall.by)
    assert hall.drive.is_setting_up


def test_a_drive_starts_once_and_gives_out_roles(hall):
    hall = hall(4)
    assert [player.role for player in hall.drive.players.all()] == ["lady", "gent"] * 2
    with pytest.raises(Refused, match="already started"):
        progress.start(hall.drive, by=hall.by)


def test_calling_a_hand_twice_skips_nothing_and_can_be_taken_back(hall):
    hall = hall(8)
    for _click in range(2):
        progress.call_round(hall.drive, 2, by=hall.by)
    assert hall.drive.round == 2
    assert progress.call_round(hall.drive, 1, by=hall.by).round == 1
    hall.play(1)
    with pytest.raises(Refused, match="cannot go back"):
        progress.call_round(hall.drive, 1, by=hall.by)


def test_finishing_names_the_missing_scores(hall):
    hall = hall(8)
    hall.score(1, 1, 8)
    hall.score(2, 2, 8)
    with pytest.raises(Refused, match="no scores for hand 1 at table 2 and hand 2 at table 1"):
        hall.finish()


def test_a_forced_finish_counts_each_score_for_whoever_is_known(hall):
    hall = hall(8)
    hall.score(1, 1, 8)
    hall.score(2, 1, 10)  # lady 3 stayed, and so did gent 4, against her
    hall.finish(force=True)
    assert hall.totals() == {1: 8, 2: 8, 3: 15, 4: 8, 5: 0, 6: 0, 7: 0, 8: 0}


def test_finishing_early_drops_the_rounds_that_nobody_began_until_it_is_reopened(hall):
    hall = hall(8)
    hall.play(1, 2)
    assert (hall.finish().last_round, hall.evening.seatings.stored) == (2, {1, 2})
    drive = progress.reopen(hall.drive, by=hall.by)
    assert (drive.round, drive.last_round, hall.evening.seatings.stored) == (3, 24, {1, 2, 3})


def test_the_evening_can_be_made_longer_or_shorter_but_not_shorter_than_it_is(hall):
    hall = hall(8, rounds=2)
    hall.play(1, 2)
    assert setup.change_settings(hall.drive, by=hall.by, rounds=6).round == 3
    hall.play(3)
    with pytest.raises(Impossible, match="already reached"):
        setup.change_settings(hall.drive, by=hall.by, rounds=2)
    assert setup.change_settings(hall.drive, by=hall.by, rounds=3).round == 3
    assert hall.finish().last_round == 3


def test_a_lost_slip_does_not_cost_a_sitter_out_their_credit(hall):
    hall = hall(9)
    hall.score(1, 1, 8)
    hall.finish(force=True)
    assert (hall.totals()[9], hall.totals()[5]) == (6.5, 0)


def test_the_scoring_can_change_until_the_first_score(hall):
    hall = hall(4)
    setup.change_settings(hall.drive, by=hall.by, scoring="odd_tricks")
    hall.score(1, 1, 8)
    assert hall.totals()[1] == 2
    with pytest.raises(Refused, match="cannot change"):
        setup.change_settings(hall.drive, by=hall.by, scoring="long")


def test_trumps_can_change_for_any_hand_not_yet_played(hall):
    hall = hall(8)
    hall.score(1, 1, 8)
    with pytest.raises(Refused, match="Hand 1 has been played"):
        setup.change_programme(hall.drive, {1: Terms(Trumps.MISERE)}, by=hall.by)
    hall.score(1, 2, 8)
    setup.change_programme(hall.drive, {2: Terms(Trumps.MISERE, True)}, by=hall.by)
    hall.score(2, 1, 3)
    assert hall.totals()[3] == 5 + 2 * 10


def test_a_drive_with_scores_cannot_be_deleted(hall):
    hall = hall(4)
    hall.score(1, 1, 8)
    with pytest.raises(Refused, match="holds scores"):
        setup.delete_drive(hall.drive)
    with pytest.raises(Refused, match="Only a sample"):
        sample.play_on(hall.drive, by=hall.by)


def test_the_sample_is_halfway_plays_on_and_can_be_deleted(hall):
    hall = hall(4)
    drive = sample.add_sample(hall.drive.club, by=hall.by)
    sample.play_on(drive, by=hall.by)
    drive.refresh_from_db()
    assert (drive.round, drive.results.count()) == (14, 13 * 6)
    setup.delete_drive(drive)
    assert list(hall.drive.club.drives.all()) == [hall.drive]
