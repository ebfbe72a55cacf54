"""Where the room has got to, for the desk and the board."""

from dataclasses import dataclass

from whistdrive.drives.evening import Evening
from whistdrive.drives.sittings import Slot
from whistdrive.rules.whist.trumps import Terms
from whistdrive.web.telling import first_hand


@dataclass
class Room:
    evening: Evening

    @property
    def terms(self) -> Terms:
        return first_hand(self.evening, self.evening.drive.round)

    @property
    def still_playing(self) -> list[int]:
        sittings = self.evening.sittings.of_round(self.evening.drive.round)
        return [sitting.table for sitting in sittings if not sitting.is_settled]

    @property
    def none_reported(self) -> bool:
        drive = self.evening.drive
        return len(self.still_playing) == drive.tables_in(drive.round)

    @property
    def holding_up(self) -> list[Slot]:
        """The sittings whose winners must be known before later scores join the standings."""
        evening = self.evening
        begun = range(2, evening.sittings.last_begun + 1)
        waiting = next((round for round in begun if not evening.counts(round)), None)
        if waiting is None:
            return []
        sittings = evening.sittings.of_round(waiting - 1)
        return [Slot(one.round, one.table) for one in sittings if not one.movers]

    @property
    def leaders(self) -> list[str]:
        evening = self.evening
        return [evening.name_of(one.players) for one in evening.standings if one.rank == 1]
