import json
from pathlib import Path

import pytest

from whistdrive.rules.mentions import parts, replaced
from whistdrive.rules.name_finding import fits, found
from whistdrive.rules.name_matching import (
    alike,
    alphabetical,
    folded,
    is_bare,
    look_alikes,
    worth_comparing,
)
from whistdrive.rules.short_names import initialled, told_apart

FINDING = json.loads((Path(__file__).parents[1] / "cases/finding.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Margaret Hughes", "Margaret H."),
        ("Mrs Hughes", "Mrs H."),
        ("Mrs Margaret Hughes MBE", "Margaret H."),
        ("Hughes, Margaret", "Margaret H."),
        ("Tom Bevan, Jr", "Tom B."),
        ("ann lloyd jones", "ann J."),
        ("J.Smith", "J. S."),
        ("Ann Rees (was Bevan)", "Ann R."),
        ("GARNIER Odile", "Odile G."),
        ("Odile GARNIER", "Odile G."),
        ("McDONALD Ian", "Ian M."),
        ("DE LA TOUR Anne-Marie", "Anne-Marie T."),
        ("MARGARET Hughes", "MARGARET H."),
        ("EDNA PUGH", "EDNA P."),
        ("Tolley I.", "T. I."),
        ("tolley i", "T. I."),
        ("Tolley IJ", "T. I."),
        ("Lloyd Jones A.B.", "L. B."),
        ("Tolley, I.", "I. T."),
        ("Tolley Mrs", "Mrs T."),
        ("LI Wei", "L. W."),
        ("JRR Tolley", "J. T."),
        ("Margaret H.", "Margaret H."),
        ("Mr & Mrs Tolley", "Mrs T."),
        ("Edith", "Edith"),
        ("Stand-in 2", "Stand-in 2"),
    ],
)
def test_a_public_name_has_only_the_surnames_initial(name, shown):
    assert initialled(name) == shown


def test_capitals_accents_and_punctuation_make_no_difference():
    assert folded("Siân  O’Neill-Rees") == folded("sian oneill rees")
    assert folded("Ann Rees") != folded("Anne Rees")


@pytest.mark.parametrize(
    "other",
    ["Margret Hughes", "Hughes, Margaret", "M. Hughes", "Peggy Hughes", "Margaret H", "Mrs Hughes"],
)
def test_other_ways_of_writing_a_name_are_worth_asking_about(other):
    assert alike("Margaret Hughes", other)
    assert list(worth_comparing({1: "Margaret Hughes", 2: other})) == [(1, 2)]


@pytest.mark.parametrize("other", ["David Hughes", "Margaret Price", "Tom Bevan"])
def test_a_husband_or_another_margaret_is_not(other):
    assert not alike("Margaret Hughes", other)


def test_only_whole_words_are_replaced_and_a_spared_name_stays_whole():
    swaps = dict.fromkeys(["Siân Rees", *parts("Mrs Siân Rees")], "…") | {"Tom Rees": None}
    text = "Mrs REES, 'sian rees' and Siân’s trees, not Tom Rees."
    assert replaced(text, swaps) == "Mrs …, '…' and …’s trees, not Tom Rees."


def test_two_slips_in_a_long_name_look_alike_and_three_do_not():
    # Of 18 letters, 16 in common are 89%, and 15 are 83%.
    names = ("Gwendoline Prichard", "Gwendolyne Prishard", "Gwemdoline Prichutd")
    assert look_alikes(tuple(enumerate(names))) == ((0, 1),)


@pytest.mark.parametrize(("name", "typed", "wanted"), FINDING)
def test_what_is_typed_finds_a_name(name, typed, wanted):
    assert fits(name, typed) is wanted


def test_the_very_name_is_found_before_others_that_it_fits():
    names = {1: "Siân Rees", 2: "Sian Reeson"}
    assert [found(names, typed) for typed in ("sian rees", "sian", "()")] == [[1], [1, 2], []]


def test_accented_names_sort_among_their_letters_and_numbers_by_size():
    names = ["Edna", "Éva", "Fred", "Łucja", "mary", "Øyvind", "Pat", "Stand-in 2", "Stand-in 10"]
    backwards = names[::-1]
    assert sorted(backwards, key=alphabetical) == names


def test_names_that_differ_by_an_accent_are_told_apart():
    assert told_apart({1: "Siân", 2: "Sian"}) == {1: "Siân (no. 1)", 2: "Sian (no. 2)"}


def test_a_pet_name_can_be_short_for_two_names_which_are_not_alike():
    names = ("Harold Finch", "Henry Finch", "Harry Finch")
    assert look_alikes(tuple(enumerate(names))) == ((0, 2), (1, 2))


def test_a_first_name_or_a_title_alone_is_bare():
    assert all(map(is_bare, ["Jim", "Mary-Jane", "Mr", "Mrs.", "Mr & Mrs", "Dr"]))
    assert not any(map(is_bare, ["Jim Garside", "Mr Tolley", "Mrs Lord", "王小明"]))
