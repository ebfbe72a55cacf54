"""Keeping the stored seats in step with the plan and the results."""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import TypeVar

from django.db import transaction
from django.db.models import F, Max

from whistdrive.drives.models import Drive, Seat, Sitting, entrants
from whistdrive.drives.seatings import Seatings
from whistdrive.drives.services import links
from whistdrive.drives.services.writing import lock
from whistdrive.drives.sittings import Sittings
from whistdrive.rules.seating.brief import Brief
from whistdrive.rules.seating.room import Seating
from whistdrive.rules.table import Compass

T = TypeVar("T")
Shown = dict[tuple[int, int], tuple[int | None, ...]]
Replan = Callable[[int], None]
"""Plans the drive afresh from the given round on."""


class _Unplanned(Exception):
    def __init__(self, drive: Drive, brief: Brief) -> None:
        self.drive, self.brief = drive, brief


def with_planning(drive: Drive, write: Callable[[Drive, Replan], T]) -> T:
    """Runs a write that needs a new plan, without holding the lock while one is searched for.

    The first run is rolled back once it shows what must be planned. The next goes through if
    it asks for the same thing, which it does unless somebody has changed the roster meanwhile.
    """
    ready: tuple[str, Brief] | None = None
    plan: list[Seating] = []

    def replan(first: int) -> None:
        brief = _brief(locked, first)
        if ready != (locked.movement, brief):
            raise _Unplanned(locked, brief)
        shown = names_shown(locked, first)
        locked.plan = [seating.as_json() for seating in plan]
        locked.save(update_fields=["plan"])
        links.open_tables(locked)
        reseat(locked, first, shown)

    while True:
        try:
            with transaction.atomic():
                locked = lock(drive)
                return write(locked, replan)
        except _Unplanned as wanted:
            plan = wanted.drive.movement_rules.plan(wanted.brief)
            ready = (wanted.drive.movement, wanted.brief)


def last_begun_round(drive: Drive) -> int:
    begun = drive.sittings.filter(hands__counted__isnull=False).aggregate(last=Max("round"))
    return int(begun["last"] or 0)


def first_open_round(drive: Drive) -> int:
    """The round after the one being played, even at a table that is ahead of the room."""
    return max(drive.round, last_begun_round(drive)) + 1


def follow_the_room(drive: Drive, round: int) -> None:
    """After news from a round: once all its winners are known, the room has moved on."""
    if Sittings(drive, round, round).is_decided(round):
        drive.round = max(drive.round, min(round + 1, drive.rounds))
        seat_known_rounds(drive)


def seat_known_rounds(drive: Drive) -> None:
    stored = set(drive.seats.values_list("round", flat=True).distinct())
    unseated = [round for round in range(1, drive.last_round + 1) if round not in stored]
    if not unseated:
        return
    since = unseated[0] - 1
    seatings = Seatings(drive, Sittings(drive, since), since)
    known = {}
    for round in unseated:
        if not seatings.of_round(round).is_complete:
            break
        known[round] = seatings.of_round(round)
    _store(drive, known)


def names_shown(drive: Drive, first: int) -> Shown:
    """Who the forms for a round and those after it could be naming."""
    seatings = Seatings(drive, Sittings(drive))
    return {
        (round, table): seatings.of_round(round).four(table)
        for round in range(first, first_open_round(drive) + 2)
        for table in range(1, drive.tables_in(round) + 1)
    }


def reseat(drive: Drive, first: int, shown: Shown) -> None:
    """Works the seats out again from a round on. Scores stay with their table and side.

    A sitting that loses a name that was `shown` gets a new revision.
    """
    drive.seats.filter(round__gte=first).delete()
    seat_known_rounds(drive)
    now = names_shown(drive, first)
    changed = [
        where
        for where, four in shown.items()
        if any(was and was != new for was, new in zip_longest(four, now.get(where, ())))
    ]
    ids = _sitting_ids(drive, changed)
    drive.sittings.filter(pk__in=[ids[where] for where in changed]).update(
        revision=F("revision") + 1
    )


def _sitting_ids(drive: Drive, wanted: list[tuple[int, int]]) -> dict[tuple[int, int], int]:
    Sitting.objects.bulk_create(
        [Sitting(drive=drive, round=round, table=table) for round, table in wanted],
        ignore_conflicts=True,
    )
    found = drive.sittings.filter(round__in={round for round, _table in wanted})
    return {(round, table): pk for round, table, pk in found.values_list("round", "table", "pk")}


def _brief(drive: Drive, first: int) -> Brief:
    return Brief(
        entrants(list(drive.players.all())),
        drive.rounds,
        drive.seed,
        listed=drive.first_seating == "listed",
        mixed=drive.mixed,
        kept=tuple(map(Seating.from_json, drive.plan[: min(first - 1, drive.rounds)])),
    )


def _store(drive: Drive, seatings: Mapping[int, Seating]) -> None:
    if not seatings:
        return
    tables = [(r, table) for r, one in seatings.items() for table in range(1, one.tables + 1)]
    sittings = _sitting_ids(drive, tables)
    players = dict(drive.players.values_list("number", "pk"))
    seats = [
        Seat(drive=drive, round=round, player_id=players[number])
        for round, seating in seatings.items()
        for number in seating.out
    ]
    for round, table in tables:
        for compass in Compass:
            place = seatings[round].place(table, compass)
            seat = Seat(
                drive=drive,
                round=round,
                player_id=players[seatings[round].at[place]],
                sitting_id=sittings[round, table],
                compass=compass,
                role=place.role,
            )
            seats.append(seat)
    Seat.objects.bulk_create(seats)
