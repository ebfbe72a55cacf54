"""Schedules in which nobody shares a table twice, for players numbered from 0.

Players form four lines, one for each compass seat, and each line slides along the tables by its
own shift. Two lines are never the same distance apart twice, so no two people meet twice.
"""

from whistdrive.rules.seating.planner.seats import Seats

Shifts = tuple[tuple[int, ...], ...]
"""For each line, its shifts in half of the rounds. The other half are their negatives."""

ROUNDS = 24


def grid(shifts: Shifts, tables: int, spare_lines: list[int]) -> list[Seats]:
    """A spare player for each of `spare_lines` stays at one table, and rests that line in turn."""
    rounds = []
    for sign in 1, -1:
        for shift in zip(*shifts, strict=True):
            seats = [
                line * tables + (table + sign * shift[line]) % tables
                for table in range(tables)
                for line in range(4)
            ]
            for table, line in enumerate(spare_lines):
                seats[4 * table + line] = 4 * tables + table
            rounds.append(seats)
    return rounds
