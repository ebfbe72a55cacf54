"""Ready-made schedules, for fields so tight that a search would not find one."""

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner import grids
from whistdrive.rules.seating.planner.cycles import Circle
from whistdrive.rules.seating.planner.seats import (
    OPPONENTS,
    PARTNERS,
    Seats,
    fours,
    meetings,
    role_of,
    seats_of,
)
from whistdrive.rules.seating.planner.stored import SHIFTS, STARTERS
from whistdrive.rules.seating.room import Role


def ready_made(brief: Brief) -> list[Seats]:
    """Rounds to follow those kept. There may be too few for the evening, or none."""
    design = (_cyclic(brief) or _grid(brief)) if _is_steady(brief) else []
    if len(design) <= len(brief.kept):
        return []
    rounds = _relabelled(design[: brief.rounds], brief)
    followed = all(map(_same_meetings, rounds, map(seats_of, brief.kept)))
    return rounds[len(brief.kept) :] if followed else []


def _is_steady(brief: Brief) -> bool:
    """Whether the same people are there all evening, with no stand-in to sit out for them."""
    everyone, out = brief.kept[0].everyone, brief.kept[0].out
    stationary = brief.stationary(1)
    return (
        all(set(brief.present(round)) == everyone for round in range(1, brief.rounds + 1))
        and all(len(stationary.intersection(four)) <= 1 for four in fours(seats_of(brief.kept[0])))
        and stationary.isdisjoint(out)
        and len(out) < 4
        and not (out and any(brief.is_stand_in((number,)) for number in everyone))
    )


def _cyclic(brief: Brief) -> list[Seats]:
    players, stationary = len(brief.present(1)), len(brief.stationary(1))
    # With full tables, one player stands in the middle whether or not they are stationary.
    middle = players // 4 if stationary > 1 else max(stationary, int(players % 4 == 0))
    circle = Circle(players - middle, middle)
    if brief.mixed or circle not in STARTERS:
        return []
    rounds = circle.cycle(STARTERS[circle])
    is_perfect = players % 4 <= 1 and middle <= 1
    return rounds * brief.rounds if is_perfect else rounds


def _grid(brief: Brief) -> list[Seats]:
    first = brief.kept[0]
    if first.tables not in SHIFTS or brief.rounds > grids.ROUNDS:
        return []
    spare_lines = _mixed_spare_lines(brief) if brief.mixed else [1, 2, 3][: len(first.out)]
    if spare_lines is None:
        return []
    return grids.grid(SHIFTS[first.tables], first.tables, spare_lines)


def _mixed_spare_lines(brief: Brief) -> list[int] | None:
    """A line of their own role for each who sits out first, or None if a grid will not serve."""
    first = brief.kept[0]
    roles = {number: brief.by_number[number].role for number in first.everyone}
    if brief.stationary(1) or any(roles[n] is not place.role for place, n in first.at.items()):
        return None
    lines: list[int] = []
    for number in first.out:
        lines += [n for n in range(4) if role_of(n) is roles[number] and n not in lines][:1]
    return sorted(lines) if len(lines) == len(first.out) else None


def _relabelled(design: list[Seats], brief: Brief) -> list[Seats]:
    """Nothing in a design depends on who is who, so its first round can be made any at all."""
    first, stationary = brief.kept[0], brief.stationary(1)
    seats = []
    for four in fours(seats_of(first)):
        # A design has its stationary players north.
        turn = next((seat for seat in range(4) if four[seat] in stationary), 0)
        seats += [four[seat ^ turn] for seat in range(4)]
    out = sorted(set(range(len(first.everyone))) - set(design[0]))
    ladies_first = sorted(first.out, key=lambda n: brief.by_number[n].role is not Role.LADY)
    names = dict(zip([*design[0], *out], [*seats, *ladies_first], strict=True))
    return [[names[player] for player in seats] for seats in design]


def _same_meetings(one: Seats, other: Seats) -> bool:
    return all(set(meetings(one, w)) == set(meetings(other, w)) for w in (PARTNERS, OPPONENTS))
