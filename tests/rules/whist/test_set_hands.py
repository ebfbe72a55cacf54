from tests.rules.whist.playing import HEARTS, play, working
from whistdrive.rules.table import Side
from whistdrive.rules.whist.scoring import Played
from whistdrive.rules.whist.scorings import ODD_TRICKS, TRICKS
from whistdrive.rules.whist.trumps import Terms, Trumps

TWO_HANDS = TRICKS.under(hands_per_round=2)


def test_both_partners_score_their_sides_tricks():
    assert play(TRICKS, 8).hands[0].points == (8, 5, 8, 5)


def test_odd_tricks_score_one_each():
    assert play(ODD_TRICKS, 4).hands[0].added == (0, 3)


def test_a_double_hand_doubles_tricks_and_honours():
    figures = {"ns_tricks": 8, "ns_honours": 1}
    hand = play(TRICKS.under(honours=True), figures, terms=Terms(Trumps.CLUBS, True)).hands[0]
    assert hand.added == (16, 14)
    assert working(hand, Side.EW) == "5 for tricks, 2 for honours, doubled"


def test_the_round_goes_to_more_tricks_and_not_more_points():
    score = play(TRICKS.under(honours=True), {"ns_tricks": 7, "ns_honours": 0})
    assert (score.standing, score.winner) == ((7, 10), Side.NS)


def test_the_side_with_fewer_tricks_wins_a_misere():
    score = play(TRICKS, 4, terms=Terms(Trumps.MISERE))
    assert (score.standing, score.winner) == ((9, 4), Side.NS)


def test_a_revoke_can_change_who_wins():
    assert play(TRICKS, {"ns_tricks": 8, "revoke": "ns"}).winner is Side.EW


def test_a_level_round_is_decided_by_its_last_hand():
    assert play(TWO_HANDS, 9, 4).winner is Side.EW
    assert play(TWO_HANDS, 4, 9).winner is Side.NS


def test_a_rounds_hands_can_come_in_any_order():
    score = TWO_HANDS.score([Played(2, HEARTS, {"ns_tricks": 9})])
    assert (score.open_hands, score.winner, score.standing) == ((1,), None, (9, 4))
