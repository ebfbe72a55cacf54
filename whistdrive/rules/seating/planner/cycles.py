"""Turning a starter into a whole schedule, for players numbered from 0.

The players stand in a ring, and each round is the starter with everyone moved some steps along.
When nobody sits out, the last player stands in the middle of the ring and never moves.
"""

from collections.abc import Iterable
from math import gcd

from whistdrive.rules.seating.planner.seats import Seats

Starter = tuple[tuple[int, ...], ...]
"""Usually one round. Several rounds take turns, each moving that many steps at a time."""


def ring_size(players: int) -> int:
    return players if players % 4 else players - 1


def turned(seats: Iterable[int], steps: int, players: int) -> Seats:
    ring = ring_size(players)
    return [(player + steps) % ring if player < ring else player for player in seats]


def sitting_out(steps: int, players: int) -> list[int]:
    """Those who sit out are always neighbours in the ring."""
    return turned(range(players % 4), steps, players)


def cycle(starter: Starter, players: int) -> list[Seats]:
    """Every turn of the starter, ordered so that all sit out once before any does twice."""
    ring, leap = ring_size(players), players % 4 or 1
    lap = ring // gcd(ring, leap)
    rounds = []
    for round in range(ring):
        steps = (round * leap + round // lap) % ring
        which = steps % len(starter)
        rounds.append(turned(starter[which], steps - which, players))
    return rounds
