"""Putting a score right, and saying how people really moved."""

import secrets
from collections.abc import Mapping
from typing import Any

from django.db import transaction

from whistdrive.drives.models import DeskNote, Drive, Hand, Result, Sitting
from whistdrive.drives.services import seating
from whistdrive.drives.services.notes import close_notes, tell_desk
from whistdrive.drives.services.results import check_slot, terms_of
from whistdrive.drives.services.writing import Actor, checked_text, lock, record, require_playing
from whistdrive.drives.sittings import ScoredSitting, Slot, scored_sitting
from whistdrive.rules import limits
from whistdrive.rules.refusals import Refused
from whistdrive.rules.table import Side
from whistdrive.rules.words import _

Kind = DeskNote.Kind


class WhoMoved(Refused):
    """The correction changes who won, and nobody has said how people moved."""


@transaction.atomic
def correct_result(
    result: Result, figures: Mapping[str, Any], *, reason: str, reseat: bool | None, by: Actor
) -> Result:
    """`reseat` says whether people moved on the corrected result. None asks, if it matters."""
    drive = lock(result.drive)
    require_playing(drive)
    hand = Hand.objects.select_related("sitting").get(pk=result.hand_id)
    if hand.counted_id != result.pk:
        raise Refused(_("That score has been replaced already. Correct the one that counts now."))
    entry = drive.scoring_rules.read(figures, terms_of(hand))
    reason = checked_text("reason", reason, limits.REASON_LENGTH)

    sitting = hand.sitting
    before = scored_sitting(drive, sitting.round, sitting.table)
    hand.counted = drive.results.create(
        hand=hand,
        key=secrets.token_urlsafe(),
        entry=entry,
        supersedes=result,
        reason=reason,
        **by.signature,
    )
    hand.save(update_fields=["counted"])
    drive.notes.filter(result__hand=hand).update(is_open=False)

    after = scored_sitting(drive, sitting.round, sitting.table)
    _move(drive, sitting, before, _movers(drive, before, after, reseat))
    _report(drive, sitting, by)
    record(drive, "corrected", by, result=hand.counted.pk, reseat=bool(reseat))
    return hand.counted


@transaction.atomic
def say_who_moved(drive: Drive, round: int, table: int, side: Side, *, by: Actor) -> None:
    """Lets the room be seated without this table's score, or despite it."""
    drive = lock(drive)
    require_playing(drive)
    check_slot(drive, Slot(round, table))
    sitting = drive.sittings.get_or_create(round=round, table=table)[0]
    _move(drive, sitting, scored_sitting(drive, round, table), side)
    close_notes(sitting, Kind.MOVED_OTHERWISE)
    record(drive, "said_who_moved", by, round=round, table=table, side=side.value)


def _movers(
    drive: Drive, before: ScoredSitting, after: ScoredSitting, reseat: bool | None
) -> Side | None:
    winner = after.score.winner
    if before.movers in (None, winner):
        return winner
    if reseat is None and winner != before.score.winner:
        if drive.movement_rules.follows_results and before.round < drive.rounds:
            raise WhoMoved(_("This changes who won. Say how people moved, and save again."))
        reseat = True
    if not reseat:
        return before.movers
    later = drive.sittings.filter(table=before.table, round__gt=before.round)
    if winner or not later.filter(hands__counted__isnull=False).exists():
        return winner  # with no winner and no later score, they are still playing this game
    return drive.scoring_rules.score(after.played, left=True).awarded


def _move(drive: Drive, sitting: Sitting, before: ScoredSitting, movers: Side | None) -> None:
    winner = scored_sitting(drive, sitting.round, sitting.table).score.winner
    sitting.moved = movers if movers and movers != winner else ""
    sitting.save(update_fields=["moved"])
    if before.movers not in (None, movers) and drive.movement_rules.follows_results:
        seating.reseat(drive, sitting.round + 1)
    if not movers and before.movers and seating.last_begun_round(drive) == sitting.round:
        drive.round = min(drive.round, sitting.round)  # the room has not moved on after all
    seating.follow_the_room(drive, sitting.round)


def _report(drive: Drive, sitting: Sitting, by: Actor) -> None:
    close_notes(sitting, Kind.UNFINISHED, Kind.HANDS_VOID, Kind.MOVED_OTHERWISE)
    now = scored_sitting(drive, sitting.round, sitting.table)
    if now.score.awarded:
        tell_desk(sitting, Kind.UNFINISHED, by)
    if len(now.score.hands) < len(now.played):
        tell_desk(sitting, Kind.HANDS_VOID, by)
