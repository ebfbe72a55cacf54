"""How evenly the planner mixes people. The benchmark tries every size; these are the edges."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from tests.rules.seating.planner_targets import PERFECT, count, field, missed, repeats, tables_of
from whistdrive.rules.seating.planner import plan
from whistdrive.rules.seating.planner.cycles import Circle
from whistdrive.rules.seating.planner.shift_search import find_shifts
from whistdrive.rules.seating.planner.starter_search import find_starter
from whistdrive.rules.seating.planner.stored import SHIFTS, STARTERS
from whistdrive.rules.seating.room import Seating

SIZES = {
    "open": [10, 11, 14, 15, 18, 19, 22, 23, 26, 27, 30, 31, 34, 59, 60, 61, 100, 103, 140, 400],
    "mixed": [34, 35, 43, 45, 46, 48, 49, 50, 72, 73, 100, 101, 102, 107, 140],
    "stationary": [32, 33, 34, 35, 68, 69, 100, 103, 140],
    "leaves": [28, 29, 32, 33, 60, 61, 100],
    "arrives": [28, 31, 32, 60, 63, 100],
}


def assert_perfect(seatings, players):
    everyone = [frozenset(pair) for pair in combinations(range(1, players + 1), 2)]
    assert count(tables_of(seatings)) == (Counter(everyone), Counter(everyone * 2))


@pytest.mark.parametrize(("kind", "players"), [(k, n) for k in SIZES for n in SIZES[k]])
def test_each_kind_of_field_reaches_its_targets(kind, players):
    brief = field(kind, players, seed=players)
    assert missed(kind, players, brief, plan(brief)) == []


@pytest.mark.parametrize("listed", [False, True])
@pytest.mark.parametrize("players", PERFECT)
def test_everyone_partners_everyone_once_and_opposes_everyone_twice(players, listed):
    brief = field("open", players, rounds=players - 1 + players % 4)
    assert_perfect(plan(replace(brief, listed=listed)), players)


def test_a_perfect_schedule_follows_from_wherever_people_first_sat():
    first = Seating.of_fours([(13, 2, 7, 5), (1, 12, 3, 9), (4, 11, 10, 8)], out=[6])
    assert_perfect(plan(replace(field("open", 13, rounds=13), kept=(first,))), 13)


def test_a_perfect_schedule_survives_a_re_plan_that_changes_nothing():
    brief = field("open", 20)
    assert_perfect(plan(replace(brief, kept=tuple(plan(brief)[:7]))), 20)


def test_one_stationary_player_does_not_spoil_a_perfect_schedule():
    brief = field("open", 16)
    entrants = tuple(replace(e, stationary=e.number == 7) for e in brief.entrants)
    assert_perfect(plan(replace(brief, entrants=entrants)), 16)


@pytest.mark.parametrize("players", range(4, 23))
def test_a_small_club_repeats_partners_no_more_than_it_must(players):
    partners, opponents = count(tables_of(plan(field("open", players, rounds=24))))
    sides, pairs = 24 * 2 * (players // 4), players * (players - 1) // 2
    assert repeats(partners) == sides - pairs
    assert max(partners.values()) - min(partners.values()) <= 1
    assert max(opponents.values()) <= -(-2 * sides // pairs) + 1


@pytest.mark.parametrize("kind", ["mixed", "stationary"])
@pytest.mark.parametrize("players", [6, 8, 13, 18, 24])
def test_forced_repeats_are_shared_among_those_who_can_meet(kind, players):
    brief = field(kind, players, rounds=24)
    assert missed(kind, players, brief, plan(brief)) == []


@pytest.mark.parametrize("tables", SHIFTS)
def test_every_grid_keeps_people_apart_with_three_to_spare(tables):
    partners, opponents = count(tables_of(plan(field("mixed", 4 * tables + 3))))
    assert repeats(partners + opponents) == 0


def test_what_is_stored_is_what_the_searches_find():
    for circle in Circle(9, 0), Circle(14, 0), Circle(19, 1), Circle(25, 8):
        assert find_starter(circle) == STARTERS[circle]
    for tables in 25, 30:
        assert find_shifts(tables) == SHIFTS[tables]


def test_the_seed_decides_the_plan():
    one, again, other = (plan(field("open", 42, rounds=6, seed=seed)) for seed in (1, 1, 2))
    assert one == again != other
