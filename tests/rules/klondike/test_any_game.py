"""What holds for every deal, however it is played."""

import json
from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.klondike.tables import WON, after
from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike.deals import shuffled, start
from whistdrive.rules.klondike.play import options, replay
from whistdrive.rules.klondike.records import read_deal, record_of
from whistdrive.rules.klondike.state import Pile
from whistdrive.rules.klondike.stock import STOCK_RULES
from whistdrive.rules.klondike.variants import VARIANTS
from whistdrive.rules.klondike.view import view_of

randoms = st.integers(0, 2**32).map(Random)
variants = st.sampled_from([one for one in VARIANTS.values() if one.other_stocks])
deals = st.builds(shuffled, randoms, variants, st.sampled_from(STOCK_RULES))


def wander(state, random, moves):
    """Plays at random, and yields the outcome of every legal move on the way."""
    for _ in range(moves):
        if outcomes := [outcome for _, outcome in options(state)]:
            yield from outcomes
            state = random.choice(outcomes)


def has_one_pack(state):
    piles = (pile.down + pile.up for pile in state.piles)
    return Counter(chain(state.stock, state.waste, *state.foundations, *piles)) == Counter(PACK)


@settings(max_examples=15)
@given(deals, randoms)
def test_no_move_makes_or_loses_a_card(deal, random):
    assert all(map(has_one_pack, wander(start(deal), random, 40)))


@settings(max_examples=15)
@given(st.sampled_from(WON), st.integers(1, 60), randoms)
def test_no_move_makes_or_loses_a_card_late_in_a_game(case, moves_left, random):
    state = replay(read_deal(case), case["moves"][:-moves_left]).state
    assert all(map(has_one_pack, wander(state, random, 10)))


@settings(max_examples=15)
@given(deals, randoms)
def test_a_view_is_the_same_wherever_the_hidden_cards_lie(deal, random):
    state = after(start(deal), "draw draw")
    hidden = list(chain(state.stock, *(pile.down for pile in state.piles)))
    random.shuffle(hidden)
    piles = tuple(Pile(tuple(hidden.pop() for _ in pile.down), pile.up) for pile in state.piles)
    other = replace(state, piles=piles, stock=tuple(hidden))
    assert other != state
    assert (view_of(other), repr(other)) == (view_of(state), repr(state))


@settings(max_examples=15)
@given(deals)
def test_a_deal_survives_being_written_down(deal):
    assert read_deal(json.loads(json.dumps(record_of(deal)))) == deal


def test_a_deal_is_seven_piles_and_24_cards_and_depends_only_on_its_random():
    view = view_of(start(shuffled(Random(1))))
    assert [(pile.down, len(pile.up)) for pile in view.piles] == [(n, 1) for n in range(7)]
    assert view.stock_size == 24
    assert shuffled(Random(1)) == shuffled(Random(1)) != shuffled(Random(2))
