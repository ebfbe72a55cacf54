from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.rules.klondike.tables import CASES, WON, table
from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike.building import Building
from whistdrive.rules.klondike.play import options, play, replay
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.solver import search
from whistdrive.rules.klondike.solver.search import Solution, Verdict, solve
from whistdrive.rules.klondike.solver.winnable import winnable_deal
from whistdrive.rules.klondike.state import start
from whistdrive.rules.klondike.stock import STOCK_RULES
from whistdrive.rules.klondike.variants import STANDARD
from whistdrive.rules.refusals import Refused

UNKNOWN = Solution(Verdict.UNKNOWN)
FIRST = start(read_deal(WON[0]))


def test_no_recorded_verdict_is_contradicted_and_each_win_replays():
    verdicts = []
    for case in CASES:
        deal = read_deal(case)
        solution = solve(start(deal), budget=1500)
        assert {solution.verdict, case["verdict"]} != {"won", "lost"}
        assert replay(deal, solution.moves).state.is_won == (solution.verdict == "won")
        verdicts.append(solution.verdict)
    assert verdicts.count("won") >= 60
    assert "lost" in verdicts


def ending(random, rule):
    """The highest cards, crowded into three piles and the stock, so that many endings are lost."""
    home = tuple(random.randint(9, 10) for _ in range(4))
    reached = dict(zip("HCDS", home, strict=True))
    left = [str(card) for card in PACK if card.low_rank > reached[card.suit.letter]]
    random.shuffle(left)
    piles = [f"{left.pop()} {left.pop()} {left.pop()} | {left.pop()}" for _ in range(3)]
    state = table(*piles, stock=" ".join(left), home=home, draw=rule.draw, passes=rule.passes)
    return replace(state, piles=state.piles[:3])


def can_be_won(state):
    """Tries every legal move, with none of the solver's short cuts."""
    waiting, seen = [state], set()
    while waiting:
        state = waiting.pop()
        if state.is_won:
            return True
        for _, then in sorted(options(state), key=lambda option: option[1].home):
            key = (frozenset(then.piles), then.stock, then.waste, then.turnovers_left)
            if key not in seen:
                seen.add(key)
                waiting.append(then)
    return False


@pytest.mark.parametrize("rule", STOCK_RULES)
def test_no_legal_moves_win_an_ending_that_is_called_lost(rule):
    random = Random(1)
    endings = (ending(random, rule) for _ in range(200))
    lost = list(islice((state for state in endings if solve(state).verdict == "lost"), 3))
    assert len(lost) == 3
    assert not any(map(can_be_won, lost))


def test_a_search_cut_short_is_unknown(monkeypatch):
    assert solve(FIRST, budget=5) == solve(FIRST, should_stop=lambda: True) == UNKNOWN
    monkeypatch.setattr(search, "MOST_POSITIONS", 5)
    assert solve(FIRST, budget=10**9) == UNKNOWN


def test_a_game_is_solved_from_where_it_stands():
    state = replay(read_deal(WON[0]), WON[0]["moves"][:100]).state
    for move in solve(state).moves:
        state = play(state, move)
    assert state.is_won


@pytest.mark.parametrize("rule", STOCK_RULES)
def test_a_winnable_deal_comes_with_its_line(rule):
    deal, line = winnable_deal(Random(1), stock_rule=rule)
    assert deal.stock_rule == rule
    assert replay(deal, line).state.is_won


def test_other_building_rules_get_no_verdict():
    other = replace(STANDARD, building=Building())
    assert solve(replace(FIRST, variant=other)) == UNKNOWN
    with pytest.raises(Refused, match="proved winnable"):
        winnable_deal(Random(1), other)
