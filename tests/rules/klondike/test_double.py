from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.cases import load
from tests.rules.klondike.tables import WON, cards
from tests.rules.klondike.tables import table as layout
from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike import double
from whistdrive.rules.klondike.deals import shuffled
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.refusals import Impossible, Refused


def table(*layouts, turn=None, hearts=()):
    homes = [cards(one) for one in hearts]
    homes += [()] * (4 * len(layouts) - len(homes))
    return double.Table(tuple(map(double.Player, layouts)), tuple(homes), turn)


def after(table, seat, steps):
    for step in steps.split():
        table = double.take(table, seat, double.step_of(step))
    return table


def showing(tops):
    """A deal with these cards on top of its first piles."""
    tops = cards(tops)
    rest = [card for card in PACK if card not in tops]
    tops += tuple(rest.pop() for _ in range(7 - len(tops)))
    piles = tuple((*(rest.pop() for _ in range(n)), top) for n, top in enumerate(tops))
    return replace(shuffled(Random(0)), tableau=piles, stock=tuple(rest))


@pytest.mark.parametrize(
    ("one", "other", "first"),
    [("9H 2C", "4S KD", 1), ("AH KC", "2S 2D", 0), ("9H 8C", "9S 7D", 1), ("9H 7C", "9S 8D", 0)],
)
def test_the_lower_card_on_the_first_pile_starts_and_then_on_the_second(one, other, first):
    assert double.lay_table([showing(one), showing(other)], is_party=False).turn == first


@pytest.mark.parametrize(("count", "is_party"), [(1, False), (3, False), (1, True), (7, True)])
def test_turns_are_for_two_and_a_party_for_up_to_six(count, is_party):
    with pytest.raises(Impossible, match="two to six"):
        double.lay_table([showing("")] * count, is_party=is_party)


def test_a_card_goes_on_anybodys_foundation_and_counts_for_its_owner():
    before = table(layout("AH", "3H", "9C"), layout("2H", "AH", "9C"))
    now = after(after(after(before, 0, "T1-F"), 1, "T1-F T2-F"), 0, "T2-F")
    assert now.foundations[:2] == (cards("AH 2H 3H"), cards("AH"))
    assert [a.home - b.home for a, b in zip(now.players, before.players, strict=True)] == [2, 2]


def test_the_second_of_two_cards_goes_back_unless_another_foundation_takes_it():
    twos = layout("2H", "9C"), layout("2H", "9C")
    with pytest.raises(Refused, match=r"Another 2 of hearts got there first.*next ace of hearts"):
        after(after(table(*twos, hearts=["AH"]), 0, "T1-F"), 1, "T1-F")
    both = after(after(table(*twos, hearts=["AH", "AH"]), 0, "T1-F"), 1, "T1-F")
    assert both.foundations[:2] == (cards("AH 2H"),) * 2


@pytest.mark.parametrize(
    ("seat", "steps", "reason"),
    [
        (0, "T1-F", "3 of hearts cannot go home before the 2 of hearts"),
        (0, "T1-T2", "colours must alternate"),
        (0, "FH-T3", "stays there"),
        (0, "T4-F", "no card there"),
        (0, "draw draw", "Play the 3 of spades before turning another"),
        (0, "back", "in the game already"),
        (0, "leave draw", "You have left"),
        (1, "draw", "not your turn"),
        (1, "pass", "not your turn"),
    ],
)
def test_refusals(seat, steps, reason):
    own = layout("3H", "4D", "2S", stock="3S 9C")
    with pytest.raises(Refused, match=reason):
        after(table(own, own, turn=0, hearts=["AH"]), seat, steps)


def test_a_turn_lasts_until_the_turned_card_cannot_be_played():
    own = layout("4D", "AC", stock="3S 2H 9C")
    now = after(table(own, own, turn=0, hearts=["AH"]), 0, "T2-F draw W-T1 draw W-F")
    assert now.turn == 0
    now = after(now, 0, "draw")
    assert now.turn == 1
    assert list(double.choices(now, 0)) == []
    assert after(now, 1, "draw pass").turn == 0
    assert after(after(now, 1, "pass"), 0, "draw").turn == 0  # only turns the waste over


