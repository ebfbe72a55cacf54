import pytest

from tests.rules.klondike.tables import WON, after, cards, table
from whistdrive.rules.klondike.moves import parse_move
from whistdrive.rules.klondike.play import legal_moves, replay
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.state import Pile
from whistdrive.rules.refusals import Impossible, Refused

TABLE = table("4D | 9S 8H 7C", "TD", "9C", "5S | KH QS", "3H", waste="6H 2C", home=(2, 1, 0, 0))


def test_every_recorded_winning_line_replays():
    assert len(WON) == 90
    for case in WON:
        game = replay(read_deal(case), case["moves"])
        assert (game.state.is_won, game.state.home, game.illegal_move) == (True, 52, None)


def test_a_run_moves_as_a_unit_and_the_uncovered_card_turns_up():
    piles = after(TABLE, "T1-T2:3").piles
    assert piles[:2] == (Pile((), cards("4D")), Pile((), cards("TD 9S 8H 7C")))


def test_part_of_a_run_moves():
    piles = after(TABLE, "T1-T3:2").piles
    assert (piles[0], piles[2]) == (Pile(cards("4D"), cards("9S")), Pile((), cards("9C 8H 7C")))


def test_a_run_from_a_king_fills_a_space():
    assert after(TABLE, "T4-T7:2").piles[6].up == cards("KH QS")


def test_foundations_build_by_suit_and_their_top_card_may_come_back():
    assert after(TABLE, "T5-F W-F").foundations[:2] == (cards("AH 2H 3H"), cards("AC 2C"))
    assert after(TABLE, "W-F FC-T5").piles[4].up == cards("3H 2C")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("T1-T2:1", "The 7 of clubs cannot go on the 10 of diamonds: piles build down one at a"),
        ("FH-T5", "The 2 of hearts cannot go on the 3 of hearts: the colours must alternate."),
        ("T2-T7:1", "Only a king can fill a space."),
        ("T4-T7:1", "Only a king can fill a space."),
        ("T2-F", "The 10 of diamonds cannot go home before the ace of diamonds."),
        ("W-F W-F", "The 6 of hearts cannot go home before the 3 of hearts."),
        ("T1-T2:4", "That pile has only 3 cards face up."),
        ("T1-T2:0", "A move needs at least one card."),
        ("W-T1:2", "only from one pile to another."),
        ("T1-F:2", "only from one pile to another."),
        ("T1-T1:1", "That card is already there."),
        ("FH-F", "That card is already there."),
        ("T7-F", "There is no card there to move."),
        ("FS-T1", "There is no card there to move."),
        ("T8-F", "There is no pile 8."),
        ("W-T0", "There is no pile 0."),
        ("FX-T1", "There is no such foundation."),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, reason):
    with pytest.raises(Refused, match=reason):
        after(TABLE, moves)


def test_a_won_game_takes_no_more_moves():
    with pytest.raises(Refused, match="already won"):
        after(table("KH", home=(12, 13, 13, 13)), "T1-F FH-T1")


def test_the_legal_moves_are_listed():
    expected = "draw W-F W-T5 T1-T3:2 T1-T2:3 T3-T2:1 T4-T6:2 T4-T7:2 T5-F"
    assert list(map(str, legal_moves(TABLE))) == expected.split()


def test_the_last_draw_of_three_may_be_short():
    state = table(stock="2H 3H 4H 5H", draw=3)
    assert after(state, "draw").waste == cards("2H 3H 4H")
    assert after(state, "draw draw").waste == cards("2H 3H 4H 5H")


def test_a_draw_on_an_empty_stock_only_turns_the_waste_over():
    state = after(table(waste="2H 3H"), "draw")
    assert (state.stock, state.waste) == (cards("2H 3H"), ())


@pytest.mark.parametrize(("draw", "passes", "draws"), [(3, 3, 8), (1, 3, 14), (1, 1, 4)])
def test_limited_passes_run_out(draw, passes, draws):
    state = after(table(stock="2H 3H 4H 5H", draw=draw, passes=passes), "draw " * draws)
    with pytest.raises(Refused, match="last pass"):
        after(state, "draw")


@pytest.mark.parametrize("draw", [1, 3])
def test_unlimited_passes_never_run_out(draw):
    assert after(table(stock="2H", draw=draw), "draw " * 40).turnovers == 20


def test_nothing_can_be_drawn_once_stock_and_waste_are_empty():
    with pytest.raises(Refused, match="no cards left"):
        after(table("2H"), "draw")


@pytest.mark.parametrize("wrong", ["T1-F", "resign"])
def test_a_replay_stops_before_its_first_illegal_move(wrong):
    deal = read_deal(WON[0])
    game = replay(deal, ["draw", wrong, "draw"])
    assert (game.illegal_move, game.state) == (2, replay(deal, ["draw"]).state)


@pytest.mark.parametrize("text", ["draw", "W-F", "W-T3", "T2-F", "T2-T5:3", "FH-T4"])
def test_notation_is_written_as_it_is_read(text):
    assert str(parse_move(text)) == str(parse_move(f" {text.swapcase()} ")) == text


@pytest.mark.parametrize("text", ["", "T1-W", "F-T1", "T1-T2:", "T1-T2:-1", "W-F W-F"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(Impossible, match="is not a move"):
        parse_move(text)
