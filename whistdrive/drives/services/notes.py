"""Notes for the desk."""

from django.db import transaction

from whistdrive.drives.models import DeskNote, Drive, Result, Sitting
from whistdrive.drives.reading.sittings import Slot
from whistdrive.drives.services.writing import Actor, lock, record, require_playing
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _


def tell_desk(sitting: Sitting, kind: str, by: Actor, result: Result | None = None) -> None:
    """Part of a larger write. The same news twice makes one note."""
    DeskNote.objects.get_or_create(
        drive_id=sitting.drive_id,
        sitting=sitting,
        kind=kind,
        result=result,
        is_open=True,
        defaults=by.signature,
    )


def close_notes(sitting: Sitting, *kinds: str) -> None:
    sitting.notes.filter(kind__in=kinds, is_open=True).update(is_open=False)


@transaction.atomic
def dismiss(note: DeskNote, *, by: Actor) -> None:
    drive = lock(note.drive)
    drive.notes.filter(pk=note.pk).update(is_open=False)
    record(drive, "note_dismissed", by, note=note.pk)


@transaction.atomic
def report_wrong_names(drive: Drive, slot: Slot, *, by: Actor) -> None:
    drive = lock(drive)
    require_playing(drive)
    if not 1 <= slot.table <= drive.tables_in(slot.round):
        raise Refused(_("The drive has no such hand at that table now."))
    sitting = drive.sittings.get_or_create(round=slot.round, table=slot.table)[0]
    tell_desk(sitting, DeskNote.Kind.WRONG_NAMES, by)
    record(drive, "names_disputed", by, round=slot.round, table=slot.table)
