"""The three ways of changing a round, each priced without being made.

This is where the planner spends its time, so rows are looked up once, outside the loops.
"""

from collections.abc import Iterable
from math import inf

from whistdrive.rules.seating.planner.seats import ACROSS, ASKEW, BESIDE, Pair, Seats
from whistdrive.rules.seating.planner.tally import Tally

Move = tuple[Pair, ...]
"""Pairs of seats whose players change places."""
Offer = tuple[float, Move]
"""A move, after what it would add to the cost of the plan."""

NO_OFFER: Offer = (inf, ())


def swap_players(
    seats: Seats, seat: int, others: Iterable[int], partners: Tally, opponents: Tally, margin: float
) -> Offer:
    """The best swap of one player with somebody at another table.

    A newcomer who would cost `margin` more than the player's leaving saves is not priced further.
    """
    p_cost, p_saving = partners.cost_of_more, partners.saving_of_fewer
    o_cost, o_saving = opponents.cost_of_more, opponents.saving_of_fewer
    me, mate, left, right = _view(seats, seat)
    saving = p_saving[me][mate] + o_saving[me][left] + o_saving[me][right]
    with_mate, against_left, against_right = p_cost[mate], o_cost[left], o_cost[right]
    with_me, against_me = p_cost[me], o_cost[me]
    best, table, too_dear = NO_OFFER, seat // 4, saving + margin
    for other in others:
        you = seats[other]
        cost = with_mate[you] + against_left[you] + against_right[you]
        if cost > too_dear or other // 4 == table:
            continue
        mate, left, right = seats[other ^ ACROSS], seats[other ^ BESIDE], seats[other ^ ASKEW]
        cost += with_me[mate] + against_me[left] + against_me[right] - saving
        cost -= p_saving[you][mate] + o_saving[you][left] + o_saving[you][right]
        if cost < best[0]:
            best = cost, ((seat, other),)
    return best


def swap_sides(seats: Seats, seat: int, others: Iterable[int], opponents: Tally) -> Offer:
    """The best swap of a partnership with one at another table, which changes no partners."""
    o_cost, o_saving = opponents.cost_of_more, opponents.saving_of_fewer
    seat &= ~ACROSS
    me, mate, left, right = _view(seats, seat)
    saving = o_saving[me][left] + o_saving[me][right] + o_saving[mate][left] + o_saving[mate][right]
    against_me, against_mate = o_cost[me], o_cost[mate]
    against_left, against_right = o_cost[left], o_cost[right]
    best, table = NO_OFFER, seat // 4
    for other in others:
        you, yours = seats[other], seats[other ^ ACROSS]
        cost = against_left[you] + against_left[yours] + against_right[you] + against_right[yours]
        if cost > saving or other // 4 == table:
            continue
        left, right = seats[other ^ BESIDE], seats[other ^ ASKEW]
        cost += against_me[left] + against_me[right] + against_mate[left] + against_mate[right]
        cost -= o_saving[you][left] + o_saving[you][right] + saving
        cost -= o_saving[yours][left] + o_saving[yours][right]
        if cost < best[0]:
            best = cost, ((seat, other), (seat ^ ACROSS, other ^ ACROSS))
    return best


def change_partners(seats: Seats, seat: int, way: int, partners: Tally, opponents: Tally) -> Offer:
    """A swap with an opponent, so that the same four split differently."""
    me, mate = seats[seat], seats[seat ^ ACROSS]
    you, yours = seats[seat ^ way], seats[seat ^ way ^ ACROSS]
    cost = 0
    for one, other in (me, mate), (you, yours):
        cost += opponents.cost_of_more[one][other] - partners.saving_of_fewer[one][other]
    for one, other in (me, yours), (you, mate):
        cost += partners.cost_of_more[one][other] - opponents.saving_of_fewer[one][other]
    return cost, ((seat, seat ^ way),)


def make(move: Move, seats: Seats, partners: Tally, opponents: Tally) -> None:
    """Changes the seats and the tallies. Making a move again undoes it."""
    ways = ((ACROSS, partners), (BESIDE, opponents), (ASKEW, opponents))
    moving = {seat for swap in move for seat in swap}
    links = [
        (seat, seat ^ way, tally)
        for swap in move
        for seat in swap
        for way, tally in ways
        if seat ^ way not in moving
    ]
    for seat, other, tally in links:
        tally.add(seats[seat], seats[other], -1)
    for seat, other in move:
        seats[seat], seats[other] = seats[other], seats[seat]
    for seat, other, tally in links:
        tally.add(seats[seat], seats[other], 1)


def _view(seats: Seats, seat: int) -> tuple[int, int, int, int]:
    return seats[seat], seats[seat ^ ACROSS], seats[seat ^ BESIDE], seats[seat ^ ASKEW]
