from collections import Counter
from fractions import Fraction

import pytest
from django.db import connection

from whistdrive.drives.services import players, progress, repairs, substitutes
from whistdrive.drives.services.players import Newcomer
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.seating.ring import Ring


@pytest.mark.parametrize("people", [5, 26])
def test_any_number_runs_and_shares_sitting_out(hall, people):
    hall = hall(people)
    hall.play(*range(1, 25))
    turns = Counter(number for seating in hall.seatings() for number in seating.out)
    fewest = 24 * (people % 4) // people
    assert {turns[number] for number in range(1, people + 1)} == {fewest, fewest + 1}
    assert sum(hall.totals().values()) == 24 * people * Fraction(13, 2)


def test_seven_grow_to_nineteen(hall):
    hall = hall(7, rounds=6)
    for round in range(1, 7):
        if round <= 4:
            hall.add(*(f"Late {round}{letter}" for letter in "abc"))
        hall.play(round)
    assert [seating.tables for seating in hall.seatings()] == [1, 2, 3, 4, 4, 4]
    assert hall.evening.totals[19].credits.keys() >= {1, 2, 3, 4}


def test_an_arrival_just_after_the_start_disturbs_nobody(hall):
    hall = hall(11, first_seating="cut")
    before = hall.seatings()[0]
    players.add_players(hall.drive, [Newcomer("Just In")], by=hall.by, at_once=True)
    after = hall.seatings()[0]
    assert before.at.items() <= after.at.items()
    assert set(after.four(3)) == {*before.out, 12}


def test_somebody_who_goes_home_between_hands_leaves_no_empty_chair(hall):
    hall = hall(9)
    hall.play(1)
    before = hall.seatings()[1]
    [sitter], leaver = before.out, before.four(1)[0]
    players.withdraw_player(hall.player(leaver), by=hall.by, at_once=True)
    after = hall.seatings()[1]
    assert (after.where.keys(), after.out) == (before.where.keys() - {leaver} | {sitter}, ())
    hall.score(2, 1, 8)
    with pytest.raises(Refused, match="has a score now"):
        players.withdraw_player(hall.player(sitter), by=hall.by, at_once=True)


def test_a_withdrawal_can_be_undone(hall):
    hall = hall(8)
    hall.withdraw(3)
    players.bring_back(hall.player(3), by=hall.by)
    hall.play(1)
    assert (hall.drive.tables_in(2), hall.sides(2, 1)) == (2, ((3, 6), (5, 4)))


def test_a_stationary_player_whose_table_closes_moves_once_and_the_desk_is_told(hall):
    hall = hall([Newcomer(f"P{n}", stationary=n in (1, 9)) for n in range(1, 13)])
    hall.withdraw(2)
    hall.play(1, 2, 3)
    assert [seating.where[9].table for seating in hall.seatings()] == [3, 2, 2, 2]
    assert hall.notes() == ["stationary_moves"]


def test_a_substitute_takes_no_earlier_hand(hall):
    hall = hall(4, hands_per_round=3)
    hall.score(1, 1, 10)
    substitutes.substitute(hall.player(1), Newcomer("Sub"), by=hall.by)
    hall.score(1, 1, 7, hand=2)
    hall.score(1, 1, 8, hand=3)
    # The substitute is credited for the one hand of three that they missed.
    assert (hall.totals()[1], hall.totals()[2], hall.totals()[5]) == (10, 25, 15 + Fraction(13, 2))
    assert hall.sides(2, 1) == ((3, 2), (5, 4))


def test_a_sitter_out_can_substitute_and_it_can_be_undone(hall):
    hall = hall(5)
    with pytest.raises(Impossible, match="not free"):
        substitutes.substitute(hall.player(1), hall.player(2), by=hall.by)
    substitutes.substitute(hall.player(1), hall.player(5), by=hall.by)
    assert (hall.sides(1, 1)[0], hall.seatings()[0].out) == ((5, 2), ())
    repairs.undo(hall.drive.repairs.get(), by=hall.by)
    assert (hall.sides(1, 1)[0], hall.seatings()[0].out) == ((1, 2), (5,))


def test_people_who_sit_anywhere_are_seated_as_the_organiser_says(hall):
    hall = hall(5, start=False, first_seating="anywhere")
    for fours, says in [(None, "who is at each table"), ([[1, 2, 3, 3]], "cannot have two seats")]:
        with pytest.raises(Impossible, match=says):
            progress.start(hall.drive, by=hall.by, fours=fours)
    progress.start(hall.drive, by=hall.by, fours=[[5, 1, 4, 3]])
    assert (hall.sides(1, 1), hall.seatings()[0].out) == (((5, 4), (1, 3)), (2,))


@pytest.mark.django_db(transaction=True)
def test_a_plan_is_searched_for_outside_the_lock_and_again_if_the_roster_changes(hall, monkeypatch):
    hall, plan, searches = hall(6), Ring.plan, []

    def interrupted(movement, brief):
        searches.append((connection.in_atomic_block, len(brief.entrants)))
        if len(searches) == 1:
            hall.add("Pushed In")
        return plan(movement, brief)

    monkeypatch.setattr(Ring, "plan", interrupted)
    hall.add("Waiting")
    assert searches == [(False, 7), (False, 7), (False, 8)]
    assert hall.drive.tables_in(2) == 2


def test_a_substitute_is_refused_while_it_is_unknown_what_the_leaver_has_played(hall):
    hall = hall(12)
    hall.score(2, 2, 1)
    with pytest.raises(Refused, match="An earlier score is missing"):
        substitutes.substitute(hall.player(1), Newcomer("Sub"), by=hall.by)


def test_an_arrival_does_not_redraw_seats_that_tables_have_been_told(hall):
    hall = hall(12, movement="rotation", rounds=4)
    hall.score(1, 1, 8)
    told = hall.seatings()[1]
    hall.add("Late Comer")
    assert hall.seatings()[1].at == told.at


def test_a_closing_table_waits_for_no_score_but_those_that_bear_on_it(hall):
    hall = hall([Newcomer(f"P{n}") for n in range(24)])
    hall.withdraw(23)
    going = {23, *hall.evening.seatings.planned(2).out}
    needed = {1, 5, 6} | {(number + 3) // 4 for number in going}
    for table in needed:
        hall.score(1, table, 8)
    assert len(needed) < 6
    assert hall.evening.seatings.of_round(2).where.keys() >= {21, 22, 24} - going
