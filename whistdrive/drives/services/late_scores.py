"""Keeping, for the desk, a score that arrives when it can no longer count."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from whistdrive.drives.models import DeskNote, Drive, Result
from whistdrive.drives.reading.sittings import Slot, scored_sitting
from whistdrive.drives.services.notes import tell_desk
from whistdrive.drives.services.results import LONGEST_SITTING, check_slot
from whistdrive.drives.services.writing import Actor, lock, record
from whistdrive.rules import limits
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.whist.scoring import Played
from whistdrive.rules.words import Phrase, _

Kind = DeskNote.Kind
REASONS: dict[str, Phrase] = {
    Kind.AFTER_THE_END: _("The drive had finished."),
    Kind.NO_SUCH_HAND: _("The drive has no such hand at that table now."),
    Kind.GAME_OVER: _("That game had already been won."),
    Kind.OUT_OF_TURN: _("An earlier hand of that game has no score."),
    Kind.OTHER_SEAT: _("The seating did not show the sender in that seat."),
}
MOST_OPEN = limits.ROUNDS
"""From one link, so that an old code cannot bury the desk."""


@transaction.atomic
def keep(
    drive: Drive, slot: Slot, figures: Mapping[str, Any], *, key: str, by: Actor, is_seated: bool
) -> Result:
    """The held result or, if the hand already has these very figures, the one that it has."""
    drive = lock(drive)
    if earlier := drive.results.filter(key=key).first():
        return earlier
    most = Slot(limits.ROUNDS, limits.PLAYERS // 4, LONGEST_SITTING)
    if not all(1 <= number <= last for number, last in zip(slot, most, strict=True)):
        raise Impossible("round", _("No drive has such a hand."))
    if drive.notes.filter(is_open=True, by_link=by.link).count() >= MOST_OPEN:
        raise Refused(_("The desk has too many scores from this phone to look at."))

    sitting = drive.sittings.get_or_create(round=slot.round, table=slot.table)[0]
    terms = drive.programme.terms(drive.scoring_rules.programme_entry(slot.round, slot.hand))
    hand = sitting.hands.get_or_create(number=slot.hand, defaults=terms._asdict())[0]
    entry = drive.scoring_rules.read(figures, hand.terms)
    scored = scored_sitting(drive, slot.round, slot.table)
    if slot.hand in scored.score.open_hands:
        drive.scoring_rules.check_among(Played(slot.hand, hand.terms, entry), scored.played)
    first: Result | None = hand.counted or hand.pending
    # From any other seat, the same figures may be another table's score and mere chance.
    if is_seated and first and first.entry == entry:  # read out while the phone was out of touch
        return first
    result = drive.results.create(hand=hand, key=key, entry=entry, is_held=True, **by.signature)
    tell_desk(sitting, _kind(drive, slot, is_seated), by, result)
    record(drive, "held", by, result=result.pk)
    return result


def reason_kept(drive: Drive, key: str) -> Phrase | None:
    kinds = drive.notes.filter(result__key=key).values_list("kind", flat=True)
    return next((REASONS[kind] for kind in kinds if kind in REASONS), None)


def _kind(drive: Drive, slot: Slot, is_seated: bool) -> str:
    if drive.is_finished:
        return Kind.AFTER_THE_END
    try:
        check_slot(drive, slot)
    except Impossible:
        return Kind.NO_SUCH_HAND
    if not is_seated:
        return Kind.OTHER_SEAT
    is_won = scored_sitting(drive, slot.round, slot.table).score.winner
    return Kind.GAME_OVER if is_won else Kind.OUT_OF_TURN
