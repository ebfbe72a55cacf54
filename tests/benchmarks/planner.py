"""Sweeps the planner over every size of field: python -m tests.benchmarks.planner [--help]"""

import argparse
import sys
import time
import tracemalloc
from random import Random

from tests.rules.seating import planner_targets as targets
from whistdrive.rules.seating.planner import plan

SECONDS, MEGABYTES = 2, 200
COLUMNS = "field players rounds repeats fewest random opposed bound random seconds"


def cases(kinds, sizes):
    """Each size as the targets have it, then a small club's full evening and a perfect one."""
    for kind in kinds:
        for players in sizes:
            rounds = {min(24, players - 1)}
            if kind in targets.STEADY:
                rounds.add(24)
            if kind == "open" and players in targets.PERFECT:
                rounds.add(players - 1 + players % 4)
            if kind in targets.STEADY or players > targets.CHANGE_AT:
                yield from ((kind, players, count) for count in sorted(rounds))


def random_draw(brief):
    """Everybody shuffled afresh for each round, heedless of roles and chairs."""
    random, fours = Random(brief.seed), []
    for round in range(1, brief.rounds + 1):
        players = brief.present(round)
        random.shuffle(players)
        fours += zip(*[iter(players)] * 4, strict=False)
    return fours


def measure(kind, players, rounds, seed):
    """Prints one row, and returns the time taken and the targets missed."""
    brief = targets.field(kind, players, rounds, seed)
    started = time.process_time()
    seatings = plan(brief)
    seconds = time.process_time() - started
    partners, opponents = targets.count(targets.tables_of(seatings))
    drawn_partners, drawn_opponents = targets.count(random_draw(brief))
    print_row(
        *(kind, players, rounds),
        targets.repeats(partners),
        targets.fewest_repeats(brief, partners),
        targets.repeats(drawn_partners),
        max(opponents.values()),
        targets.opponent_bound(brief, opponents),
        max(drawn_opponents.values()),
        f"{seconds:.2f}",
    )
    return seconds, targets.missed(kind, players, brief, seatings) + ["time"] * (seconds > SECONDS)


def peak_megabytes(kind, players):
    """Measured apart from the time, which tracing would spoil."""
    brief = targets.field(kind, players)
    tracemalloc.start()
    plan(brief)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def print_row(*cells):
    print("".join(f"{cell:>10}" for cell in cells), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fields", nargs="+", choices=targets.TARGETS, default=[*targets.TARGETS])
    parser.add_argument("--sizes", nargs=2, type=int, default=(8, 400), metavar=("FROM", "TO"))
    parser.add_argument("--seeds", type=int, default=1, help="how many to try for each size")
    options = parser.parse_args()
    smallest, largest = options.sizes

    print_row(*COLUMNS.split())
    times, misses = [], []
    for case in cases(options.fields, range(smallest, largest + 1)):
        for seed in range(options.seeds):
            name = "{}, {} players, {} rounds, seed {}".format(*case, seed)
            seconds, missed = measure(*case, seed)
            times.append((seconds, name))
            misses += [f"{name}: {target}" for target in missed]
    memory = max(peak_megabytes(kind, largest) for kind in options.fields)
    misses += ["memory"] * (memory > MEGABYTES)

    times.sort()
    print(f"\n{len(times)} plans. Median CPU time: {times[len(times) // 2][0]:.2f} s.")
    print("Slowest: {:.2f} s ({}).".format(*times[-1]))
    print(f"Peak memory allocated, at {largest} players: {memory:.0f} MB.")
    print("\n".join(f"Missed: {miss}" for miss in misses) or "No target was missed.")
    sys.exit(bool(misses))


if __name__ == "__main__":
    main()
