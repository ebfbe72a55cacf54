"""The course of the evening: starting, calling hands, finishing."""

from django.db import transaction

from whistdrive.drives.models import Drive
from whistdrive.drives.services.opening import Fours, open_the_room
from whistdrive.drives.services.planning import Planning, brief_of, with_planning
from whistdrive.drives.services.seating import seat_known_rounds
from whistdrive.drives.services.writing import Actor, lock, record, require_playing
from whistdrive.drives.sittings import Sittings
from whistdrive.drives.wording import slot_at_table
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import _, listed, ngettext

MOST_NAMED = 12


def first_tables(drive: Drive) -> int:
    return brief_of(drive).tables(1, pairs=False)


def start(drive: Drive, *, by: Actor, fours: Fours | None = None) -> Drive:
    """`fours` says where people chose to sit, in a drive where they sit anywhere."""

    def write(drive: Drive, planning: Planning) -> Drive:
        if not drive.is_setting_up:
            raise Refused(_("This drive has already started."))
        if drive.first_seating == "anywhere" and fours is None:
            raise Impossible("tables", _("People sit anywhere, so say who is at each table."))
        drive.state, drive.round = Drive.State.PLAYING, 1
        open_the_room(drive, planning, fours)
        record(drive, "started", by)
        return drive

    return with_planning(drive, write)


@transaction.atomic
def call_round(drive: Drive, round: int, *, by: Actor) -> Drive:
    """Names the round, so that a second click, or a stale page, cannot skip one."""
    drive = lock(drive)
    require_playing(drive)
    if not 1 <= round <= drive.rounds or abs(round - drive.round) > 1:
        raise Refused(_("The room has moved on since that page was drawn. Here is how it stands."))
    if round < drive.round and Sittings(drive, round, round).is_decided(round):
        raise Refused(_("Every table has finished that one, so the room cannot go back to it."))
    drive.round = round
    record(drive, "called", by, round=round)
    return drive


@transaction.atomic
def finish(drive: Drive, *, by: Actor, force: bool = False) -> Drive:
    drive = lock(drive)
    require_playing(drive)
    sittings = Sittings(drive)
    missing = sittings.missing(sittings.last_begun)
    if missing and not force:
        named = [slot_at_table(drive.scoring_rules, slot) for slot in missing[:MOST_NAMED]]
        if len(missing) > MOST_NAMED:
            named.append(_("%(more)s more", more=len(missing) - MOST_NAMED))
        raise Refused(
            ngettext(
                "There is no score for %(slots)s.",
                "There are no scores for %(slots)s.",
                len(missing),
                slots=listed(named),
            )
        )
    drive.state, drive.round = Drive.State.FINISHED, sittings.last_begun
    drive.seats.filter(round__gt=drive.round).delete()
    record(drive, "finished", by, missing=len(missing))
    return drive


@transaction.atomic
def reopen(drive: Drive, *, by: Actor) -> Drive:
    drive = lock(drive)
    if not drive.is_finished:
        raise Refused(_("This drive has not finished."))
    drive.state = Drive.State.PLAYING
    if Sittings(drive, drive.round, drive.round).is_decided(drive.round):
        drive.round = min(drive.round + 1, drive.rounds)
    seat_known_rounds(drive)
    record(drive, "reopened", by)
    return drive
