import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.whist.playing import HEARTS, any_hand
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.table import Compass, Side, dealer
from whistdrive.rules.whist.hand import Hand, odd_tricks, read_entry
from whistdrive.rules.whist.scoring import House
from whistdrive.rules.whist.scorings import LONG, TRICKS
from whistdrive.rules.whist.trumps import Programme, Terms, Trumps

WITH_HONOURS = House(honours=True)


@given(any_hand, st.integers(0, 13))
def test_a_hands_tricks_make_13_whatever_happens(hand, penalty):
    credited = hand.credited(House(revoke_tricks=penalty))
    assert sum(hand.taken) == sum(credited) == 13
    assert min(credited) >= 0


def test_the_book_scores_nothing():
    assert [odd_tricks(tricks) for tricks in (0, 6, 7, 13)] == [0, 0, 1, 7]


@pytest.mark.parametrize(
    ("hand", "credited"),
    [
        (Hand(9, misere=True), (4, 9)),
        (Hand(9, revoke=Side.NS), (6, 7)),
        (Hand(9, revoke=Side.EW), (12, 1)),
        (Hand(2, revoke=Side.NS), (0, 13)),
        (Hand(2, revoke=Side.NS, misere=True), (8, 5)),
    ],
)
def test_misere_exchanges_the_tricks_and_then_a_revoke_costs_three(hand, credited):
    assert hand.credited(House()) == credited


def test_three_honours_score_two_and_four_score_four():
    scores = [Hand(7, ns_honours=held).honours(WITH_HONOURS) for held in range(5)]
    assert scores == [(0, 4), (0, 2), (0, 0), (2, 0), (4, 0)]


def test_a_house_may_give_a_flat_two():
    assert Hand(7, ns_honours=4).honours(House(honours=True, four_honours=2)) == (2, 0)


@pytest.mark.parametrize(
    ("figures", "field", "says"),
    [
        ({"ns_tricks": 14}, "ns_tricks", "from 0 to 13"),
        ({"ns_tricks": -1}, "ns_tricks", "from 0 to 13"),
        ({"ns_tricks": "seven"}, "ns_tricks", "from 0 to 13"),
        ({"ns_tricks": "²"}, "ns_tricks", "from 0 to 13"),
        ({"ns_tricks": 7.5}, "ns_tricks", "from 0 to 13"),
        ({"ns_tricks": 8, "ew_tricks": 6}, "ew_tricks", "must make 13, but 8 and 6 make 14"),
        ({}, "ns_tricks", "number of tricks"),
        ({"ns_tricks": 7, "ns_honours": 5}, "ns_honours", "0 to 4"),
        ({"ns_tricks": 7, "revoke": "north"}, "revoke", "which side"),
    ],
)
def test_an_impossible_entry_names_its_fault(figures, field, says):
    with pytest.raises(Impossible, match=says) as refusal:
        read_entry(figures, HEARTS, WITH_HONOURS)
    assert refusal.value.field == field


@pytest.mark.parametrize("trumps", [Trumps.NO_TRUMPS, Trumps.MISERE])
def test_a_hand_without_trumps_has_no_honours(trumps):
    assert read_entry({"ns_tricks": 7, "ns_honours": 2}, Terms(trumps), WITH_HONOURS)
    with pytest.raises(Impossible, match="no honours"):
        read_entry({"ns_tricks": 7, "ns_honours": 3}, Terms(trumps), WITH_HONOURS)


def test_the_same_hand_reads_the_same_however_it_is_given():
    ways = [
        {"ns_tricks": 8},
        {"ew_tricks": " 5"},
        {"ns_tricks": "8", "ns_honours": 2, "revoke": ""},
    ]
    assert [read_entry(way, HEARTS, WITH_HONOURS) for way in ways] == [{"ns_tricks": 8}] * 3


def test_honours_are_ignored_when_they_are_off():
    figures = {"ns_tricks": 8, "ns_honours": 4}
    assert read_entry(figures, Terms(Trumps.NO_TRUMPS), House()) == {"ns_tricks": 8}


def test_the_suit_is_noted_only_when_it_was_turned():
    figures = {"ns_tricks": 8, "suit": "clubs"}
    assert read_entry(figures, Terms(Trumps.TURNED), House()) == figures
    assert read_entry(figures, HEARTS, House()) == {"ns_tricks": 8}


def test_the_programme_repeats_and_takes_changes():
    programme = Programme(changes={2: Trumps.MISERE}, doubles=frozenset({5}))
    trumps = [programme.terms(entry).trumps for entry in range(1, 7)]
    assert trumps == ["hearts", "misere", "diamonds", "spades", "hearts", "clubs"]
    assert [entry for entry in range(1, 7) if programme.terms(entry).double] == [5]


def test_the_programme_runs_hand_by_hand_but_game_n_starts_at_entry_n():
    assert TRICKS.under(hands_per_round=3).programme_entry(round=3, hand=2) == 8
    assert LONG.programme_entry(round=3, hand=2) == 4


def test_the_first_deal_goes_round_the_seats_and_then_passes_clockwise():
    assert [dealer(round, 1) for round in range(1, 6)] == [*Compass, Compass.NORTH]
    assert [dealer(4, hand) for hand in (1, 2)] == [Compass.WEST, Compass.NORTH]
