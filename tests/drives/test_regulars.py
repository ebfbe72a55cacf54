from importlib import import_module

import pytest
from django.apps import apps

from tests.club import ANN, FOUR, JEAN, RAJ, TOM, held, regular
from whistdrive.clubs.models import Regular
from whistdrive.drives.reading import roll
from whistdrive.drives.services import players, regulars, sample, setup, substitutes
from whistdrive.drives.services.players import Newcomer
from whistdrive.drives.services.writing import Actor
from whistdrive.rules.refusals import Impossible, Refused


def known():
    return sorted(Regular.objects.values_list("name", flat=True))


def rename(drive, number, name):
    players.change_player(drive.player(number), name=name, by=drive.by)
    return drive.player(number)


def test_players_become_regulars_once_and_stand_ins_and_samples_never(hall, club, organiser):
    hall([ANN, Newcomer("Stand-in 1", competing=False)], start=False)
    again = hall(["ann  REES", TOM], start=False)
    setup.run_again(sample.add_sample(club, by=Actor(organiser)), with_players=True, by=again.by)
    assert (known(), again.player(1).regular) == ([ANN, TOM], regular(ANN))


def test_a_typo_that_is_removed_or_put_right_leaves_nothing(hall, club):
    hall([ANN], start=False)
    regulars.add_regular(club, name=RAJ)
    drive = hall(["An Rees", "Tmo Bevan", "Oops", RAJ, JEAN], start=False)
    assert rename(drive, 1, ANN).regular == regular(ANN)
    rename(drive, 2, TOM)
    for number in (3, 4):
        players.remove_player(drive.player(number), by=drive.by)
    assert known() == [ANN, JEAN, RAJ, TOM]
    setup.delete_drive(drive.drive)
    assert known() == [ANN, RAJ]


def test_giving_a_card_to_somebody_else_does_not_rename_a_regular(hall):
    hall([ANN, TOM], start=False)
    drive = hall([ANN, TOM], start=False)
    assert rename(drive, 1, RAJ).regular == regular(RAJ)
    tom = rename(drive, 2, "Thomas Bevan")
    assert (tom.regular, tom.is_a_guess, known()) == (regular(TOM), True, [ANN, RAJ, TOM])


def test_namesakes_are_two_people_and_the_organiser_is_asked_which(hall, club):
    first = hall([ANN, ANN], start=False)
    elder, younger = (first.player(number).regular for number in (1, 2))
    drive = hall([ANN, ANN], start=False)
    assert (len(known()), roll.guesses(club).count(), roll.likely_duplicates(club)) == (2, 2, [])
    regulars.identify(drive.player(1), younger, by=drive.by)
    assert [drive.player(number).regular for number in (1, 2)] == [younger, elder]
    assert not roll.guesses(club)
    again = setup.run_again(drive.drive, with_players=True, by=drive.by)
    assert [(one.regular, one.is_a_guess) for one in again.players.all()] == [
        (younger, False),
        (elder, False),
    ]


def test_a_namesake_added_to_the_list_needs_a_note(club):
    regulars.add_regular(club, name=ANN)
    with pytest.raises(Impossible, match="add a note"):
        regulars.add_regular(club, name=ANN.upper())
    assert regulars.add_regular(club, name=ANN, note="Mill Lane").label == "Ann Rees (Mill Lane)"


def test_a_role_and_staying_put_are_remembered_but_not_a_borrowed_role(hall):
    drive = hall([Newcomer(ANN, "lady"), TOM, RAJ, JEAN])
    players.change_player(drive.player(2), stationary=True, by=drive.by)
    substitutes.substitute(drive.player(1), Newcomer("Huw Owen"), by=drive.by)
    typed = [Newcomer(name) for name in (ANN, TOM, "Huw Owen")]
    filled = players.as_remembered(hall([], start=False).drive, typed)
    assert [one[1:3] for one in filled] == [("lady", False), ("", True), ("", False)]


def test_a_role_that_was_only_drawn_is_not_remembered(hall):
    drive = hall([Newcomer("An Rees", "lady"), "Tmo Bevan", RAJ, JEAN])
    assert rename(drive, 1, ANN).regular.role == "lady"
    tom = rename(drive, 2, TOM)
    assert (tom.role, tom.regular.role) == ("gent", "")


def test_a_regular_cannot_be_in_a_drive_twice(hall):
    drive = hall([ANN], start=False)
    with pytest.raises(Refused, match="in this drive already"):
        drive.add(Newcomer.of(regular(ANN)))


def test_a_new_name_shows_in_past_drives_and_the_old_one_still_finds_them(hall):
    drive = held(hall, 1, 8)
    version = drive.drive.version
    ann = regulars.change_regular(regular(ANN), name="Ann Owen")
    assert (drive.player(1).name, drive.drive.version > version) == ("Ann Owen", True)
    assert hall([ANN], start=False).player(1).regular == ann


def test_a_likely_duplicate_is_suggested_until_it_is_merged_or_kept_apart(hall, club):
    held(hall, 1, 8)
    second = held(hall, 2, 8, people=["Anne Rees", "Tim Bevan", RAJ, JEAN], name="Second")
    regulars.add_regular(club, name="J. Price")
    pairs = {(one.name, other.name) for one, other in roll.likely_duplicates(club)}
    assert {(ANN, "Anne Rees"), (JEAN, "J. Price")} <= pairs
    regulars.merge(regular(ANN), regular("Anne Rees"))
    regulars.keep_apart(regular("J. Price"), regular(JEAN))
    assert not {one.name for one, _other in roll.likely_duplicates(club)} & {ANN, JEAN}
    assert (second.player(1).name, second.player(1).regular) == (ANN, regular(ANN))


def test_two_who_played_together_merge_only_when_the_organiser_insists(hall):
    drive = held(hall, 1, 8)
    with pytest.raises(Refused, match="Both played in “Harvest Drive”"):
        regulars.merge(regular(ANN), regular(RAJ))
    regulars.merge(regular(ANN), regular(RAJ), even_if_together=True)
    assert drive.totals() == {1: 8, 2: 8, 3: 5, 4: 5}
    assert setup.run_again(drive.drive, with_players=True, by=drive.by).players.count() == 3


def test_an_upgrade_makes_regulars_of_past_players(hall):
    first, second = hall([*FOUR, ANN], start=False), hall([TOM], start=False)
    Regular.objects.all().delete()
    upgrade = import_module("whistdrive.drives.migrations.0004_past_players_become_regulars")
    upgrade.enrol_past_players(apps, None)
    assert known() == sorted([*FOUR, ANN])
    assert second.player(1).regular == first.player(2).regular
