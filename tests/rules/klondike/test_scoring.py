import pytest

from tests.rules.klondike.tables import WON, after, table
from whistdrive.rules.klondike.deals import start
from whistdrive.rules.klondike.play import replay
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.variants import VEGAS

PILES = ("3S", "9D | 2C", "3D")


@pytest.mark.parametrize(
    ("moves", "standard", "vegas"),
    [
        ("W-T1", 5, 0),
        ("W-F", 10, 5),
        ("W-T1 T1-F", 15, 5),
        ("T2-T3:1", 5, 0),
        ("T2-F", 15, 5),
        ("FH-T2", -15, -5),
        ("draw", 0, 0),
    ],
)
def test_each_move_scores_as_in_the_table(moves, standard, vegas):
    layout = {"stock": "KS", "waste": "2H", "home": (1, 1, 0, 0), "score": 100}
    assert after(table(*PILES, **layout), moves).score == 100 + standard
    assert after(table(*PILES, **layout, variant=VEGAS), moves).score == 100 + vegas


@pytest.mark.parametrize(("draw", "scores"), [(1, [150, 50, 0, 0]), (3, [250, 250, 230, 210])])
def test_turning_the_waste_over_costs_points_down_to_nothing(draw, scores):
    state = table(stock="KS", draw=draw, score=250)
    assert [after(state, "draw draw " * times).score for times in (1, 2, 3, 4)] == scores


def test_points_lost_at_nothing_are_not_owed():
    assert after(table(waste="AS"), "draw draw W-F").score == 10


@pytest.mark.parametrize(("seconds", "score"), [(9, 100), (10, 98), (125, 76), (900, 0)])
def test_a_timed_game_loses_2_every_10_seconds(seconds, score):
    assert table(score=100).timed_score(seconds) == score


@pytest.mark.parametrize(("seconds", "score"), [(0, 600), (30, 594), (31, 23174), (200, 4060)])
def test_a_win_after_30_seconds_earns_the_bonus(seconds, score):
    assert table(home=(13,) * 4, score=600).timed_score(seconds) == score


def test_vegas_runs_from_minus_50_to_210_and_ignores_the_clock():
    deal = read_deal(WON[0] | {"variant": "vegas", "passes": "unlimited"})
    won = replay(deal, WON[0]["moves"]).state
    assert (start(deal).score, won.score, won.timed_score(100)) == (-50, 210, 210)
