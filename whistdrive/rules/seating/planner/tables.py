"""Giving each four its table, and each stationary player their own chair."""

from collections import Counter
from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner.seats import ACROSS, BESIDE, Seats, fours
from whistdrive.rules.seating.room import Seating
from whistdrive.rules.table import Compass

Chair = tuple[int, Compass]
TABLES_COMPARED = 5


def lay_out(brief: Brief, rounds: list[Seats], random: Random) -> list[Seating]:
    chairs = _chairs_in(brief.kept[-1])
    plan = [brief.kept[-1]]
    for round, seats in enumerate(rounds, len(brief.kept) + 1):
        chairs = _settled(chairs, brief.stationary(round), len(seats) // 4)
        at_table = _at_tables(fours(seats), chairs, plan[-1], random)
        out = sorted(set(brief.present(round)) - set(seats))
        plan.append(_seating(at_table, chairs, out, mixed=brief.mixed))
    return plan[1:]


def _chairs_in(seating: Seating) -> dict[int, Chair]:
    """Everybody's chair. Those already stationary come first, and so have first claim."""
    chairs = {
        seating.at[seating.place(table, seat)]: (table, seat)
        for table in range(1, seating.tables + 1)
        for seat in Compass
    }
    return {n: chairs[n] for n in sorted(chairs, key=lambda n: n not in seating.stationary)}


def _settled(chairs: dict[int, Chair], stationary: frozenset[int], tables: int) -> dict[int, Chair]:
    """Whoever has no table of their own takes the lowest, which will be the last to close."""
    free = list(range(1, tables + 1))
    settled = {}
    for number, (table, seat) in chairs.items():
        if number in stationary and table in free:
            settled[number] = table, seat
            free.remove(table)
    for number in sorted(stationary - settled.keys()):
        settled[number] = free.pop(0), chairs[number][1] if number in chairs else Compass.NORTH
    return settled


def _at_tables(
    groups: list[list[int]], chairs: dict[int, Chair], before: Seating, random: Random
) -> list[list[int]]:
    """A four goes to its stationary player, or else to a table that few of them have just left."""
    at_table = {chairs[n][0]: four for four in groups for n in four if n in chairs}
    free = [table for table in range(1, len(groups) + 1) if table not in at_table]
    random.shuffle(free)
    for four in groups:
        if chairs.keys().isdisjoint(four):
            left = Counter(before.where[n].table for n in four if n in before.where)
            table = min(free[:TABLES_COMPARED], key=left.__getitem__)
            free.remove(table)
            at_table[table] = four
    return [at_table[table] for table in sorted(at_table)]


def _seating(
    groups: list[list[int]], chairs: dict[int, Chair], out: list[int], *, mixed: bool
) -> Seating:
    """Turns each four so that its stationary player has their usual chair."""
    gent_first = set()
    for number, (table, seat) in chairs.items():
        four = groups[table - 1]
        turn = four.index(number) ^ seat
        if mixed and turn & ACROSS:
            # Changing ends would change their role, so the side is marked as turned round.
            gent_first.add((table, seat.side))
            turn &= BESIDE
        groups[table - 1] = [four[other ^ turn] for other in range(4)]
    at = Seating.of_fours(groups).at
    return Seating(len(groups), at, tuple(out), frozenset(chairs), frozenset(gent_first))
