import pytest

from tests.rules.whist.playing import play
from whistdrive.rules.table import Side
from whistdrive.rules.whist.scorings import RUBBER

TREBLE, TREBLE_LOST = [11], [2]
DOUBLE = [5, 11]
SINGLE = [4, 11]


def points(score):
    return [sum(hand.points[seat] for hand in score.hands) for seat in range(4)]


@pytest.mark.parametrize(
    ("hands", "worth"),
    [
        pytest.param(SINGLE + TREBLE_LOST + SINGLE, 1, id="Foster: two singles against a treble"),
        pytest.param(TREBLE + TREBLE, 8, id="Foster: two trebles"),
        pytest.param(DOUBLE + SINGLE, 5, id="a double and a single"),
    ],
)
def test_the_winners_score_the_net_value_and_the_losers_its_negative(hands, worth):
    score = play(RUBBER, *hands)
    assert score.winner is Side.NS
    assert points(score) == [worth, -worth, worth, -worth]


def test_each_game_starts_from_nothing_and_nothing_counts_until_the_rubber_ends():
    score = play(RUBBER, 11, 5)
    assert (score.games, score.standing, score.winner) == (((5, 0),), (0, 2), None)
    assert points(score) == [0, 0, 0, 0]


def test_a_rubber_takes_no_third_game_after_two_to_nil():
    assert len(play(RUBBER, 2, 2, 11).hands) == 2


def test_a_rubber_left_unfinished_goes_to_the_side_ahead():
    score = play(RUBBER, 11, 2, 8, left=True)  # a treble each, and 2-0 in the third: a single
    assert score.awarded is Side.NS
    assert points(score) == [3, -3, 3, -3]
