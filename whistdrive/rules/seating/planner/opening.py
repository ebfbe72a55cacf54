"""Settling what the rest of the plan builds on: everybody's role, and the first round."""

from collections import Counter
from dataclasses import replace
from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.first import first_seating
from whistdrive.rules.seating.planner.draw import Draw
from whistdrive.rules.seating.planner.seats import Seats, fours, role_of, seats_of
from whistdrive.rules.seating.room import Role, Seating


def opened(brief: Brief, random: Random) -> Brief:
    """The brief with at least one round kept and, if it is mixed, a role for everyone."""
    if not brief.mixed:
        return replace(brief, kept=brief.kept or (first_seating(brief, pairs=False),))
    if brief.kept:
        return _with_roles(brief)
    cast = _with_roles(brief)
    drawn = Draw(cast, random).next_round()
    if brief.listed:
        # The list stands unless it puts more people out of their role than need be.
        listed = _with_roles(replace(brief, kept=(first_seating(brief, pairs=False),)))
        if _out_of_role(listed, seats_of(listed.kept[0])) <= _out_of_role(cast, drawn):
            return listed
    first = Seating.of_fours(fours(drawn), sorted(set(brief.present(1)) - set(drawn)))
    return replace(cast, kept=(replace(first, stationary=brief.stationary(1)),))


def _with_roles(brief: Brief) -> Brief:
    """Whoever has no role keeps the first that they played, or else takes the scarcer."""
    roles = {e.number: e.role for e in brief.entrants if e.role}
    for seating in brief.kept:
        for place, number in seating.at.items():
            roles.setdefault(number, place.role)
    for entrant in sorted(brief.entrants, key=lambda e: (e.first_round, not e.competing)):
        if entrant.number not in roles:
            company = brief.present(max(entrant.first_round, len(brief.kept) + 1))
            taken = Counter(map(roles.get, company))
            roles[entrant.number] = min(Role, key=taken.__getitem__)
    return replace(brief, entrants=tuple(replace(e, role=roles[e.number]) for e in brief.entrants))


def _out_of_role(brief: Brief, seats: Seats) -> int:
    return sum(brief.by_number[n].role is not role_of(seat) for seat, n in enumerate(seats))
