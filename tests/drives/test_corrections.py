import pytest

from whistdrive.drives.services import corrections
from whistdrive.drives.services.held_scores import Held
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.table import Side


@pytest.fixture
def two_hands_on(hall):
    hall = hall(12)
    hall.play(1, 2, 3, ns_tricks=7)
    return hall


def test_a_correction_supersedes_and_says_who_and_why(two_hands_on):
    hall = two_hands_on
    first, before = hall.counted(1, 1), hall.totals()
    second = hall.correct(first, 10)
    first.refresh_from_db()
    assert first.entry == {"ns_tricks": 7}
    assert (second.supersedes, second.reason, second.by_user) == (first, "Miscounted", hall.by.user)
    assert [hall.totals()[n] - before[n] for n in (1, 2, 3, 4, 5)] == [3, 3, -3, -3, 0]
    with pytest.raises(Refused, match="replaced already"):
        hall.correct(first, 11)


def test_a_correction_needs_a_reason(two_hands_on):
    hall = two_hands_on
    with pytest.raises(Impossible, match="reason"):
        corrections.correct_result(
            hall.counted(1, 1), {"ns_tricks": 8}, reason=" ", reseat=False, by=hall.by
        )


def test_changing_who_won_asks_how_people_moved(two_hands_on):
    hall = two_hands_on
    before = hall.totals()
    with pytest.raises(corrections.WhoMoved):
        hall.correct(hall.counted(1, 1), 6, reseat=None)
    assert hall.totals() == before


def test_if_they_moved_on_the_wrong_score_the_seats_stay(two_hands_on):
    hall = two_hands_on
    seats, before = hall.sides(4, 1), hall.totals()
    hall.correct(hall.counted(1, 1), 6, reseat=False)
    assert hall.sides(4, 1) == seats
    assert [hall.totals()[n] - before[n] for n in (1, 2, 3, 4, 5)] == [-1, -1, 1, 1, 0]


def test_if_they_moved_on_the_true_score_the_evening_is_as_if_it_had_been_right(two_hands_on, hall):
    right = hall(12)
    for table, tricks in enumerate([6, 7, 7], 1):
        right.score(1, table, tricks)
    right.play(2, 3, ns_tricks=7)
    two_hands_on.correct(two_hands_on.counted(1, 1), 6, reseat=True)
    assert two_hands_on.totals() == right.totals()
    assert two_hands_on.sides(4, 2) == right.sides(4, 2)


def test_a_score_made_against_the_old_seats_is_held(hall):
    hall = hall(12)
    hall.play(1, ns_tricks=7)
    hall.correct(hall.counted(1, 1), 6, reseat=True)
    with pytest.raises(Held, match="seating for hand 2 at table 1 changed"):
        hall.score(2, 1, 9, revision=0)
    assert (hall.notes(), hall.evening.sittings.at(2, 1).played) == (["reseated"], ())
    hall.score(2, 1, 9, revision=1)
    assert hall.notes() == []


def test_a_correction_that_ends_a_game_sooner_voids_the_later_hands(hall):
    hall = hall(4, scoring="short")
    first = hall.score(1, 1, 8)
    hall.score(1, 1, 5, hand=2)
    hall.score(1, 1, 9, hand=3)
    hall.correct(first, 11)
    assert (hall.totals(), hall.notes()) == ({1: 5, 2: 5, 3: 0, 4: 0}, ["hands_void"])


def test_a_game_unfinished_after_people_moved_goes_to_the_side_ahead(hall):
    hall = hall(4, scoring="short")
    hall.score(1, 1, 4)
    hall.correct(hall.score(1, 1, 11, hand=2), 7)
    wins = [hall.evening.totals[number].wins for number in (1, 3)]
    assert (hall.totals()[1], hall.totals()[3], wins) == (1, 3, [0, 1])
    assert hall.notes() == ["unfinished"]
    assert hall.finish().is_finished


def test_a_game_ended_by_a_slip_of_the_thumb_can_be_played_on(hall):
    hall = hall(4, scoring="short")
    hall.correct(hall.score(1, 1, 11), 7, reseat=True)
    assert (hall.drive.round, hall.evening.seatings.stored) == (1, {1})
    hall.score(1, 1, 0, hand=2)
    assert (hall.drive.round, hall.sides(2, 1)) == (2, ((1, 4), (3, 2)))


def test_a_score_is_held_too_when_its_names_were_only_foreseen(hall):
    hall = hall(12)
    hall.correct(hall.score(1, 1, 8), 5, reseat=True)
    with pytest.raises(Held):
        hall.score(2, 1, 10, revision=0)


def test_a_score_on_the_wrong_hand_can_be_taken_off(hall):
    hall = hall(8)
    corrections.take_off(hall.score(24, 1, 7), reason="Wrong square", by=hall.by)
    assert hall.add("Late Comer")[0].first_round == 2
    assert hall.drive.results.order_by("pk").last().reason == "Wrong square"
    hall.play(1)
    assert hall.finish().last_round == 1


def test_taking_off_an_earlier_score_makes_the_later_ones_wait_for_the_right_one(two_hands_on):
    hall, before = two_hands_on, two_hands_on.totals()
    corrections.take_off(hall.counted(2, 1), reason="Wrong table", by=hall.by)
    assert sum(hall.totals().values()) == 5 * 26
    hall.score(2, 1, 7)
    assert hall.totals() == before


@pytest.mark.parametrize(("side", "wins", "missing"), [(Side.NS, 1, 0), (Side.EW, 0, 1)])
def test_a_game_is_never_awarded_against_the_organisers_word(hall, side, wins, missing):
    hall = hall(4, scoring="short")
    hall.score(1, 1, 8)
    corrections.say_who_moved(hall.drive, 1, 1, side, by=hall.by)
    assert (hall.evening.totals[1].wins, len(hall.evening.sittings.missing(1))) == (wins, missing)
