"""Each variant's deal, and each rule in which it differs from the standard game."""

from dataclasses import replace
from random import Random

import pytest

from tests.rules.klondike.tables import after
from whistdrive.rules.klondike.deals import shuffled, start
from whistdrive.rules.klondike.finishing import finishing_moves
from whistdrive.rules.klondike.hints import hint, in_order_of_tapping
from whistdrive.rules.klondike.moves import parse_move
from whistdrive.rules.klondike.play import legal_moves
from whistdrive.rules.klondike.state import Pile
from whistdrive.rules.klondike.stuck import is_stuck
from whistdrive.rules.klondike.variants import VARIANTS
from whistdrive.rules.refusals import Refused

EASTHAVENS = ["easthaven", "double_easthaven", "triple_easthaven"]
STAIRS = [(down, 1) for down in range(9)]
OPEN = [(0, up) for up in range(1, 8)]


def laid(key, piles="", *, stock="", waste="", reserves="", base=1, **homes):
    """Piles are "down | up", between commas, and the rest are spaces. `H="AH"` is a foundation."""
    variant = VARIANTS[key]
    pack = {str(card): card for card in variant.pack}

    def cards(codes):
        return tuple(pack[code] for code in codes.split())

    parts = [pile.rpartition("|") for pile in piles.split(",")]
    parts += [("", "", "")] * (len(variant.layout) - len(parts))
    return replace(
        start(shuffled(Random(0), variant)),
        piles=tuple(Pile(cards(down), cards(up)) for down, _, up in parts),
        foundations=tuple(cards(homes.get(name, "")) for name in variant.building.foundations),
        stock=cards(stock),
        waste=cards(waste),
        reserves=tuple(map(cards, reserves.split(","))) if reserves else (),
        base=base,
    )


