from whistdrive.rules.seating.fairness import Fairness
from whistdrive.rules.seating.room import Place, Role, Seating
from whistdrive.rules.table import Side

ROUND = Seating.of_fours([(4, 2, 1, 3)], out=[5])


def said(seatings, **options):
    return [str(sentence) for sentence in Fairness.of(seatings).sentences(**options)]


def test_partners_face_each_other_and_opponents_sit_beside():
    fairness = Fairness.of(iter([ROUND, Seating.of_fours([(1, 5, 4, 2)], out=[3])]))
    assert fairness.partners == {(1, 4): 2, (2, 3): 1, (2, 5): 1}
    assert fairness.opponents == {(1, 2): 2, (2, 4): 2, (1, 3): 1, (3, 4): 1, (1, 5): 1, (4, 5): 1}
    assert fairness.sat_out == {3: 1, 5: 1}


def test_a_round_that_is_partly_known_counts_as_far_as_it_goes():
    at = {Place(1, Side.NS, Role.LADY): 1, Place(1, Side.EW, Role.GENT): 2}
    fairness = Fairness.of([Seating(2, at)])
    assert (fairness.partners, fairness.opponents) == ({}, {(1, 2): 1})


def test_the_sentences_give_the_worst_that_anybody_has():
    assert said([ROUND]) == [
        "Nobody has the same partner twice.",
        "Nobody plays against anyone more than once.",
        "Nobody sits out more than once.",
    ]
    assert said([ROUND] * 2) == [
        "Nobody has the same partner more than twice.",
        "Nobody plays against anyone more than twice.",
        "Nobody sits out more than twice.",
    ]
    assert said([ROUND] * 3) == [
        "Nobody has the same partner more than 3 times.",
        "Nobody plays against anyone more than 3 times.",
        "Nobody sits out more than 3 times.",
    ]


def test_fixed_pairs_are_told_nothing_about_partners():
    assert said([Seating.of_fours([(1, 2, 3, 4)])], fixed_pairs=True) == [
        "Nobody plays against anyone more than once.",
        "Nobody sits out.",
    ]
