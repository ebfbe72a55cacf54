"""What every movement offers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.room import Place, Seating
from whistdrive.rules.table import Side
from whistdrive.rules.words import Phrase


@dataclass(frozen=True, kw_only=True)
class Movement(ABC):
    key: str
    name: Phrase
    summary: Phrase
    fixed_pairs: bool = False
    follows_results: bool = True

    seats_itself: ClassVar[bool] = False
    """Whether people can tell where to go without being told."""

    @abstractmethod
    def plan(self, brief: Brief) -> list[Seating]:
        """Everything that can be fixed before play, for each round of the evening."""

    def following(
        self, seating: Seating, winners: Mapping[int, Side], before: Seating, after: Seating
    ) -> Seating:
        """The next round, as far as it is known. `before` and `after` come from the plan."""
        return after

    def routes(
        self, seating: Seating, table: int, winner: Side | None, stationary: frozenset[int]
    ) -> dict[Place, Place]:
        """Where each place of a table leads, whoever sits in it."""
        return {}
