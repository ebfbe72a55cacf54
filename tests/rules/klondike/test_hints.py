from random import Random

import pytest

from tests.rules.klondike.tables import after, table
from whistdrive.rules.klondike.deals import shuffled, start
from whistdrive.rules.klondike.finishing import finishing_moves
from whistdrive.rules.klondike.hints import hint, in_order_of_tapping
from whistdrive.rules.klondike.move_words import told
from whistdrive.rules.klondike.moves import parse_move
from whistdrive.rules.klondike.play import play
from whistdrive.rules.klondike.stock import StockRule


@pytest.mark.parametrize(
    ("state", "move", "words"),
    [
        (
            table("2C | 5H", "3C 4C | 5D", "6S", waste="AH"),
            "T2-T3:1",
            "Move the 5 of diamonds onto the 6 of spades. That turns up a card.",
        ),
        (table("9C | 2S", waste="AH"), "W-F", "Move the ace of hearts home."),
        (table("9C | 6S", stock="5H"), "draw", "Draw from the stock."),
        (
            table("9C | 4S", "5H", "6C", home=(0, 0, 5, 0)),
            "T1-T2:1",
            "Move the 4 of spades onto the 5 of hearts. That turns up a card.",
        ),
        (
            table("9C | 4S", "6C", home=(0, 0, 5, 0)),
            "FD-T2",
            "Move the 5 of diamonds onto the 6 of clubs. It opens the way for another card.",
        ),
    ],
)
def test_a_hint_names_the_most_useful_move(state, move, words):
    assert hint(state) == (parse_move(move), words)


def test_a_hint_does_not_undo_the_move_before():
    before = table("9C | 6C", home=(0, 0, 5, 0), stock="4S")
    assert str(hint(after(before, "FD-T1"), [before]).move) == "draw"


@pytest.mark.parametrize("seed", range(12))
def test_following_the_hints_never_goes_round_in_circles(seed):
    states = [start(shuffled(Random(seed), stock_rule=StockRule(1 + 2 * (seed % 2))))]
    while advice := hint(states[-1], states):
        states.append(play(states[-1], advice.move))
        assert len(states) < 600


def test_a_tap_prefers_home_to_a_pile():
    moves = [str(move) for move, _ in in_order_of_tapping(table("2S", waste="AH"))]
    assert moves.index("W-F") < moves.index("W-T1")


def test_a_move_is_told_with_the_card_that_it_turns_up():
    before, move = table("2C | KH QS"), parse_move("T1-T3:2")
    said = "Moved the king of hearts to the space at pile 3. Turned up the 2 of clubs."
    assert told(before, move, play(before, move)) == said


def test_a_game_finishes_itself_only_when_nothing_is_left_to_decide():
    home = (11, 11, 13, 13)
    assert len(finishing_moves(table("KH QC", "KC QH", home=home))) == 4
    assert finishing_moves(table("KH | QC", "KC QH", home=home)) == []
    with_a_stock = table("KH QC", "KC", stock="QH", home=home)
    assert finishing_moves(with_a_stock) == []
    assert len(finishing_moves(with_a_stock, drawing=True)) == 5
