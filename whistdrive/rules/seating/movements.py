"""Every movement that a drive can choose."""

from whistdrive.rules.seating import ring
from whistdrive.rules.seating.movement import Movement
from whistdrive.rules.seating.ring import Ring
from whistdrive.rules.words import _

MOVEMENTS: dict[str, Movement] = {
    movement.key: movement
    for movement in (
        Ring(
            key="winners_move",
            name=_("Winners move"),
            summary=_(
                "The winning lady goes up a table and the winning gent down."
                " The losers stay, and the gent moves one seat left."
            ),
            step=ring.winners_move,
        ),
    )
}
