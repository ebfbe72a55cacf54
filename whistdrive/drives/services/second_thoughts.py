"""A phone's change to a score that it took to be unsent, though only the reply had been lost."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from django.db import transaction

from whistdrive.drives.models import DeskNote, Result
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.services import confirming, corrections
from whistdrive.drives.services.results import result_of_key
from whistdrive.drives.services.writing import Actor, announce, lock
from whistdrive.rules.refusals import Refused


@transaction.atomic
def take_back(
    drive_id: int,
    keys: Collection[str],
    key: str,
    slot: Slot,
    figures: Mapping[str, Any],
    *,
    by: Actor,
) -> None:
    """Goes before the new score, which then finds its figures there, or else clashes as usual.

    `keys` are those of the phone's earlier versions, any of which may have arrived.
    """
    drive = lock(drive_id)
    if result_of_key(drive, key):  # the change itself is being sent again
        return
    own = drive.results.filter(by_link=by.link).select_related("hand__sitting")
    for earlier in own.filter(key__in=keys):
        held = DeskNote.objects.filter(result=earlier, by_link=by.link, is_open=True)
        if earlier.is_held and held.update(is_open=False):
            announce(drive)
        current = _as_it_stands(earlier, by)
        with suppress(Refused):
            if current and earlier.hand.slot == slot:
                corrections.amend(current, figures, by=by)
            elif current:  # it was for another hand, and only the desk can take a score off
                confirming.dispute(current, by=by)


def _as_it_stands(sent: Result, by: Actor) -> Result | None:
    """Its hand's score, so long as nobody but this phone has had a say in it."""
    current = sent.hand.counted or sent.hand.pending
    return current if current and current.by_link == by.link else None
