"""The program that found the stored shifts. Planning an evening never runs it."""

from random import Random

from whistdrive.rules.seating.planner.grids import ROUNDS, Shifts

Choices = dict[int, list[tuple[int, int]]]
"""For each round, the shifts still open to it, each with the distances it uses as bits."""


def find_shifts(tables: int) -> Shifts:
    """Adds one line at a time, and starts again when no line fits."""
    half = range(ROUNDS // 2)
    if tables % 2 and tables % 3:
        return tuple(tuple(line * (round + 1) % tables for round in half) for line in range(1, 5))
    random = Random(tables)
    while True:
        # The tables count as a line that never moves, since spare players stay at them.
        lines = [tuple(0 for _round in half)]
        while found := _fit({round: _choices(lines, round, tables, random) for round in half}):
            lines.append(tuple(found[round] for round in half))
            if len(lines) == 5:
                return tuple(lines[1:])


def _choices(
    lines: list[tuple[int, ...]], round: int, tables: int, random: Random
) -> list[tuple[int, int]]:
    choices = []
    for shift in random.sample(range(tables), tables):
        gaps = [(shift - line[round]) % tables for line in lines]
        # A gap that is its own negative would come again in the second half.
        if all(2 * gap % tables for gap in gaps):
            bits = (1 << (line * tables + min(gap, tables - gap)) for line, gap in enumerate(gaps))
            choices.append((shift, sum(bits)))
    return choices


def _fit(choices: Choices) -> dict[int, int] | None:
    """A shift for each round with no distance used twice, trying the tightest round first."""
    if not choices:
        return {}
    round = min(choices, key=lambda round: len(choices[round]))
    for shift, used in choices[round]:
        rest = {
            other: [choice for choice in choices[other] if not choice[1] & used]
            for other in choices
            if other != round
        }
        if (found := _fit(rest)) is not None:
            return found | {round: shift}
    return None