def test_a_party_has_no_turns():
    own = layout("4D", stock="3S 9C")
    now = after(after(table(own, own), 1, "draw draw"), 0, "draw")
    assert [len(one.layout.waste) for one in now.players] == [1, 2]
    with pytest.raises(Refused, match="no turns"):
        after(now, 0, "pass")


def test_play_goes_on_without_somebody_who_is_silent_twice_until_they_are_back():
    own = layout("AD")
    now = after(after(table(own, own, turn=0), 0, "silent"), 1, "pass")
    now = after(after(now, 0, "silent"), 1, "pass")
    assert now.turn == 1
    assert after(after(now, 0, "back"), 1, "pass").turn == 0
    nobody = after(now, 1, "silent silent")
    assert not nobody.is_over
    assert [after(nobody, seat, "back").turn for seat in (0, 1)] == [0, 1]


def test_a_blocked_player_is_freed_by_anothers_card_and_the_game_ends_when_all_are_blocked():
    now = table(layout("9C | 5S", "KH", stock="2H"), layout("AH", "9D"))
    assert (now.blocked, now.is_over) == ({0}, False)
    assert after(now, 1, "leave").is_over
    now = after(now, 1, "T1-F")
    assert (now.blocked, now.is_over) == ({1}, False)
    now = after(now, 0, "draw W-F")
    assert (now.is_over, now.is_won, now.leaders) == (True, False, [1])


def test_a_player_who_can_free_a_card_by_shifting_a_run_is_not_blocked():
    free, held = layout("3H 2S", "3D"), layout("3H 2S", "4D")
    assert table(free, held, hearts=["AH 2H"]).blocked == {1}


def test_a_recorded_game_is_won_by_turns():
    case = next(one for one in WON if one["draw"] == 1 and "-T" not in _from_home(one))
    now = double.lay_table([read_deal(case)] * 2, is_party=False)
    for move in case["moves"]:
        if move == "draw" and now.turned:
            now = after(now, 0, "pass")
        if now.turn == 1:
            now = after(now, 1, "pass")
        now = after(now, 0, move)
    assert (now.is_over, now.leaders, [one.home for one in now.players]) == (True, [0], [52, 0])
    with pytest.raises(Refused, match="already won"):
        after(now, 1, "draw")


def _from_home(case):
    return " ".join(move for move in case["moves"] if move.startswith("F"))


@pytest.mark.parametrize(("count", "is_party"), [(2, False), (2, True), (3, True), (6, True)])
def test_random_legal_play_never_makes_or_loses_a_card(count, is_party):
    random = Random(count)
    deals = [shuffled(random, stock_rule=double.STOCK_RULE) for _ in range(count)]
    now = double.lay_table(deals, is_party=is_party)
    for _step in range(400):
        seat = random.randrange(count) if is_party else now.turn
        ways = [way for _move, way in double.choices(now, seat)]
        now = random.choice(ways if is_party else [*ways, after(now, seat, "pass")])
        found = Counter(card for pile in now.foundations for card in pile)
        assert found.total() == sum(one.home for one in now.players)
        for own in (one.layout for one in now.players):
            found.update(own.stock + own.waste + sum((p.down + p.up for p in own.piles), ()))
        assert found == Counter(PACK * count)
        for pile in now.foundations:
            assert [(c.suit, c.low_rank) for c in pile] == [
                (pile[0].suit, rank + 1) for rank in range(len(pile))
            ]
    assert any(now.foundations)


def test_a_card_sent_to_a_named_foundation_goes_to_the_shared_ones():
    before = table(layout("AH", "2H", "9C"), layout("9C"))
    assert after(before, 0, "T1-FH T2-FH").foundations[0] == cards("AH 2H")
    with pytest.raises(Refused, match="cannot go on that foundation"):
        after(before, 0, "T1-FS")


def test_a_race_ends_when_nobody_can_get_on_however_many_runs_can_be_shifted():
    case = load("double-never-ends.json")
    now = double.lay_table([read_deal(deal) for deal in case["deals"]], is_party=True)
    for seat, step, _seconds in case["moves"]:
        now = double.take(now, seat, double.step_of(step))
    assert (now.is_over, now.leaders, now.players[0].home) == (True, [0], 17)
