from fractions import Fraction

import pytest

from whistdrive.rules.seating.brief import Entrant
from whistdrive.rules.standings.ranks import Entry, pair_total, ranked
from whistdrive.rules.standings.totals import Credit, RoundScores, Total, line_margins, totals
from whistdrive.rules.table import Sides


def total(player, points, wins=0):
    return Entry((player,), Total(player, Fraction(points), Fraction(wins), 1, {}))


def one_table(number, four, ns, ew, complete=True):
    points = dict(zip(four, (ns, ns, ew, ew), strict=True))
    return RoundScores(
        number, complete, Fraction(ns + ew, 2), points, dict.fromkeys(four, 1), set(four[:2])
    )


ROUNDS = [one_table(1, (1, 2, 3, 4), 9, 4), one_table(2, (5, 2, 3, 4), 10, 3)]


def test_level_players_share_a_rank():
    standings = ranked([total(1, 40), total(2, 46), total(3, 48), total(4, 46)])
    assert [(one.total.player, one.rank, one.tied) for one in standings] == [
        (3, 1, False),
        (2, 2, True),
        (4, 2, True),
        (1, 4, False),
    ]


def test_games_rank_by_wins_and_then_total():
    standings = ranked([total(1, 20, 1), total(2, 9, 2), total(3, 10, 2)], by_wins=True)
    assert [one.total.player for one in standings] == [3, 2, 1]


@pytest.mark.parametrize(
    ("credit", "worth"),
    [(Credit.ROOM, Fraction(13, 2)), (Credit.OWN, 9), (Credit.FLAT, 6), (Credit.NOTHING, 0)],
)
def test_a_round_sat_out_is_credited_as_the_organiser_chose(credit, worth):
    [found] = totals([Entrant(1)], ROUNDS, credit=credit, flat=Fraction(6))
    assert (found.points, found.hands) == (9 + worth, 1)


def test_a_late_arrival_is_credited_and_a_leaver_is_not():
    late, gone = totals([Entrant(5, first_round=2), Entrant(1, last_round=1)], ROUNDS)
    assert (late.points, late.credits) == (Fraction(33, 2), {1: Fraction(13, 2)})
    assert (gone.points, gone.credits) == (9, {})


def test_credit_waits_until_the_round_is_complete():
    [found] = totals([Entrant(5)], [one_table(1, (1, 2, 3, 4), 9, 4, complete=False)])
    assert found.points == 0


def test_a_game_sat_out_is_half_a_win():
    [found] = totals([Entrant(1)], ROUNDS, games=True)
    assert found.wins == Fraction(3, 2)


def test_fosters_compass_table():
    lines = zip((201, 204, 211, 207, 212), (189, 186, 179, 183, 178), strict=True)
    margins = line_margins({table: Sides(*totals) for table, totals in enumerate(lines, 1)})
    assert list(margins.values()) == [(-6, 6), (-3, 3), (4, -4), (0, 0), (5, -5)]


@pytest.mark.parametrize(
    ("second", "points"),
    [(Entrant(2), 20), (Entrant(2, first_round=5), 25), (Entrant(2, last_round=3), 15)],
    ids=["from different pairs", "a newcomer", "one has left"],
)
def test_the_score_of_a_pair_that_has_changed(second, points):
    members = [(Entrant(1), total(1, 25).total), (second, total(2, 15).total)]
    assert pair_total(members).points == points
