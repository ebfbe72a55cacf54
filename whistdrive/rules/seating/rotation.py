"""The movement that is planned ahead, whatever the results."""

from dataclasses import dataclass

from whistdrive.rules.seating import planner
from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.movement import Movement
from whistdrive.rules.seating.room import Seating


@dataclass(frozen=True, kw_only=True)
class Rotation(Movement):
    follows_results: bool = False

    def plan(self, brief: Brief) -> list[Seating]:
        return planner.plan(brief)
