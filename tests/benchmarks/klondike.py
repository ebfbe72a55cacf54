"""Measures the Klondike solver in CPU time: python -m tests.benchmarks.klondike [--help]"""

import argparse
import resource
import sys
import time
from collections import Counter
from random import Random
from statistics import mean, median

from tests.rules.klondike.tables import CASES
from whistdrive.commands.klondike import solve_within
from whistdrive.rules.klondike.deals import shuffled, start
from whistdrive.rules.klondike.play import replay
from whistdrive.rules.klondike.records import read_deal
from whistdrive.rules.klondike.solver.search import Verdict, solve
from whistdrive.rules.klondike.solver.winnable import tries, winnable_deal
from whistdrive.rules.klondike.stock import STOCK_RULES
from whistdrive.rules.klondike.variants import VARIANTS

SECONDS, SHARE, SECONDS_TO_FIND = 1, 0.8, 0.5
SECONDS_FOR_A_TIEBREAK = 10
RULES = {f"{rule.draw}/{rule.passes or 'any'}": rule for rule in STOCK_RULES}


def timed(function, *arguments, **keywords):
    began = time.process_time()
    return function(*arguments, **keywords), time.process_time() - began


def verdicts_of(name, deals):
    verdicts, times = [], []
    for deal in deals:
        solution, seconds = timed(solve_within, deal, SECONDS)
        assert replay(deal, solution.moves).state.is_won == (solution.verdict == "won")
        verdicts.append(solution.verdict)
        times.append(seconds)
    count = Counter(verdicts)
    print(
        f"{name}: {count['won']} won, {count['lost']} lost, {count['unknown']} unknown;",
        f"median {median(times):.3f} s, mean {mean(times):.3f} s, longest {max(times):.2f} s",
        flush=True,
    )
    return verdicts


def recorded():
    verdicts = verdicts_of("Recorded deals", map(read_deal, CASES))
    pairs = zip(verdicts, CASES, strict=True)
    wrong = sum({verdict, case["verdict"]} == {"won", "lost"} for verdict, case in pairs)
    print(f"Contradictions: {wrong}")
    return not wrong


def random_deals(name, options):
    random, rule = Random(options.seed), RULES[name]
    deals = [shuffled(random, stock_rule=rule) for _ in range(options.deals)]
    share = 1 - verdicts_of(name, deals).count("unknown") / len(deals)
    times = [timed(winnable_deal, random, stock_rule=rule)[1] for _ in range(options.finds)]
    print(f"{name}: {share:.1%} decided; a winnable deal in {mean(times):.3f} s on average")
    return share >= SHARE and mean(times) < SECONDS_TO_FIND


def finding(key, options):
    """Whether the variant's description is right about its being a tiebreak."""
    variant, found, dealt, began = VARIANTS[key], 0, 0, time.process_time()
    for deal, solution in tries(Random(options.seed), variant):
        dealt += 1
        if solution.verdict is Verdict.WON:
            assert replay(deal, solution.moves).state.is_won
            found += 1
        seconds = time.process_time() - began
        if found == options.finds or seconds > SECONDS_FOR_A_TIEBREAK * options.finds:
            break
    each = f"{seconds / found:.2f} s each" if found else f"none in {seconds:.0f} s"
    print(f"{key}: {found} of {dealt} deals won; {each}", flush=True)
    return variant.is_tiebreak == (seconds <= SECONDS_FOR_A_TIEBREAK * found)


def fills_the_search(rule):
    random = Random(1)
    deals = (shuffled(random, stock_rule=rule) for _ in range(1000))
    return any(solve(start(deal)).verdict == "unknown" for deal in deals)


def memory():
    """The process's peak, once random deals have filled the search with no limit on time."""
    filled = all(fills_the_search(RULES[name]) for name in ("3/any", "1/3"))
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # as Linux counts it
    print(f"Memory: {kilobytes / 1000:.0f} MB at most")
    return filled


def main():
    parts = [*RULES, "recorded", "memory", *VARIANTS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, metavar="PART")
    parser.add_argument("--deals", type=int, default=100, help="to solve, for each stock rule")
    parser.add_argument("--finds", type=int, default=20, help="winnable deals, for each")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    others = {"recorded": recorded, "memory": memory}

    def measure(part):
        if part in others:
            return others[part]()
        return (random_deals if part in RULES else finding)(part, options)

    met = {part: measure(part) for part in options.only}
    if missed := [part for part in met if not met[part]]:
        sys.exit(f"Short of the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
