from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import cases
from tests.rules.seating.evenings import as_sides, from_sides, played_out
from whistdrive.rules.seating.brief import Brief, Entrant
from whistdrive.rules.seating.first import first_seating
from whistdrive.rules.seating.movements import MOVEMENTS
from whistdrive.rules.seating.room import Role
from whistdrive.rules.table import Side

WINNERS_MOVE = MOVEMENTS["winners_move"]
MOVES = cases.load("movements.json")


def field(players):
    return tuple(Entrant(number) for number in range(1, players + 1))


@pytest.mark.parametrize("case", MOVES, ids=lambda case: case["movement"])
def test_one_move(case):
    before = from_sides(case["before"])
    winners = {table: list(Side)[side] for table, side in enumerate(case["winners"], 1)}
    after = MOVEMENTS[case["movement"]].following(before, winners, before, before)
    assert as_sides(after) == case["after"]


def test_one_tables_result_places_its_own_four():
    before = from_sides(MOVES[0]["before"])
    after = WINNERS_MOVE.following(before, {1: Side.NS}, before, before)
    nobody = [None, None]
    assert as_sides(after) == [
        [[3, None], [None, 4]],
        [nobody, [1, None]],
        [nobody, nobody],
        [[None, 2], nobody],
    ]


@given(st.integers(4, 60), st.integers(0, 10**6))
def test_every_player_is_seated_once_a_round(players, seed):
    plan = WINNERS_MOVE.plan(Brief(field(players), 12, seed))
    for seating in played_out(WINNERS_MOVE, plan, Random(seed)):
        assert sorted([*seating.at.values(), *seating.out]) == list(range(1, players + 1))
        assert len(seating.out) == players % 4


def test_as_listed_takes_fours_as_north_south_east_west():
    seating = first_seating(Brief(field(10), 1, listed=True), pairs=False)
    assert (seating.four(1), seating.four(2), seating.out) == ((1, 3, 2, 4), (5, 7, 6, 8), (9, 10))


def test_a_gent_listed_first_sits_north_and_still_travels_as_a_gent():
    roles = [Role.GENT, Role.LADY, None, None]
    entrants = tuple(Entrant(number, role) for number, role in enumerate(roles, 1))
    seating = first_seating(Brief(entrants, 1, listed=True), pairs=False)
    assert seating.four(1) == (1, 3, 2, 4)
    assert [seating.where[n].role for n in (1, 2, 3, 4)] == ["gent", "lady", "lady", "gent"]


def test_a_cut_follows_its_seed_and_only_the_surplus_play_the_other_role():
    entrants = tuple(Entrant(n, Role.LADY if n <= 10 else Role.GENT) for n in range(1, 17))
    one, same, other = (first_seating(Brief(entrants, 1, s), pairs=False) for s in (1, 1, 2))
    assert one == same != other
    assert sum(one.where[e.number].role is not e.role for e in entrants) == 2
