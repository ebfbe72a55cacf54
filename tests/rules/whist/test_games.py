import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import cases
from tests.rules.whist.playing import HEARTS, any_hand, play, working
from whistdrive.rules.table import Side, Sides
from whistdrive.rules.whist.hand import Hand
from whistdrive.rules.whist.scorings import CLASSIC, LONG, SCORINGS, SHORT, TRICKS
from whistdrive.rules.whist.trumps import Terms, Trumps

NAMES = Sides("Us", "Them")


@pytest.mark.parametrize("case", cases.load("games.json"))
def test_published_and_worked_hands(case):
    hand = Hand(case["ns_tricks"], case["ns_honours"])
    assert SCORINGS[case["scoring"]].after(Sides(*case["before"]), hand) == tuple(case["after"])


@given(st.integers(0, 8), st.integers(0, 8), any_hand)
def test_honours_never_win_a_long_game(ns, ew, hand):
    with_honours = LONG.after(Sides(ns, ew), hand)
    without = LONG.under(honours=False).after(Sides(ns, ew), hand)
    assert LONG.won_by(with_honours) == LONG.won_by(without)


@given(st.sampled_from([LONG, CLASSIC, SHORT]), st.integers(1, 12), st.lists(any_hand, max_size=20))
def test_a_game_only_rises_stops_at_its_target_and_has_one_winner(game, target, hands):
    game, score = game.under(game_to=target), Sides(0, 0)
    for hand in hands:
        after = game.after(score, hand)
        assert score.ns <= after.ns <= target
        assert score.ew <= after.ew <= target
        assert min(after) < target
        assert not hand.revoke or after.of(hand.revoke) < target
        if game.won_by(after):
            break
        score = after


def test_the_scorer_sees_the_working():
    hand = LONG.score_hand(1, Sides(6, 6), Hand(7, ns_honours=3))
    assert (
        working(hand, Side.NS)
        == "1 for the odd trick, 1 for honours (they cannot score the last point)"
    )


def test_a_side_that_revoked_stops_one_short_and_the_others_honours_then_count():
    hand = Hand(13, ns_honours=1, revoke=Side.NS)  # ten tricks left: four odd
    assert CLASSIC.after(Sides(3, 3), hand) == (4, 5)


def test_a_side_that_revoked_cannot_go_out_on_honours():
    assert CLASSIC.after(Sides(3, 0), Hand(9, ns_honours=4, revoke=Side.NS)) == (4, 1)


def test_honours_turned_on_in_short_whist_never_score_the_last_point():
    assert SHORT.under(honours=True).after(Sides(2, 0), Hand(7, ns_honours=4)) == (4, 0)


def test_a_house_target_moves_the_portland_rule_with_it():
    hotel = CLASSIC.under(game_to=10)
    assert hotel.after(Sides(4, 0), Hand(6, ns_honours=4)) == (8, 1)
    assert hotel.after(Sides(9, 0), Hand(6, ns_honours=4)) == (9, 1)


def test_hands_after_the_winning_one_do_not_count():
    score = play(SHORT, 9, 8, 0)
    assert (len(score.hands), score.standing, score.winner) == (2, (5, 0), Side.NS)
    assert score.open_hands == ()


def test_a_game_left_unfinished_goes_to_the_side_ahead():
    assert play(SHORT, 8, 6).awarded is None
    assert play(SHORT, 8, 6, left=True).awarded is Side.NS
    assert play(SHORT, 7, 6, left=True).awarded is Side.EW  # level, so the last hand decides


def asks_for_honours(scoring, before, terms=HEARTS):
    return "ns_honours" in [
        q.name for q in scoring.questions(terms, Sides(*before), NAMES, Side.NS)
    ]


def test_honours_are_asked_for_only_where_they_can_count():
    assert asks_for_honours(LONG, (8, 7))
    assert asks_for_honours(TRICKS.under(honours=True), (0, 0))
    assert not asks_for_honours(LONG, (8, 8))
    assert not asks_for_honours(CLASSIC, (4, 4))
    assert not asks_for_honours(SHORT, (0, 0))
    assert not asks_for_honours(LONG, (0, 0), Terms(Trumps.NO_TRUMPS))


@given(st.sampled_from([LONG, CLASSIC]), st.data(), st.sampled_from(Side), st.integers(0, 13))
def test_a_number_settles_honours_exactly_when_no_holding_would_matter(game, data, side, tricks):
    before = Sides(*data.draw(st.tuples(*[st.integers(0, game.target - 1)] * 2)))
    ns_tricks = tricks if side is Side.NS else 13 - tricks
    outcomes = {game.after(before, Hand(ns_tricks, held)) for held in range(5)}
    key = game.questions(HEARTS, before, NAMES, side)[0].options[tricks]
    assert (key.settles == "ns_honours") == (len(outcomes) == 1)
