"""Who has met whom, as a grid with a square for every two players."""

from collections import Counter, defaultdict
from typing import NamedTuple

from whistdrive.drives.reading.evening import Evening
from whistdrive.rules.short_names import clipped

MOST_NAMED = 32
MARGIN = 5
"""Room for the names, in squares."""
SHADES = 4


class Picture(NamedTuple):
    size: int
    margin: int
    shades: dict[int, str]
    """An SVG path for once, twice, three times and more."""
    labels: list[tuple[int, str]]
    counts: list[tuple[int, int, int]]
    """Where there is room, a repeat carries its number, so colour is never the only sign."""


def picture(evening: Evening, met: Counter[tuple[int, int]]) -> Picture:
    lines = {number: line for line, number in enumerate(evening.players)}
    is_small = len(lines) <= MOST_NAMED
    squares = [
        (lines[x], lines[y], times)
        for (one, other), times in met.items()
        for x, y in ((one, other), (other, one))
    ]
    shades = defaultdict(list)
    for x, y, times in squares:
        shades[min(times, SHADES)].append(f"M{x} {y}h1v1h-1z")
    return Picture(
        len(lines),
        MARGIN if is_small else 0,
        {shade: "".join(shades[shade]) for shade in sorted(shades)},
        [(lines[n], clipped(evening.brief_names, n, 11)) for n in lines] if is_small else [],
        [square for square in squares if square[2] > 1] if is_small else [],
    )
