from tests.rules.klondike.tables import WON, after, table
from whistdrive.rules.klondike.deals import start
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.stuck import is_stuck


def test_drawing_for_ever_changes_nothing():
    assert is_stuck(table("2D | 9S", stock="4H 5H 6H"))


def test_only_cards_that_drawing_can_reach_count():
    assert is_stuck(table("2D | 9S", stock="4H 8H 6H", draw=3))
    assert not is_stuck(table("2D | 9S", stock="4H 8H 6H", draw=1))


def test_a_buried_card_counts_only_while_a_pass_is_left():
    assert is_stuck(table("2D | 9S", waste="8H 6H", passes=1))
    assert not is_stuck(table("2D | 9S", waste="8H 6H", passes=3))


def test_shifting_a_run_to_and_fro_changes_nothing():
    assert is_stuck(table("2D | 9S 8H", "3D | 9C", "KH"))


def test_shifting_a_run_counts_when_it_frees_a_card_for_home():
    assert not is_stuck(table("2D | 9S 8H", "3D | 9C", home=(0, 0, 0, 8)))


def test_emptying_a_pile_counts_only_when_a_king_wants_it():
    others = ["2D | 9S", "3D | 3H", "4D | 3S", "5D | 3C", "6D | 5H"]
    assert is_stuck(table("8H", *others, "7D | JH"))
    assert not is_stuck(table("8H", *others, "7D | KH"))


def test_taking_a_card_back_counts_only_when_it_leads_somewhere():
    assert is_stuck(table("2D | 6S", "3D | 9C", home=(5, 0, 0, 0)))
    assert not is_stuck(table("2D | 6S", "3D | 4C", home=(5, 0, 0, 0)))


def test_no_position_on_the_way_to_a_win_is_stuck():
    state = start(read_deal(WON[0]))
    for move in WON[0]["moves"]:
        state = after(state, move)
        assert not is_stuck(state)
