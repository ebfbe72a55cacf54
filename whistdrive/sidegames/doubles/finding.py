"""Looking up chairs and invitations."""

from collections import defaultdict
from typing import NamedTuple
from weakref import WeakKeyDictionary

from django.db.models import QuerySet

from whistdrive.drives.models import Player
from whistdrive.drives.reading.evening import Evening
from whistdrive.sidegames.doubles.tables import table_of
from whistdrive.sidegames.models import Chair, Double


class Invitation(NamedTuple):
    double_id: int
    is_party: bool
    company: list[str]


_invitations: WeakKeyDictionary[Evening, dict[int, list[Invitation]]] = WeakKeyDictionary()


def taken_chairs() -> QuerySet[Chair]:
    return Chair.objects.filter(state=Chair.State.JOINED).select_related("double")


def still_open_to(player: Player) -> list[Chair]:
    """The games that they can go back to."""
    chairs = taken_chairs().filter(player=player).exclude(double__state=Double.State.OVER)
    return [
        one
        for one in chairs
        if one.position is None or not table_of(one.double).players[one.position].has_left
    ]


def invitations_to(evening: Evening, number: int) -> list[Invitation]:
    """Making or answering one raises the drive's version, so they are read once for each."""
    if not evening.drive.has_invitations:
        return []
    if evening not in _invitations:
        _invitations[evening] = _read(evening)
    return _invitations[evening].get(number, [])


def _read(evening: Evening) -> dict[int, list[Invitation]]:
    chairs = Chair.objects.filter(double__drive=evening.drive.pk, double__state=Double.State.LOBBY)
    rows = chairs.values_list("double", "double__is_party", "state", "player__number")
    company: dict[int, list[str]] = defaultdict(list)
    found: dict[int, list[Invitation]] = defaultdict(list)
    for double_id, is_party, state, number in rows:
        if state == Chair.State.JOINED and number in evening.names:
            company[double_id].append(evening.names[number])
        elif state == Chair.State.INVITED:
            found[number].append(Invitation(double_id, is_party, company[double_id]))
    return {number: [one for one in all if one.company] for number, all in found.items()}
