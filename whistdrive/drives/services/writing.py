"""What every write does: lock the drive first, and log and announce the change last."""

import time
from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from django.db import connection, transaction

from whistdrive.clubs.models import User
from whistdrive.drives import signals
from whistdrive.drives.models import Action, Drive, Hand, Link, Result
from whistdrive.rules.names import tidy
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import _


class Actor(NamedTuple):
    user: User | None = None
    link: Link | None = None

    @property
    def signature(self) -> dict[str, Any]:
        return {"by_user": self.user, "by_link": self.link}


def lock(drive: Drive | int) -> Drive:
    """A fresh copy of the drive, which nobody else can write to until this transaction ends."""
    if connection.get_autocommit():  # SQLite would let that pass
        raise transaction.TransactionManagementError("A drive is locked only in a transaction.")
    try:
        return Drive.objects.select_for_update().get(pk=getattr(drive, "pk", drive))
    except Drive.DoesNotExist:
        raise Refused(_("This drive has been deleted.")) from None


def lock_hand(result: Result) -> tuple[Drive, Hand]:
    """The locked drive, and the result's hand as it now stands."""
    drive = lock(result.drive_id)
    return drive, Hand.objects.select_related("sitting").get(pk=result.hand_id)


def record(drive: Drive, verb: str, by: Actor, save: Collection[str] = (), **about: Any) -> None:
    """Saves the named fields of a locked drive, under a new version."""
    Action.objects.create(drive=drive, verb=verb, about=about, **by.signature)
    announce(drive, save)


def announce(drive: Drive, save: Collection[str] = ()) -> None:
    """A new version with no line in the history, for a change made outside the drive."""
    # Taken from the clock, so that a restored database does not use a number twice.
    drive.version = max(drive.version + 1, time.time_ns() // 1000)
    drive.save(update_fields=["version", "state", "round", *save])
    transaction.on_commit(
        partial(signals.changed.send_robust, Drive, channel=drive.channel, version=drive.version)
    )


def require_unfinished(drive: Drive) -> None:
    if drive.is_finished:
        raise Refused(_("This drive has finished. The organiser can reopen it to make a change."))


def require_playing(drive: Drive) -> None:
    require_unfinished(drive)
    if drive.is_setting_up:
        raise Refused(_("This drive has not started yet."))


def checked_text(field: str, text: str, longest: int) -> str:
    text = tidy(text)
    if not text:
        raise Impossible(field, _("Give a reason.") if field == "reason" else _("Give a name."))
    if len(text) > longest:
        message = _("“%(start)s…” is over %(most)s characters long.", start=text[:30], most=longest)
        raise Impossible(field, message)
    return text
