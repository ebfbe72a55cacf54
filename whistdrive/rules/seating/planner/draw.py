"""A first draft: who sits out and who plays the other role, with everyone else seated by lot.

The search only ever swaps seats within a round and a role, so what is decided here stands.
"""

from collections import Counter
from itertools import permutations
from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner.seats import ACROSS, Pair, Seats, role_of, seats_of
from whistdrive.rules.seating.room import Role
from whistdrive.rules.seating.rota import Rota


class Draw:
    def __init__(self, brief: Brief, random: Random) -> None:
        self.brief = brief
        self.random = random
        self.rota = Rota(brief)
        self.role = {e.number: e.role if brief.mixed else None for e in brief.entrants}
        self.out_together: Counter[Pair] = Counter()
        self.played: set[int] = set()
        self.out_of_role: Counter[int] = Counter()
        for seating in brief.kept:
            self._remember(seats_of(seating), list(seating.out))

    def rest_of_evening(self, ready_made: list[Seats]) -> list[Seats]:
        """The rounds after those kept: any that are ready-made, and then drawn ones."""
        for seats in ready_made:
            self._note(seats)
        left = self.brief.rounds - self.rota.round
        return [*ready_made, *(self.next_round() for _round in range(left))]

    def next_round(self) -> Seats:
        round = self.rota.round + 1
        tables = self.brief.tables(round, pairs=False)
        players, stationary = self.brief.present(round), self.brief.stationary(round)
        if round > 1 or not self.brief.listed:
            self.random.shuffle(players)
        out = self._sitting_out(players, len(players) - 4 * tables, stationary)
        players = [number for number in players if number not in out]
        seats = _seated(self._playing_as(players, stationary), stationary)
        self._note(seats)
        return seats

    def _sitting_out(self, players: list[int], count: int, stationary: frozenset[int]) -> list[int]:
        """Stand-ins, then the surplus role, each by the rota."""
        if not count:
            return []
        standing = {n: self.rota.standing((n,)) for n in reversed(players) if n not in stationary}
        playing = Counter(self.role[number] for number in players)
        out: list[int] = []

        def preference(number: int) -> tuple[object, ...]:
            competing, *turn = standing[number]
            # In a small club, two who always sat out together would always be playing together.
            together = sum(self.out_together[number, other] for other in out)
            return competing, -playing[self.role[number]], turn, together

        for _turn in range(count):
            out.append(min(standing, key=preference))
            del standing[out[-1]]
            playing[self.role[out[-1]]] -= 1
        return out

    def _playing_as(self, players: list[int], stationary: frozenset[int]) -> dict[int, Role | None]:
        """The surplus take turns at the other role."""
        roles = {number: self.role[number] for number in players}
        for role in Role:
            own = [number for number in players if self.role[number] is role]
            if (surplus := len(own) - len(players) // 2) > 0:
                movers = [number for number in reversed(own) if number not in stationary]
                # A re-plan reads a missing role from the first round that somebody played.
                movers.sort(key=lambda n: (self.out_of_role[n], n not in self.played))
                roles.update(dict.fromkeys(movers[:surplus], role.other))
        return roles

    def _note(self, seats: Seats) -> None:
        present = self.brief.present(self.rota.round + 1)
        out = sorted(set(present) - set(seats))
        self.rota.note(present, out)
        self._remember(seats, out)

    def _remember(self, seats: Seats, out: list[int]) -> None:
        self.out_together.update((one, other) for one, other in permutations(out, 2))
        self.played.update(seats)
        if self.brief.mixed:
            self.out_of_role.update(
                n for seat, n in enumerate(seats) if self.role.get(n) is not role_of(seat)
            )


def _seated(roles: dict[int, Role | None], stationary: frozenset[int]) -> Seats:
    """Seats people in order and in their roles, with at most one stationary player a table."""
    at = {
        4 * table + (ACROSS if roles[number] is Role.GENT else 0): number
        for table, number in enumerate(number for number in roles if number in stationary)
    }
    mixed = any(roles.values())
    waiting = {
        role: iter([n for n in roles if roles[n] is role and n not in stationary])
        for role in (*Role, None)
    }
    return [
        at[seat] if seat in at else next(waiting[role_of(seat) if mixed else None])
        for seat in range(len(roles))
    ]
