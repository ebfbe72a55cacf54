from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.rules.klondike.tables import CASES, WON, after, table
from whistdrive.rules.cards import PACK
from whistdrive.rules.klondike.building import Building
from whistdrive.rules.klondike.deals import start
from whistdrive.rules.klondike.play import options, play, replay
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.solver import search
from whistdrive.rules.klondike.solver.search import Solution, Verdict, solve
from whistdrive.rules.klondike.solver.winnable import winnable_deal
from whistdrive.rules.klondike.stock import STOCK_RULES, StockRule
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
    """The highest cards, crowded into a few piles and the stock, then played a little at random."""
    home = tuple(random.randint(9, 11) for _ in range(4))
    reached = dict(zip("HCDS", home, strict=True))
    left = [str(card) for card in PACK if card.low_rank > reached[card.suit.letter]]
    random.shuffle(left)
    size, count = random.choice([(2, 2), (3, 2), (4, 2)])
    piles = [
        f"{' '.join(left.pop() for _ in range(size - 1))} | {left.pop()}" for _ in range(count)
    ]
    state = table(*piles, stock=" ".join(left), home=home, draw=rule.draw, passes=rule.passes)
    turnovers = random.randrange(rule.passes or 1)
    state = replace(state, piles=state.piles[:count], turnovers=turnovers)
    for _ in range(random.randrange(8)):
        state = random.choice([then for _, then in options(state)] or [state])
    return state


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
    endings = (ending(random, rule) for _ in range(400))
    lost = list(islice((state for state in endings if solve(state).verdict == "lost"), 5))
    assert len(lost) == 5
    assert not any(map(can_be_won, lost))


@pytest.mark.parametrize("case", WON[:10])
def test_no_point_on_a_recorded_winning_line_is_called_lost(case):
    state = start(read_deal(case))
    for move in case["moves"]:
        assert solve(state, budget=5).verdict != "lost"
        state = after(state, move)


@pytest.mark.parametrize("rule", STOCK_RULES)
def test_a_win_stands_with_only_the_passes_that_it_uses(rule):
    random = Random(2)
    for _ in range(3):
        deal, line = winnable_deal(random, stock_rule=rule)
        passes = replay(deal, line).state.turnovers + 1
        state = replace(start(deal), stock_rule=StockRule(rule.draw, passes))
        for move in line:
            assert solve(state, budget=5).verdict != "lost"
            state = play(state, move)


def test_a_card_that_can_never_move_loses_without_a_search():
    """The 9H lies on both black tens and on the 8H, which must go home before it."""
    left = "9C JC QC KC 9S JS QS KS TH JH QH KH 9D TD JD QD KD"
    state = table("8H TC TS | 9H", stock=left, home=(7, 8, 8, 8))
    assert solve(state, budget=2).verdict == "lost"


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
    other = replace(STANDARD, building=Building(), is_tiebreak=False)
    assert solve(replace(FIRST, variant=other)) == UNKNOWN
    with pytest.raises(Refused, match="proved winnable"):
        winnable_deal(Random(1), other)
