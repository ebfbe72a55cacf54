from decimal import Decimal

import pytest

from whistdrive.drives.services import links, players, prizes, progress, score_lines, setup
from whistdrive.drives.services.players import Newcomer
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.standings.halves import PaperCard


def type_cards(hall, half, cards):
    for number, card in cards.items():
        card = PaperCard(*card) if isinstance(card, tuple) else card and PaperCard(card)
        score_lines.type_card(hall.player(number), half, card, by=hall.by)


def test_a_card_stands_in_place_of_that_halfs_entries_until_it_is_cleared(hall):
    hall = hall(4, rounds=4)
    hall.play(1, 2, 3, ns_tricks=9)  # player 1 takes 9, 4 and 9
    type_cards(hall, 1, {1: 15})
    assert hall.totals()[1] == 15 + 9
    type_cards(hall, 1, {1: None})
    assert hall.totals()[1] == 22


def test_a_whole_evening_on_cards_gets_standings_and_prizes(hall):
    hall = hall(5, rounds=4, first_seating="cards")
    type_cards(hall, 1, {1: 18, 2: 13, 3: 13, 4: (4, 1)})
    with pytest.raises(Refused, match="first half has no card for Jean Price"):
        hall.finish()
    type_cards(hall, 1, {5: (4, 1)})
    type_cards(hall, 2, {1: (7, 1), 2: (6, 1), 3: 16, 4: 12, 5: 11})
    assert hall.finish().last_round == 4
    assert hall.totals() == {1: 31.5, 2: 25.5, 3: 29, 4: 22.5, 5: 21.5}
    assert [names for _title, names in hall.prizes()] == [
        *("Margaret Hughes", "Ann Davies", "Tom Bevan", "Jean Price")
    ]
    prizes.add_prize(hall.drive, "longest_sitter", None, "", by=hall.by)
    prizes.give_prize(hall.drive, hall.drive.prize_list[-1].id, 4, by=hall.by)
    assert hall.prizes()[-1] == ("Longest sitter", "Huw Jenkins")


def test_switching_to_cards_keeps_the_half_that_was_entered(hall):
    hall = hall(4, rounds=4)
    hall.play(1, 2, 3, ns_tricks=9)
    score_lines.use_cards(hall.drive, on=True, by=hall.by)
    type_cards(hall, 2, {1: 16, 2: 10, 3: 11, 4: 15})
    assert (hall.drive.cards_from, hall.finish().last_round) == (4, 4)
    assert hall.totals() == {1: 13 + 16, 2: 18 + 10, 3: 13 + 11, 4: 8 + 15}


def test_the_rooms_tricks_must_make_26_a_table_a_hand_unless_the_difference_is_accepted(hall):
    hall = hall(4, rounds=4, first_seating="cards", double_hands=[2])
    type_cards(hall, 1, {1: 20, 2: 20, 3: 20, 4: 19})
    with pytest.raises(Refused, match="make 79 tricks, and should make 78"):
        hall.finish()
    score_lines.accept_difference(hall.drive, 1, 1, by=hall.by)
    type_cards(hall, 1, {4: 20})
    with pytest.raises(Refused, match="make 80 tricks"):
        hall.finish()
    type_cards(hall, 1, {4: 19})
    assert hall.finish().last_round == 2


@pytest.mark.parametrize(
    ("card", "field"), [((27, 0), "tricks"), ((14, 1), "tricks"), ((0, 3), "hands_out")]
)
def test_an_impossible_card_is_refused(hall, card, field):
    with pytest.raises(Impossible) as refusal:
        type_cards(hall(4, rounds=4), 1, {1: card})
    assert refusal.value.field == field


def test_cards_are_for_tricks_drives_only(hall):
    with pytest.raises(Refused, match="total tricks"):
        type_cards(hall(4, scoring="long"), 1, {1: 10})


def test_shortening_the_evening_does_not_move_a_half_that_has_cards(hall):
    hall = hall(4, first_seating="cards")
    type_cards(hall, 1, {1: 80})
    drive = setup.change_settings(hall.drive, by=hall.by, rounds=20)
    assert [half.rounds for half in drive.halves] == [range(1, 13), range(13, 21)]


def test_an_adjustment_goes_to_both_of_a_pair_and_can_be_removed(hall):
    hall = hall(4, movement="partners")
    hall.play(1)
    score_lines.adjust(hall.player(1), Decimal("-2.5"), reason="Talking", by=hall.by)
    assert hall.totals() == {1: 5.5, 2: 5.5, 3: 5, 4: 5}
    score_lines.remove_adjustment(hall.drive.score_lines.last(), by=hall.by)
    assert hall.totals() == {1: 8, 2: 8, 3: 5, 4: 5}


def test_a_card_printed_at_home_is_named_at_the_door(hall, client):
    hall = hall(0, start=False)
    links.number_cards(hall.drive, 20, by=hall.by)
    printed = f"/p/{hall.drive.links.get(card=17).token}/"
    assert b"Card 17 has no name yet" in client.get(printed).content
    [wrong] = hall.add(Newcomer("Wrong Person", number=17))
    players.remove_player(wrong, by=hall.by)
    hall.add(Newcomer("Ann Rees", number=17))
    assert b"Ann Rees" in client.get(printed).content
    with pytest.raises(Impossible, match="Card 17 is Ann Rees’s"):
        hall.add(Newcomer("Tom Bevan", number=17))


def test_a_halfs_cards_move_the_room_on_so_a_leaver_keeps_their_half(hall):
    hall = hall(8, rounds=8, first_seating="cards")
    type_cards(hall, 1, dict(enumerate([24, 24, 26, 26, 26, 26, 16, 40], 1)))
    hall.withdraw(8)
    assert hall.evening.paper.checks[1].difference == 0
    assert hall.prizes()[0] == ("1st prize", "Alun Rees")
    with pytest.raises(Impossible, match="left early"):
        type_cards(hall, 2, {8: (8, 3)})


def test_a_card_that_agrees_with_the_entries_changes_nothing_even_after_time_away(hall):
    hall = hall(9, rounds=12)
    hall.withdraw(1)
    hall.play(1, 2, 3)
    hall.score(4, 1, 8)
    players.bring_back(hall.player(1), by=hall.by)
    hall.score(4, 2, 8)
    hall.play(5, 6)
    before, paper, half = hall.totals(), hall.evening.paper, hall.drive.halves[0]
    type_cards(hall, 1, {1: (int(paper.entered(1, half).played), paper.hands_out(1, half))})
    assert hall.totals() == before


def test_the_hands_sat_out_are_checked_too(hall):
    hall = hall(5, first_seating="cards")
    type_cards(hall, 1, {1: (60, 3), 2: 70, 3: 62, 4: 58, 5: 62})
    assert hall.evening.paper.sitting_out(hall.drive.halves[0]) == (12, 3)


def test_the_halves_stay_as_printed_wherever_the_interval_is_taken(hall):
    hall = hall(4)
    hall.play(*range(1, 11))
    progress.take_interval(hall.drive, on=True, by=hall.by)
    assert hall.drive.halves[0].rounds == range(1, 13)
