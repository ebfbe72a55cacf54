"""What holds for every plan, however awkward the evening."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.seating.planner_targets import count, field, repeats, tables_of
from whistdrive.rules.refusals import Refused
from whistdrive.rules.seating.brief import Brief, Entrant
from whistdrive.rules.seating.first import first_seating
from whistdrive.rules.seating.planner import goals, plan
from whistdrive.rules.seating.room import Role, Seating
from whistdrive.rules.seating.rotation import Rotation
from whistdrive.rules.words import _

LADY, GENT = Role.LADY, Role.GENT


def hurried(brief):
    """The rules must hold wherever the search stops, and a short one lets more cases be tried."""
    with patch.object(goals, "PATIENCE", 10_000):
        return plan(brief)


def club(roles, rounds=12, **options):
    """A mixed drive from letters: L, G, or ? for no role."""
    by_letter = {"L": LADY, "G": GENT, "?": None}
    entrants = tuple(Entrant(n, by_letter[letter]) for n, letter in enumerate(roles, 1))
    return Brief(entrants, rounds, mixed=True, **options)


def changed(brief, numbers, **changes):
    entrants = (replace(e, **changes) if e.number in numbers else e for e in brief.entrants)
    return replace(brief, entrants=tuple(entrants))


def chair(seating, number):
    table = seating.where[number].table
    return table, seating.four(table).index(number)


def sat_out(seatings):
    return Counter(number for seating in seatings for number in seating.out)


def spread(counts, numbers):
    return max(counts[n] for n in numbers) - min(counts[n] for n in numbers) if numbers else 0


@st.composite
def evenings(draw, *, steady=False):
    rounds = draw(st.integers(1, 14))
    numbers = draw(st.lists(st.integers(1, 99), min_size=4, max_size=35, unique=True))
    entrants = []
    for index, number in enumerate(numbers):
        entrant = Entrant(number, draw(st.sampled_from([LADY, GENT, None])))
        if not steady and index >= 4 and draw(st.booleans()):
            first = draw(st.integers(1, rounds))
            last = draw(st.none() | st.integers(first - 1, rounds))
            entrant = replace(entrant, first_round=first, last_round=last)
            entrant = replace(entrant, competing=draw(st.integers(0, 3)) > 0)
        entrants.append(entrant)
    options = {"listed": draw(st.booleans()), "mixed": draw(st.booleans())}
    brief = Brief(tuple(entrants), rounds, draw(st.integers(0, 9)), **options)
    for number in draw(st.lists(st.sampled_from(numbers), max_size=8)):
        tried = changed(brief, [number], stationary=True)
        if all(4 * len(tried.stationary(r)) <= len(tried.present(r)) for r in range(1, rounds + 1)):
            brief = tried
    return brief


def sat_anywhere(brief, round):
    players = Random(round).sample(brief.present(round), len(brief.present(round)))
    fours = list(zip(*[iter(players)] * 4, strict=False))
    return Seating.of_fours(fours, players[4 * len(fours) :])


@settings(max_examples=200)
@given(evenings(), st.integers(0, 5))
def test_everyone_is_placed_once_whatever_was_played_before(brief, played):
    kept = tuple(sat_anywhere(brief, round + 1) for round in range(min(played, brief.rounds)))
    seatings = hurried(replace(brief, kept=kept))
    assert (len(seatings), tuple(seatings[: len(kept)])) == (brief.rounds, kept)
    for round, seating in enumerate(seatings[len(kept) :], len(kept) + 1):
        assert sorted([*seating.at.values(), *seating.out]) == sorted(brief.present(round))
        assert (seating.is_complete, len(seating.out) < 4) == (True, True)
        assert seating.stationary == brief.stationary(round)
        tables = {seating.where[number].table for number in seating.stationary}
        assert len(tables) == len(seating.stationary)


@given(evenings())
def test_a_stationary_player_keeps_their_chair_while_their_table_is_open(brief):
    for before, after in pairwise(hurried(brief)):
        for number in before.stationary & after.stationary:
            if before.where[number].table <= after.tables:
                assert chair(after, number) == chair(before, number)


@given(evenings())
def test_no_competitor_sits_out_while_a_stand_in_could(brief):
    for seating in hurried(brief)[1:]:
        if any(brief.by_number[number].competing for number in seating.out):
            movers = set(seating.where) - seating.stationary
            assert all(brief.by_number[number].competing for number in movers)


@given(evenings(steady=True))
def test_sitting_out_is_shared_and_not_twice_running(brief):
    seatings = hurried(brief)
    movers = [e for e in brief.entrants if not e.stationary]
    for role in Role if brief.mixed else [None]:
        peers = [e.number for e in movers if role in (None, e.role)]
        for round in range(brief.rounds):
            assert spread(sat_out(seatings[: round + 1]), peers) <= 1
    if not brief.mixed:
        assert not any(set(one.out) & set(other.out) for one, other in pairwise(seatings))


@given(evenings())
def test_a_listed_first_round_is_as_listed(brief):
    brief = replace(brief, listed=True, mixed=False)
    assert hurried(brief)[0] == first_seating(brief, pairs=False)


@given(st.text("LG", min_size=4, max_size=24), st.booleans())
def test_only_the_surplus_that_cannot_sit_out_plays_the_other_role(roles, listed):
    brief = club(roles, listed=listed)
    common = max(Role, key=lambda role: roles.count(role[0].upper()))
    surplus = [e.number for e in brief.entrants if e.role is common]
    unfilled = max(0, 2 * (len(roles) // 4) - (len(roles) - len(surplus)))
    turns = Counter()
    for seating in hurried(brief):
        crossed = [
            n for place, n in seating.at.items() if place.role is not brief.by_number[n].role
        ]
        assert len(crossed) == unfilled
        assert set(crossed) <= set(surplus)
        turns.update(crossed)
    assert spread(turns, surplus) <= 2  # somebody may be sitting out when their turn comes


@pytest.mark.parametrize("roles", ["LGLGLGLGL", "GLLGGLGL", "????????"])
def test_a_mixed_list_that_makes_mixed_sides_is_seated_as_listed(roles):
    brief = club(roles, listed=True)
    assert hurried(brief)[0] == first_seating(brief, pairs=False)


def test_a_mixed_list_with_the_ladies_first_is_paired_off_in_order():
    first = hurried(club("LLLLLGGGG", listed=True))[0]
    assert (first.four(1), first.four(2), first.out) == ((1, 2, 6, 7), (3, 4, 8, 9), (5,))


def test_a_role_that_was_given_is_kept_through_a_re_plan():
    brief = club("?" * 13)
    before = hurried(brief)
    after = hurried(replace(changed(brief, [5], last_round=4), kept=tuple(before[:4]), seed=9))
    # The thirteenth was the surplus, so with one of that role gone nobody need change.
    assert len({(n, place.role) for seating in after for place, n in seating.at.items()}) == 13


def test_a_late_arrival_starts_level_with_whoever_has_sat_out_most():
    seatings = hurried(changed(field("open", 10, rounds=20), [10], first_round=11))
    # Nine players shared ten turns, so the newcomer starts on two. Twenty more make 32 in all.
    assert sat_out(seatings)[10] + 2 in (3, 4)


def test_a_stationary_player_whose_table_closes_moves_once():
    brief = changed(replace(field("open", 12), listed=True), [12], stationary=True)
    seatings = hurried(changed(brief, [1], last_round=3))
    assert [seating.where[12].table for seating in seatings] == [3] * 3 + [1] * 8


def test_the_others_are_not_stuck_at_one_table():
    seatings = hurried(changed(field("open", 16), [1], stationary=True))
    assert all(len({s.where[number].table for s in seatings}) > 2 for number in range(2, 17))


def test_repeats_that_were_played_are_not_added_to():
    brief = field("open", 40, rounds=10)
    partners, _opponents = count(
        tables_of(plan(replace(brief, kept=(sat_anywhere(brief, 1),) * 3)))
    )
    assert repeats(partners) == 2 * 20


def test_a_round_with_three_players_is_refused():
    with pytest.raises(Refused, match="needs four at a table"):
        plan(changed(field("open", 4), [4], last_round=1))


def test_the_rotation_movement_follows_the_plan():
    rotation, brief = Rotation(key="rotation", name=_("Rotation"), summary=_("")), field("open", 8)
    assert rotation.plan(brief) == plan(brief)
