"""Where a drive stays until all of it has been imported: a hidden club with no organisers.

SQLite has one writer at a time, so a large drive must be written in many short transactions.
"""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import QuerySet

from whistdrive.clubs.models.club import WAITING_ROOM, Club
from whistdrive.drives.models import Drive, Hand
from whistdrive.exchange.drivefile.layout import PARTS
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

BATCH = 250  # rows to a transaction
ABANDONED_AFTER = 3600  # seconds
One = TypeVar("One")


def batches(every: Sequence[One]) -> Iterator[Sequence[One]]:
    return (every[start : start + BATCH] for start in range(0, len(every), BATCH))


@contextmanager
def opened() -> Iterator[Club]:
    room = Club.with_waiting_rooms.create(token=_token(int(time.time())))
    try:
        yield room
    except BaseException:
        _clear(room)
        raise


def leave(room: Club, drive: Drive, club: Club) -> None:
    """In the transaction that finishes the import."""
    if not _still_open(room).select_for_update().exists():
        raise Refused(_("The import took too long, so nothing was imported. Try again."))
    drive.club = club
    drive.save(update_fields=["club"])
    _still_open(room).delete()


def clear_abandoned() -> None:
    """What a crash or a power cut left."""
    for room in Club.with_waiting_rooms.filter(token__startswith=WAITING_ROOM):
        if abs(time.time() - int(room.token.split(".")[1])) > ABANDONED_AFTER:
            _clear(room)


def _token(opened_at: int) -> str:
    return f"{WAITING_ROOM}{opened_at}.{secrets.token_hex(5)}"


def _still_open(room: Club) -> QuerySet[Club]:
    return Club.with_waiting_rooms.filter(pk=room.pk, token=room.token)


def _clear(room: Club) -> None:
    # From here an import that was only asleep cannot finish, and the room counts as abandoned.
    rooms = Club.with_waiting_rooms.filter(pk=room.pk)
    rooms.update(token=_token(0))
    for drive in room.drives.defer("plan"):
        for hands in _newest_first(Hand.objects.filter(sitting__drive=drive)):
            hands.update(counted=None, pending=None)
        for part in reversed(PARTS):
            for rows in _newest_first(part.rows_of(drive)):
                with transaction.atomic():
                    rows.delete()
    rooms.delete()


def _newest_first(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    for ids in batches(list(rows.order_by("-pk").values_list("pk", flat=True))):
        yield rows.model._default_manager.filter(pk__in=ids)
        time.sleep(0.005)  # SQLite keeps no queue, so a writer that waits needs a gap
