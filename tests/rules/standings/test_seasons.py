from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from whistdrive.rules.standings.seasons import (
    Finish,
    Measure,
    Method,
    Night,
    Rules,
    measure_for,
    percentages,
    place_points,
    table,
)


def night(scores, hands=24, stayed=None, **more):
    sign = -1 if more.get("lowest_first") else 1
    finishes = (
        Finish(
            (player,),
            1 + sum(sign * other > sign * score for other in scores.values()),
            Fraction(score),
            (stayed or {}).get(player, Fraction(1)),
        )
        for player, score in scores.items()
    )
    return Night(tuple(finishes), hands, **more)


def scores(nights, **rules):
    return {line.player: line.score for line in table(nights, Rules(**rules))}


NIGHTS = [night({1: 170, 2: 142}), night({1: 120, 2: 140}, 20), night({2: 75, 3: 81}, 12)]


def test_each_drive_is_scaled_to_the_same_number_of_hands():
    assert scores(NIGHTS) == {1: 170 + 144, 2: 142 + 168 + 150, 3: 162}


def test_an_average_is_exact():
    assert scores(NIGHTS, method=Method.AVERAGE) == {1: 157, 2: Fraction(460, 3), 3: 162}


def test_only_the_best_count_and_the_rest_are_marked():
    first, *_rest = table(NIGHTS, Rules(Method.BEST, best=2))
    assert (first.player, first.score) == (2, 168 + 150)
    assert [mark.counts for mark in first.marks.values()] == [False, True, True]


def test_too_few_drives_earn_no_place_however_good():
    lines = table(NIGHTS, Rules(Method.AVERAGE, minimum=2))
    assert [(line.player, line.rank) for line in lines] == [(1, 1), (2, 2), (3, None)]


def test_level_scores_share_a_place():
    lines = table([night({1: 5, 2: 9, 3: 9, 4: 1})], Rules())
    assert [(one.rank, one.tied) for one in lines] == [(1, True), (1, True), (3, False), (4, False)]


def test_a_tie_shares_the_points_of_the_places_that_it_fills():
    rules = Rules(points=(10, 7, 4), for_playing=1)
    found = place_points(night({1: 9, 2: 9, 3: 5, 4: 5, 5: 1}), rules)
    assert found == [Fraction(19, 2), Fraction(19, 2), 3, 3, 1]


def test_for_tricks_a_percentage_is_the_share_taken():
    assert percentages(night({1: 195, 2: 117})) == [Fraction(125, 2), Fraction(75, 2)]


def test_where_the_lowest_wins_it_has_the_highest_percentage():
    low = night({1: 10, 2: 30}, lowest_first=True)
    assert measure_for([low], Rules()) is Measure.PERCENT
    assert scores([low]) == {1: 75, 2: 25}


def test_minus_scores_keep_their_order():
    assert percentages(night({1: -10, 2: -30})) == [75, 25]
    assert percentages(night({1: 0, 2: 0})) == [50, 50]


def test_different_scorings_are_never_added_together():
    nights = [night({1: 195, 2: 117}, scoring="tricks"), night({1: 1, 2: 3}, scoring="odd")]
    assert scores(nights) == {1: Fraction(175, 2), 2: Fraction(225, 2)}


def test_half_an_evening_adds_half_and_counts_as_a_drive():
    nights = [night({1: 150}), night({1: 90}, stayed={1: Fraction(1, 2)})]
    assert (scores(nights), scores(nights, method=Method.AVERAGE)) == ({1: 240}, {1: 120})


def test_leaving_early_is_no_way_to_a_low_score():
    low = night({1: 20, 2: 10}, stayed={2: Fraction(1, 2)}, lowest_first=True)
    assert percentages(low) == [50, 25]


@given(st.lists(st.integers(-300, 300), min_size=1, max_size=8), st.booleans(), st.integers(2, 5))
def test_percentages_follow_the_places_whatever_the_length(totals, lowest_first, times):
    one = night(dict(enumerate(totals)), lowest_first=lowest_first)
    longer = night({at: times * n for at, n in enumerate(totals)}, lowest_first=lowest_first)
    found = percentages(one)
    in_order = [found[f.players[0]] for f in sorted(one.finishes, key=lambda f: f.rank)]
    assert in_order == sorted(found, reverse=True)
    assert found == percentages(longer)
    assert all(0 <= percent <= 100 for percent in found)
