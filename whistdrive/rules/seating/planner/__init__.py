"""Plans a whole evening, to share partners and opponents evenly. See docs/dev/planner.md."""

from random import Random

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.planner.designs import ready_made
from whistdrive.rules.seating.planner.draw import Draw
from whistdrive.rules.seating.planner.goals import improve
from whistdrive.rules.seating.planner.opening import opened
from whistdrive.rules.seating.planner.tables import lay_out
from whistdrive.rules.seating.room import Seating


def plan(brief: Brief) -> list[Seating]:
    """A seating for every round, starting with those that are kept."""
    random = Random(brief.seed)
    brief = opened(brief, random)
    if len(brief.kept) >= brief.rounds:
        return list(brief.kept[: brief.rounds])
    rounds = Draw(brief, random).rest_of_evening(ready_made(brief))
    rounds = improve(brief, rounds, random)
    return [*brief.kept, *lay_out(brief, rounds, random)]
