"""Weighted min-conflicts: take a fault, make the best move for it, and stress it if none helps."""

from collections.abc import Iterator
from math import inf
from random import Random

from whistdrive.rules.seating.planner import moves
from whistdrive.rules.seating.planner.moves import NO_OFFER, Move, Offer
from whistdrive.rules.seating.planner.seats import ACROSS, BESIDE, OPPONENTS, PARTNERS, Pair, Seats
from whistdrive.rules.seating.planner.tally import Tally

ROUNDS_TRIED = 3
SEATS_TRIED = 128
STRESSES_BETWEEN_RELAXING = 200
NEAR_MISS, NEAR_MISS_PATIENCE = 4, 4
"""The last few faults take longest, so they are given several times the patience."""
EFFORT_OF_LOOKING = 40
EFFORT_OF_MOVING = 100
"""Effort is counted in seats compared, so that a budget lasts about as long in any field."""


class Search:
    def __init__(self, rounds: list[Seats], random: Random, budget: int, *, mixed: bool) -> None:
        self.rounds = rounds
        self.random = random
        self.budget = budget
        self.mixed = mixed
        self.stresses = 0
        self.seat_of = [{player: seat for seat, player in enumerate(seats)} for seats in rounds]
        self.shuffled = {
            (size, end): random.sample(seats, len(seats))
            for size in sorted(set(map(len, rounds)))
            for end in (None, 0, ACROSS)
            if (seats := [seat for seat in range(size) if end in (None, seat & ACROSS)])
        }

    def mend(self, partners: Tally, opponents: Tally, patience: int) -> bool:
        """Whether every fault was mended. If not, the rounds go back to the best that was seen.

        One tally can be given for both, to count everyone who shares a table. It cannot tell a
        repeated partner from a lesser fault, so then the rounds go back to how they began.
        """
        self.partners, self.opponents = partners, opponents
        best, reserve, improved_at = self._score(), self.budget // 4, self.budget
        since_best: list[tuple[int, Move]] = []
        while any(best) and self.budget > reserve:
            near = sum(best) <= NEAR_MISS
            if improved_at - self.budget > patience * (NEAR_MISS_PATIENCE if near else 1):
                break
            since_best.append(self._step())
            if (score := self._score()) < best:
                best, improved_at = score, self.budget
                if partners is not opponents or not any(best):
                    since_best.clear()
        for round, move in reversed(since_best):
            self._make(round, move)
        return not any(best)

    def _score(self) -> tuple[int, int, int]:
        return self.partners.badness, len(self.opponents.breaches), self.opponents.badness

    def _step(self) -> tuple[int, Move]:
        """Works on the fault that has waited longest, and returns the move made, if any."""
        tally = self.partners if self.partners.faults else self.opponents
        fault = next(iter(tally.faults))
        round, (cost, move) = self._best_move(tally, fault)
        if cost >= 0:
            tally.stress(fault)
            self.stresses += 1
            if self.stresses % STRESSES_BETWEEN_RELAXING == 0:
                self.partners.relax()
                self.opponents.relax()
        if cost > 0:
            return round, ()
        self._make(round, move)
        return round, move

    def _best_move(self, tally: Tally, fault: Pair) -> tuple[int, Offer]:
        """The first move found that helps, or else the least harmful, with its round."""
        one, other = fault if self.random.getrandbits(1) else fault[::-1]
        too_often = tally.count[one][other] > tally.limits[one][other][1]
        offers = self._partings(one, other, tally) if too_often else self._pairings(one, other)
        self.budget -= EFFORT_OF_LOOKING + len(self.rounds)
        best_round, best = 0, NO_OFFER
        for round, offer in offers:
            if offer[0] < best[0]:
                best_round, best = round, offer
                if offer[0] < 0:
                    break
        return best_round, best

    def _partings(self, one: int, other: int, tally: Tally) -> Iterator[tuple[int, Offer]]:
        """Moves that separate two who meet too often."""
        partners, opponents = self.partners, self.opponents
        ways = (PARTNERS if tally is partners else ()) + (OPPONENTS if tally is opponents else ())
        # Where meetings can be too few, a dear half of a swap may be repaid by the other half.
        margin = inf if tally.limits[one][other][0] else 0
        for round in self._rounds_with(one, other, ways)[:ROUNDS_TRIED]:
            seats = self.rounds[round]
            for seat in self.seat_of[round][one], self.seat_of[round][other]:
                others = self._some_seats(len(seats), seat & ACROSS if self.mixed else None)
                yield round, moves.swap_players(seats, seat, others, partners, opponents, margin)
                if partners is not opponents:
                    for way in (BESIDE,) if self.mixed else OPPONENTS:
                        yield round, moves.change_partners(seats, seat, way, partners, opponents)
            if tally is not partners:
                others = self._some_seats(len(seats), 0)
                yield round, moves.swap_sides(seats, seat, others, opponents)

    def _pairings(self, one: int, other: int) -> Iterator[tuple[int, Offer]]:
        """Moves that make partners of two who are partners too seldom."""
        partners, opponents = self.partners, self.opponents
        for round in self._rounds_with(one, other, None):
            seats, seat_of = self.rounds[round], self.seat_of[round]
            self.budget -= EFFORT_OF_LOOKING
            for mover, host in (one, other), (other, one):
                seat, to = seat_of[mover], seat_of[host] ^ ACROSS
                if seat == to or (self.mixed and (seat ^ to) & ACROSS):
                    break
                if seat ^ to in OPPONENTS:
                    yield round, moves.change_partners(seats, seat, seat ^ to, partners, opponents)
                else:
                    yield round, moves.swap_players(seats, seat, [to], partners, opponents, inf)

    def _rounds_with(self, one: int, other: int, ways: tuple[int, ...] | None) -> list[int]:
        """In a random order, the rounds in which both play and, given `ways`, meet in one."""
        rounds = [
            round
            for round, seat in enumerate(self.seat_of)
            if one in seat and other in seat and (not ways or seat[one] ^ seat[other] in ways)
        ]
        self.random.shuffle(rounds)
        return rounds

    def _some_seats(self, size: int, end: int | None) -> list[int]:
        """Seats in no fixed order: all of them, or those at one end of their side."""
        seats = self.shuffled[size, end]
        start = int(self.random.random() * len(seats))
        seats = (seats[start:] + seats[:start])[:SEATS_TRIED]
        self.budget -= len(seats) + EFFORT_OF_LOOKING
        return seats

    def _make(self, round: int, move: Move) -> None:
        seats, seat_of = self.rounds[round], self.seat_of[round]
        moves.make(move, seats, self.partners, self.opponents)
        for one, other in move:
            seat_of[seats[one]], seat_of[seats[other]] = one, other
        self.budget -= EFFORT_OF_MOVING
