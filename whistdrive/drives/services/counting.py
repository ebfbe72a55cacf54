"""A result becoming its hand's score: at once, or when the other side confirms it."""

from django.db import transaction
from django.db.models import Q

from whistdrive.drives.models import DeskNote, Drive, Hand, Result, Sitting
from whistdrive.drives.reading.seatings import seatings_for
from whistdrive.drives.reading.sittings import Slot, scored_sitting
from whistdrive.drives.services.notes import close_notes, tell_desk
from whistdrive.drives.services.seating import follow_the_room
from whistdrive.drives.services.writing import Actor, lock, lock_hand, record, require_playing
from whistdrive.rules.refusals import Refused
from whistdrive.rules.table import Side
from whistdrive.rules.whist.scoring import Played
from whistdrive.rules.words import _


def count(drive: Drive, hand: Hand, result: Result, by: Actor, verb: str = "scored") -> None:
    sitting = hand.sitting
    hand.counted, hand.pending, hand.awaits = result, None, ""
    hand.save(update_fields=["counted", "pending", "awaits"])
    if sitting.moved:
        _compare_with_the_move(drive, sitting, by)
    if drive.in_interval and _resumes_play(drive, sitting):
        drive.in_interval = False
    follow_the_room(drive, sitting.round)
    record(drive, verb, by, save=["in_interval"], result=result.pk)


def close_notes_that_agree(result: Result, by: Actor) -> None:
    """Now that it counts, the desk need not look at the same figures that were held."""
    answered = DeskNote.objects.filter(result__hand=result.hand_id, result__entry=result.entry)
    if by.link:  # one opponent's word does not settle the other's dispute
        answered = answered.exclude(kind=DeskNote.Kind.DISPUTED)
        # Nor does it answer somebody else, whose figures may belong to another table.
        answered = answered.filter(~Q(kind=DeskNote.Kind.OTHER_SEAT) | Q(by_link=by.link))
    answered.update(is_open=False)


def propose(drive: Drive, hand: Hand, result: Result, by: Actor) -> None:
    """A table's phone is nobody's, so what it sends is confirmed by the side that lost."""
    score = drive.scoring_rules.score([Played(1, hand.terms, result.entry)])
    tricks = score.hands[0].tricks
    sender = senders_side(drive, hand.slot, by) or max(Side, key=tricks.of)
    hand.pending, hand.awaits = result, sender.other
    hand.save()
    record(drive, "proposed", by, result=result.pk)


def may_confirm(drive: Drive, hand: Hand, by: Actor) -> bool:
    return by.link is None or senders_side(drive, hand.slot, by) == hand.awaits


def senders_side(drive: Drive, slot: Slot, by: Actor) -> Side | None:
    """Only a player's own phone has one."""
    if not (by.link and by.link.player):
        return None
    return seatings_for(drive, slot.round).side_of(by.link.player.number, slot)


@transaction.atomic
def confirm(result: Result, *, by: Actor) -> None:
    drive, hand = lock_hand(result)
    if hand.counted_id == result.pk:
        return
    require_playing(drive)
    if hand.pending_id != result.pk:
        raise Refused(_("That score has been changed. Look at it again."))
    if not may_confirm(drive, hand, by):
        raise Refused(_("Only the other side, or the organiser, can confirm that score."))
    others = scored_sitting(drive, hand.sitting.round, hand.sitting.table).played
    drive.scoring_rules.check_among(Played(hand.number, hand.terms, result.entry), others)
    close_notes_that_agree(result, by)
    count(drive, hand, result, by, "confirmed")


@transaction.atomic
def confirm_undisputed(drive: Drive, *, by: Actor) -> None:
    drive = lock(drive)
    doubted = drive.notes.filter(is_open=True, result__isnull=False).values("result__hand")
    waiting = Hand.objects.filter(sitting__drive=drive).exclude(pk__in=doubted).values("pending")
    for result in drive.results.filter(pk__in=waiting).order_by("pk"):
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


def _compare_with_the_move(drive: Drive, sitting: Sitting, by: Actor) -> None:
    """The organiser had said who moved. If the score disagrees, the seats stand."""
    winner = scored_sitting(drive, sitting.round, sitting.table).score.winner
    close_notes(sitting, DeskNote.Kind.UNFINISHED)
    sitting.is_left = False
    if winner == sitting.moved:
        sitting.moved = ""
    elif winner:
        tell_desk(sitting, DeskNote.Kind.MOVED_OTHERWISE, by)
    sitting.save(update_fields=["moved", "is_left"])


def _resumes_play(drive: Drive, sitting: Sitting) -> bool:
    """The first score of the next round does. A late slip does not, and nor does a stray one."""
    others = Hand.objects.filter(sitting__drive=drive, sitting__round=sitting.round)
    return (
        drive.halves[0].rounds[-1] < sitting.round
        and drive.round <= sitting.round <= drive.round + 1
        and others.exclude(counted=None).count() == 1
    )
