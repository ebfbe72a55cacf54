import pytest

from whistdrive.rules.mentions import parts, replaced
from whistdrive.rules.name_matching import alike, folded, look_alikes, worth_comparing
from whistdrive.rules.names import initialled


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
