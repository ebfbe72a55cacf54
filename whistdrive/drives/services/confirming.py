"""Agreeing with a score, or objecting to it."""

from django.db import transaction

from whistdrive.drives.models import DeskNote, Drive, Hand, Result
from whistdrive.drives.services import counting
from whistdrive.drives.services.notes import close_own_notes, tell_desk
from whistdrive.drives.services.results import count_what_was_waiting
from whistdrive.drives.services.writing import Actor, lock, lock_hand, record, require_playing
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _


@transaction.atomic
def confirm(result: Result, *, by: Actor) -> None:
    drive, hand = lock_hand(result)
    if hand.counted_id == result.pk:
        return
    require_playing(drive)
    if hand.pending_id != result.pk:
        raise Refused(_("That score has been changed. Look at it again."))
    if not counting.may_confirm(drive, hand, by):
        raise Refused(_("Only the other side, or the organiser, can confirm that score."))
    close_own_notes(hand, by)
    counting.count_pending(drive, hand, result, by)
    count_what_was_waiting(drive)


@transaction.atomic
def confirm_undisputed(drive: Drive, *, by: Actor) -> None:
    drive = lock(drive)
    doubted = drive.notes.filter(is_open=True, result__isnull=False).values("result__hand")
    waiting = Hand.objects.filter(sitting__drive=drive).exclude(pk__in=doubted).values("pending")
    for result in list(drive.results.filter(pk__in=waiting).order_by("pk")):
        confirm(result, by=by)


@transaction.atomic
def dispute(result: Result, *, by: Actor) -> None:
    """It goes on counting until the organiser says otherwise."""
    drive, hand = lock_hand(result)
    require_playing(drive)
    if result.pk not in (hand.counted_id, hand.pending_id):
        raise Refused(_("That score has been changed. Look at it again."))
    tell_desk(hand.sitting, DeskNote.Kind.DISPUTED, by, result)
    record(drive, "disputed", by, result=result.pk)


@transaction.atomic
def drop_objection(result: Result, *, by: Actor) -> None:
    """Whoever objected to a hand's score now agrees with it."""
    drive, hand = lock_hand(result)
    require_playing(drive)
    own = drive.notes.filter(result__hand=hand, by_link=by.link, kind__in=DeskNote.OBJECTIONS)
    if own.filter(is_open=True).update(is_open=False):
        record(drive, "objection_dropped", by, result=result.pk)
