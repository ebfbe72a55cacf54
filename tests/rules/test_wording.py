from fractions import Fraction

from whistdrive.rules.names import tidy
from whistdrive.rules.short_names import shortened, told_apart
from whistdrive.rules.words import figure, listed


def test_scores_read_as_on_a_card():
    values = [54, Fraction(13, 2), Fraction(1, 2), Fraction(-5, 2), Fraction(4, 3), -8]
    assert [figure(value) for value in values] == ["54", "6½", "½", "−2½", "1.33", "−8"]


def test_lists_read_as_spoken():
    assert [listed(one) for one in ([], [2], [2, 6], [2, 4, 6])] == [
        "",
        "2",
        "2 and 6",
        "2, 4 and 6",
    ]


def test_a_name_is_one_tidy_line():
    assert tidy(" Sia\u0302n\u00a0\n Mor\u200bgan\x00\u202e ") == "Siân Morgan"


def test_namesakes_carry_their_card_numbers():
    names = told_apart({1: "Margaret Smith", 2: "Tom Bevan", 7: "margaret smith"})
    assert names == {1: "Margaret Smith (no. 1)", 2: "Tom Bevan", 7: "margaret smith (no. 7)"}


def test_a_first_name_is_used_only_when_it_is_enough():
    names = {1: "Ann Davies", 2: "Ann Rees", 3: "Tom Bevan", 4: "Mrs Jones", 5: "J. Pugh"}
    assert shortened(names) == {**names, 3: "Tom"}


def test_a_half_rounds_up():
    values = ["6.125", "6.135", "0.005", "6.1249", "-6.125", "9.995"]
    shown = ["6.13", "6.14", "0.01", "6.12", "−6.13", "10.00"]
    assert [figure(Fraction(value)) for value in values] == shown
