"""Ready-made schedules, for fields so tight that a search would not find one."""

from itertools import cycle as repeated
from itertools import islice

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner.cycles import cycle
from whistdrive.rules.seating.planner.seats import OPPONENTS, PARTNERS, Seats, meetings, seats_of
from whistdrive.rules.seating.planner.starters import STARTERS


def ready_made(brief: Brief) -> list[Seats]:
    """Rounds to follow those kept. There may be too few for the evening, or none."""
    first = brief.kept[0]
    if not _is_steady(brief):
        return []
    design = _cyclic(brief)
    if not design:
        return []
    # Nothing in a design depends on who is who, so its first round can be made any at all.
    out = sorted(set(range(len(first.everyone))) - set(design[0]))
    names = dict(zip([*design[0], *out], [*seats_of(first), *first.out], strict=True))
    rounds = [[names[player] for player in seats] for seats in design[: brief.rounds]]
    followed = len(rounds) >= len(brief.kept) and all(
        _same_meetings(seats, seats_of(seating))
        for seats, seating in zip(rounds, brief.kept, strict=False)
    )
    return rounds[len(brief.kept) :] if followed else []


def _is_steady(brief: Brief) -> bool:
    """Whether the same people are there all evening, with no stand-in to sit out for them."""
    first = brief.kept[0]
    everyone = first.everyone
    return (
        all(set(brief.present(round)) == everyone for round in range(1, brief.rounds + 1))
        and len(first.out) < 4
        and not (first.out and any(brief.is_stand_in((number,)) for number in everyone))
    )


def _cyclic(brief: Brief) -> list[Seats]:
    players = len(brief.present(1))
    # In a cycle everybody meets and, if anyone sits out, everybody does.
    may_stay = 0 if players % 4 else 1
    if brief.mixed or players not in STARTERS or len(brief.stationary(1)) > may_stay:
        return []
    rounds = cycle(STARTERS[players], players)
    is_perfect = players % 4 <= 1
    return list(islice(repeated(rounds), brief.rounds)) if is_perfect else rounds


def _same_meetings(one: Seats, other: Seats) -> bool:
    return all(set(meetings(one, w)) == set(meetings(other, w)) for w in (PARTNERS, OPPONENTS))