def codes(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(
    ("key", "piles", "stock", "foundations", "passes"),
    [
        ("agnes", OPEN, 16, 4, 1),
        *(
            (key + option, [(2, 1)] * piles, stock, homes, 1)
            for key, piles, stock, homes in zip(
                EASTHAVENS, (7, 8, 12), (31, 80, 120), (4, 8, 12), strict=True
            )
            for option in ("", "_any_space")
        ),
        ("nine_across", STAIRS, 7, 4, None),
        ("thumb_and_pouch", STAIRS[:7], 24, 4, 1),
        ("whitehead", OPEN, 24, 4, 1),
        ("westcliff", [(2, 1)] * 10, 22, 4, 1),
        ("nouveau_run", STAIRS, 33, 5, None),
        ("nouveau_run_no_fool", STAIRS, 32, 5, None),
        ("tarot_evens", STAIRS, 33, 6, None),
        ("vegas", STAIRS[:7], 24, 4, 1),
        ("joker", STAIRS[:7], 26, 4, 1),
    ],
)
def test_the_deal(key, piles, stock, foundations, passes):
    state = start(shuffled(Random(1), VARIANTS[key]))
    assert [(len(pile.down), len(pile.up)) for pile in state.piles] == piles
    assert (len(state.stock), len(state.foundations)) == (stock, foundations)
    assert (state.stock_rule.draw, state.stock_rule.passes) == (1, passes)


ONE_PASS = ["thumb_and_pouch", "whitehead", "westcliff", "vegas", "joker"]
ENDLESS = ["nine_across", "nouveau_run", "nouveau_run_no_fool", "tarot_evens"]
WRAPPED = ["agnes", "nine_across"]
TO_JACK = "AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH"
RED_STARS = "0T 1T 2T 3T 4T 5T 6T 7T 8T 9T 10T"

# A table, the moves that are allowed on it, and those refused with a part of the reason.
RULES = [
    *((laid(key, stock="2H"), "draw", {"draw draw": "last pass"}) for key in ONE_PASS),
    *((laid(key, stock="2H"), "draw " * 9, {}) for key in ENDLESS),
    *(
        (laid(key, stock="2H"), "draw", {"draw draw": "no cards left", "draw W-F": "no card there"})
        for key in EASTHAVENS
    ),
    *(
        row
        for key in WRAPPED
        for row in [
            (laid(key, "AH, KS, KD", base=5), "T2-T1", {"T3-T1": "colours"}),
            (laid(key, "4H, KS", base=5), "T1-T3", {"T2-T3": "one rank below"}),
            (laid(key, "KS, 4H", base=1), "T1-T3", {"T2-T3": "one rank below"}),
            (
                laid(key, "AH, QS, AS, 2H", base=12, H="QH KH"),
                "T1-F T2-F T4-F",
                {"T3-F": "before the queen of spades", "T4-F": "before the ace of hearts"},
            ),
        ]
    ),
    (laid("agnes", "6S", base=5, H="5H"), "", {"FH-T1": "stays there"}),
    (laid("agnes", "9S 2H, 3S, TH"), "T1-T2:1", {"T1-T3:2": "not in a run"}),
    (
        laid("agnes", "9S", reserves="AH 8H, AS, 8D 2C"),
        "R1-T1 R1-F R2-F",
        {"R3-T1": "one at a time", "R1-T1:2": "only from one pile", "R9-F": "no reserve 9"},
    ),
    *((laid(key, "KH, 5H"), "T1-T3", {"T2-T3": "Only a king"}) for key in EASTHAVENS),
    *((laid(f"{key}_any_space", "5H, 6H"), "T1-T3", {"T1-T2": "colours"}) for key in EASTHAVENS),
    (laid("easthaven", "9S 2H, TH, 3S"), "T1-T3:1", {"T1-T2:2": "not in a run"}),
    (
        laid("double_easthaven", "AH, AH, 2H, 2S, 3H"),
        "T1-F T2-F T3-FH2 FH-T4",
        {"T1-F T3-FH2": "that foundation", "T1-F T5-F": "before the 2", "T1-FH3": "no such"},
    ),
    (laid("triple_easthaven", "AH, AH, AH, 2S"), "T1-F T2-F T3-F FH3-T4", {"T4-F": "the ace"}),
    (
        laid("nine_across", "7H, 7S, 6D, 8S, KC", base=None),
        "T1-F T2-F T3-T1",
        {"T3-T9": "closed", "T5-T9": "closed", "T1-F T4-F": "before the 7 of spades"},
    ),
    (laid("nine_across", "7H, 8S, 9D", base=None), "T1-F FH-T2", {"T1-F FH-T2 T3-F": "the 7"}),
    (laid("thumb_and_pouch", "6H, 5D, 5H, 4S"), "T2-T1 T4-T1 T3-T7", {"T3-T1": "suits must"}),
    (laid("whitehead", "6H, 5D, 5S"), "T2-T1 T3-T7", {"T3-T1": "colours must match"}),
    (laid("whitehead", "6H 5H, 6D 5H, 7D"), "T1-T3:2", {"T2-T3:2": "not in a run"}),
    (laid("westcliff", "2S, 5D", H="AH"), "T2-T10", {"FH-T1": "stays there"}),
    (
        laid("nouveau_run", "QS, CH, JS, JH, CS"),
        "T2-T1 T3-T1",
        {"T4-T1": "one at a time", "T5-T1": "colours"},
    ),
    (laid("nouveau_run", "6H, 5T, 4S, 4H, 15T, KS"), "T2-T1 T3-T1 T6-T5", {"T2-T5": "one at a"}),
    (laid("nouveau_run", "6S, 5T, 4H, 4T, 3T"), "T2-T1 T3-T1 T5-T4", {"T4-T1": "one at a time"}),
    (laid("nouveau_run", "KS, 21T, 13T, QS, 14T"), "T1-T8 T2-T9", {"T4-T9": "21", "T5-T9": "21"}),
    (laid("nouveau_run", "CH, QH, KH", H=TO_JACK), "T1-F T2-F T3-F", {"T2-F": "the knight"}),
    (laid("nouveau_run", "0T, 1T"), "T1-F T2-F", {"T2-F": "before the Fool"}),
    (laid("nouveau_run_no_fool", "1T, 2T"), "T1-F T2-F", {"T2-F": "before the 1 of trumps"}),
    (laid("tarot_evens", "7S, 5T, 15T, 7H, 16T"), "T2-T1 T3-T1 T5-T4", {"T5-T1": "colours"}),
    (laid("tarot_evens", "CD, CS, KH, CH, 21T"), "T1-T7 T2-T8 T3-T9", {"T4-T9": "Only a king"}),
    (laid("tarot_evens", "0T, 11T, 12T, 1T"), "T1-F T2-F T3-F T4-F", {"T4-F": "Fool"}),
    (laid("tarot_evens", "CH, CD", R=RED_STARS), "T1-F T2-F", {"T2-F": "knight of hearts"}),
    (
        laid("joker", "8S, RJ, BJ, 6C, 5C"),
        "T2-T1 T4-T1",
        {"T3-T1": "colours", "T2-T1 T5-T1": "one"},
    ),
    (laid("joker", "8S, RJ, 7H, 7D | 2C"), "T2-T1", {}),
    (laid("joker", "8S, RJ, 7H, 7D"), "T2-T7", {"T2-T1": "both"}),
    (laid("joker", "3S, RJ, 2D, AS", H="AH 2H"), "T2-FH", {"T2-T1": "both", "T2-T4": "one at a"}),
    (laid("joker", "RJ, 6C, 7H, 7D, 9S, KS"), "T5-T1", {"T2-T1": "both", "T6-T1": "one at a"}),
    (laid("joker", "RJ, BJ, KH, KD"), "T2-T7", {"T1-T7": "both", "T1-T2": "stands for nothing"}),
    (laid("joker", "RJ, 6C, 8S, 9S"), "T2-T1 T1-T3:2", {"T2-T1 T1-T4:2": "one at a time"}),
    (laid("joker", "RJ, 2D, 2H"), "T1-FD T2-F", {"T1-FS": "that foundation", "T1-FD T3-F": "ace"}),
    (laid("joker", "RJ, AH, AD"), "", {"T1-F": "no card at home"}),
]


@pytest.mark.parametrize(
    ("state", "allowed", "refused"), RULES, ids=[r[0].variant.key for r in RULES]
)
def test_a_rule_allows_and_refuses(state, allowed, refused):
    now = state
    for move in allowed.split():
        if "-F" not in move or move.endswith("-F") or state.variant.key == "joker":
            assert parse_move(move) in legal_moves(now)
        now = after(now, move)
    for moves, reason in refused.items():
        *first, last = moves.split()
        before = after(state, " ".join(first))
        assert parse_move(last) not in legal_moves(before)
        with pytest.raises(Refused, match=reason):
            after(before, last)


def test_in_agnes_the_29th_card_is_the_base_and_the_rest_go_onto_the_reserves():
    deal = shuffled(Random(1), VARIANTS["agnes"])
    state, stock = start(deal), deal.stock
    assert (state.base, [home for home in state.foundations if home]) == (
        stock[0].low_rank,
        [stock[:1]],
    )
    assert state.reserves == tuple((card,) for card in stock[1:8])
    state = after(state, "draw draw draw")
    assert state.reserves == tuple(stock[at::7] for at in range(1, 8))
    with pytest.raises(Refused, match="no cards left"):
        after(state, "draw")


@pytest.mark.parametrize("key", EASTHAVENS)
def test_easthaven_deals_onto_piles_and_spaces_from_the_left(key):
    state = after(laid(key, "9S, , 4D", stock="2H 3H 4H"), "draw")
    assert [codes(pile.up) for pile in state.piles[:4]] == ["9S 2H", "3H", "4D 4H", ""]


def test_the_real_card_replaces_a_joker_at_home_and_only_real_cards_count():
    state = after(laid("joker", "RJ, 2H, AH"), "T1-FH T2-F")
    assert (codes(state.foundations[0]), state.home, state.score) == ("RJ 2H", 1, 10)
    state = after(state, "T3-F")
    assert (codes(state.foundations[0]), codes(state.waste), state.home) == ("AH 2H", "RJ", 2)


def test_a_joker_in_the_last_place_does_not_win():
    homes = {suit: " ".join(rank + suit for rank in "A23456789TJQK") for suit in "HCDS"}
    state = after(laid("joker", "KH | RJ, BJ", **homes | {"H": f"{TO_JACK} QH"}), "T1-F")
    assert not state.is_won
    assert after(state, "T1-F").is_won
    assert list(map(str, finishing_moves(state))) == ["T1-F"]


def test_las_vegas_pays_5_a_card_from_minus_50():
    assert after(laid("vegas", "9C | AH, 3S", waste="2D"), "T1-F W-T2").score == -45


def test_a_tap_would_rather_build_than_choose_the_base():
    moves = [str(move) for move, _ in in_order_of_tapping(laid("nine_across", "7H, 8S", base=None))]
    assert moves.index("T1-T2:1") < moves.index("T1-F")


def test_a_game_is_not_stuck_while_the_stock_can_deal_or_a_reserve_can_play():
    assert is_stuck(laid("easthaven", "2D | 9S"))
    assert not is_stuck(dealing := laid("easthaven", "2D | 9S", stock="4H"))
    assert hint(dealing).words == "Deal from the stock."
    assert is_stuck(laid("agnes", "9S", reserves="8H 4C"))
    assert not is_stuck(laid("agnes", "9S", reserves="4C 8H"))


def test_a_hint_frees_a_face_up_card():
    assert str(hint(laid("agnes", "AS 8H, 9S")).move) == "T1-T2:1"
