"""From the fields that a score form or the outbox sends, to the one service that takes them."""

import hashlib
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import BadRequest
from django.http import QueryDict

from whistdrive.drives.models import Drive
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.services import results, second_thoughts
from whistdrive.drives.services.writing import Actor
from whistdrive.web.parameters import whole_number

MOST_REPLACED = 20
NOT_FIGURES = (
    *("csrfmiddlewaretoken", "once", "key"),
    *("revision", "here", "stays", "side", "replaces"),
)


def slot_sent(data: QueryDict, table: int | None = None) -> Slot:
    """Every form names its hand, so a page left open can never score a later one."""
    return Slot(
        whole_number(data, "round"),
        whole_number(data, "table", table),
        whole_number(data, "hand", 1),
    )


def named_slot(drive: Drive, data: QueryDict, table: int | None = None) -> Slot:
    """For a page about a hand, which must be one that the drive has."""
    slot = slot_sent(data, table)
    if not results.has_slot(drive, slot):
        raise BadRequest("the drive has no such hand")
    return slot


def submit(drive_id: int, slot: Slot, data: QueryDict, form_key: str, by: Actor) -> None:
    """Raises `Held` or `Refused`, unless the hand now has this score."""
    figures = data.dict()
    key = submission_key(form_key, figures)
    if by.link and (replaced := keys_replaced(data)):
        second_thoughts.take_back(drive_id, replaced, key, slot, figures, by=by)
    revision = whole_number(data, "revision") if data.get("revision") else None
    results.save_result(
        drive_id, slot, figures, key=key, by=by, revision=revision, side=data.get("side")
    )


def keys_replaced(data: QueryDict) -> list[str]:
    """After "Change it", the outbox sends each earlier version's fields, a line to each."""
    earlier = map(QueryDict, data.get("replaces", "").splitlines()[-MOST_REPLACED:])
    return [submission_key(one.get("key"), one.dict()) for one in earlier]


def submission_key(form_key: object, answers: Mapping[str, Any]) -> str:
    """Going back and choosing other figures is a new submission, not a repeat of the first."""
    figures = sorted((name, answers[name]) for name in answers if name not in NOT_FIGURES)
    return hashlib.sha256(repr((form_key, figures)).encode()).hexdigest()
