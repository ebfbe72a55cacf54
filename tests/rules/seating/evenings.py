"""Playing an evening through the rules alone."""

import itertools

from whistdrive.rules.seating.room import Seating
from whistdrive.rules.table import Side


def from_sides(tables):
    """From each table's two sides, each [lady, gent]."""
    return Seating.of_fours([(ns[0], ew[0], ns[1], ew[1]) for ns, ew in tables])


def as_sides(seating):
    fours = (seating.four(table) for table in range(1, seating.tables + 1))
    return [[[north, south], [east, west]] for north, east, south, west in fours]


def random_winners(seating, rng):
    return {table: rng.choice(list(Side)) for table in range(1, seating.tables + 1)}


def played_out(movement, plan, rng):
    seatings = [plan[0]]
    for before, after in itertools.pairwise(plan):
        winners = random_winners(seatings[-1], rng)
        seatings.append(movement.following(seatings[-1], winners, before, after))
    return seatings
