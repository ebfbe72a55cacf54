"""What holds in every variant."""

import json
from collections import Counter
from itertools import chain
from random import Random

import pytest

from tests.rules.klondike.tables import VARIANT_WINS, after
from whistdrive.commands.klondike import solve_within
from whistdrive.rules.klondike.attempts import states_of
from whistdrive.rules.klondike.deals import shuffled, start
from whistdrive.rules.klondike.finishing import finishing_moves
from whistdrive.rules.klondike.hints import hint
from whistdrive.rules.klondike.play import options, play, replay
from whistdrive.rules.klondike.records import read_deal, record_of
from whistdrive.rules.klondike.solver.general import search
from whistdrive.rules.klondike.solver.winnable import winnable_deal
from whistdrive.rules.klondike.stuck import is_stuck
from whistdrive.rules.klondike.variants import VARIANTS

every_variant = pytest.mark.parametrize("key", VARIANTS)


def cards_in(state):
    piles = (pile.down + pile.up for pile in state.piles)
    places = chain(state.stock, state.waste, *state.foundations, *state.reserves, *piles)
    return Counter(map(str, places))


@every_variant
def test_a_recorded_game_is_won_and_never_stuck_and_finishes_itself(key):
    case = VARIANT_WINS[key]
    states = list(states_of(read_deal(case), case["moves"]))
    assert states[-1].is_won
    assert not any(map(is_stuck, states[::5]))
    assert after(states[-2], " ".join(map(str, finishing_moves(states[-2], drawing=True)))).is_won


@every_variant
def test_random_play_never_makes_or_loses_a_card(key):
    random, case = Random(1), VARIANT_WINS[key]
    pack = Counter(map(str, VARIANTS[key].pack))
    late = replay(read_deal(case), case["moves"][:-40]).state
    for state in (start(shuffled(random, VARIANTS[key])), late):
        for _ in range(40):
            if outcomes := [outcome for _, outcome in options(state)]:
                assert all(cards_in(outcome) == pack for outcome in outcomes)
                state = random.choice(outcomes)


@every_variant
def test_a_deal_survives_being_written_down(key):
    deal = shuffled(Random(1), VARIANTS[key])
    assert read_deal(json.loads(json.dumps(record_of(deal)))) == deal


@every_variant
def test_following_the_hints_comes_to_an_end(key):
    states = [start(shuffled(Random(2), VARIANTS[key]))]
    while advice := hint(states[-1], states):
        states.append(play(states[-1], advice.move))
        assert len(states) < 1500
    assert len(states) > 1


def test_the_general_search_finds_a_winnable_deal():
    deal, line = winnable_deal(Random(1), VARIANTS["whitehead"])
    assert replay(deal, line).state.is_won
    assert replay(deal, solve_within(deal, 60).moves).state.is_won


def test_the_general_search_never_says_lost():
    state = start(read_deal(VARIANT_WINS["agnes"]))
    assert search(state, budget=5).verdict == "unknown"
    assert search(state, should_stop=lambda: True).verdict == "unknown"
