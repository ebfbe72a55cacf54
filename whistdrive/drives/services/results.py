"""Taking a table's score."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db import transaction

from whistdrive.drives.models import DeskNote, Drive, Hand, Result, Sitting
from whistdrive.drives.reading import bulk_rows
from whistdrive.drives.reading.sittings import ScoredSitting, Slot, scored_sitting
from whistdrive.drives.reading.wording import round_name, slot_at_table
from whistdrive.drives.services import counting
from whistdrive.drives.services.notes import tell_desk
from whistdrive.drives.services.writing import Actor, lock, record, require_playing
from whistdrive.rules import limits
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.whist.scoring import Entry, Played
from whistdrive.rules.whist.trumps import Terms
from whistdrive.rules.words import _, ngettext

LONGEST_SITTING = 999
OF_KEY = """
    SELECT result_id FROM drives_repeat WHERE drive_id = %s AND "key" = %s
    UNION ALL SELECT id FROM drives_result WHERE drive_id = %s AND "key" = %s
"""
SITTING = 'SELECT * FROM drives_sitting WHERE drive_id = %s AND round = %s AND "table" = %s'
HAND = "SELECT * FROM drives_hand WHERE sitting_id = %s AND number = %s"


class Saved(NamedTuple):
    result: Result
    is_new: bool


class Held(Refused):
    """The figures do not count, but they are kept and the desk has been told."""


def save_result(
    drive: Drive,
    slot: Slot,
    figures: Mapping[str, Any],
    *,
    key: str,
    by: Actor,
    revision: int | None = None,
) -> Saved:
    """`revision` is the sitting's, as it was when the scorer saw the names."""
    with transaction.atomic():
        outcome = _save(lock(drive), slot, figures, key, by, revision)
    if isinstance(outcome, Held):  # raised only now, so that what was held is committed
        raise outcome
    return outcome


def check_slot(drive: Drive, slot: Slot) -> None:
    scoring = drive.scoring_rules
    if not 1 <= slot.round <= drive.rounds:
        message = _("Choose from 1 up to %(last)s.", last=round_name(scoring, drive.rounds))
        raise Impossible("round", message)
    tables, most = drive.tables_in(slot.round), scoring.hands_per_round or LONGEST_SITTING
    if not 1 <= slot.table <= tables:
        message = ngettext(
            "There is %(count)s table in %(round)s.",
            "There are %(count)s tables in %(round)s.",
            tables,
            round=round_name(scoring, slot.round),
        )
        raise Impossible("table", message)
    if not 1 <= slot.hand <= most:
        message = ngettext("A round here is %(count)s hand.", "A round has %(count)s hands.", most)
        raise Impossible("hand", message)


def _save(
    drive: Drive, slot: Slot, figures: Mapping[str, Any], key: str, by: Actor, revision: int | None
) -> Saved | Held:
    if not (key and len(key) <= limits.KEY_LENGTH and "\0" not in key):
        raise Impossible("key", _("A key is 1 to %(most)s characters.", most=limits.KEY_LENGTH))
    if earlier := _result_of_key(drive, key):
        return _sent_again(drive, earlier, slot, figures)
    require_playing(drive)
    check_slot(drive, slot)

    terms = drive.programme.terms(drive.scoring_rules.programme_entry(slot.round, slot.hand))
    scored = scored_sitting(drive, slot.round, slot.table)
    hand = _hand_at(drive, slot, terms)
    sitting = hand.sitting
    first = hand.counted or hand.pending
    if not first:  # the programme may have changed since a score was held or taken off
        hand.trumps, hand.double = terms
    entry = drive.scoring_rules.read(figures, hand.terms)
    result = Result(drive=drive, hand=hand, key=key, entry=entry, **by.signature)

    if first and first.entry == entry:
        drive.repeats.create(key=key, result=first)
        if hand.pending and counting.may_confirm(drive, hand, by):
            counting.count(drive, hand, first, by, "confirmed")
        return Saved(first, is_new=False)
    if hand.counted or (hand.pending and by.link):
        return _hold(drive, result, DeskNote.Kind.CLASH, by)
    _require_open(scored, slot.hand)
    drive.scoring_rules.check_among(Played(slot.hand, hand.terms, entry), scored.played)
    if revision is not None and revision != sitting.revision:
        return _hold(drive, result, DeskNote.Kind.RESEATED, by)

    result.supersedes = hand.pending
    result.save()
    if hand.pending:
        drive.notes.filter(result=hand.pending).update(is_open=False)
    if drive.confirm_scores and by.link:
        counting.propose(drive, hand, result, by)
    else:
        counting.count(drive, hand, result, by)
    return Saved(result, is_new=True)


def _result_of_key(drive: Drive, key: str) -> Result | None:
    found = bulk_rows.rows(OF_KEY, drive.pk, key, drive.pk, key)
    return drive.results.get(pk=found[0][0]) if found else None


def _hand_at(drive: Drive, slot: Slot, terms: Terms) -> Hand:
    """The drive is locked, so nobody else can be making the same rows."""
    where = {"round": slot.round, "table": slot.table}
    sitting = next(iter(Sitting.objects.raw(SITTING, [drive.pk, *where.values()])), None)
    sitting = sitting or drive.sittings.create(**where)
    hand = next(iter(Hand.objects.raw(HAND, [sitting.pk, slot.hand])), None)
    hand = hand or Hand.objects.create(sitting=sitting, number=slot.hand, **terms._asdict())
    hand.sitting, sitting.drive = sitting, drive
    return hand


def _sent_again(
    drive: Drive, earlier: Result, slot: Slot, figures: Mapping[str, Any]
) -> Saved | Held:
    entry: Entry | None = None
    if earlier.hand.slot == slot:
        entry = drive.scoring_rules.read(figures, earlier.hand.terms)
    if entry != earlier.entry:
        raise Refused(_("That key has already been used for other figures."))
    counted = earlier.hand.counted
    if not earlier.is_held:
        return Saved(earlier, is_new=False)
    if counted and counted.entry == entry:
        return Saved(counted, is_new=False)
    return _explain_held(drive, earlier.hand)


def _require_open(sitting: ScoredSitting, hand: int) -> None:
    score = sitting.score
    if score.winner:
        raise Refused(_("That game has already been won, so it takes no more hands."))
    if hand not in score.open_hands:
        raise Refused(
            _(
                "A game’s hands go in order, and hand %(hand)s has no score yet.",
                hand=score.open_hands[0],
            )
        )


def _hold(drive: Drive, result: Result, kind: str, by: Actor) -> Held:
    result.is_held = True
    result.save()
    open_notes = drive.notes.filter(is_open=True, result__hand=result.hand)
    if result.entry not in open_notes.values_list("result__entry", flat=True):
        tell_desk(result.hand.sitting, kind, by, result)
    record(drive, "held", by, result=result.pk)
    return _explain_held(drive, result.hand)


def _explain_held(drive: Drive, hand: Hand) -> Held:
    where = slot_at_table(drive.scoring_rules, hand.slot)
    if hand.counted or hand.pending:
        message = _(
            "A different score was already saved for %(where)s, and that one stands. Yours has"
            " gone to the organiser.",
            where=where,
        )
    else:
        message = _(
            "The seating for %(where)s changed while you were scoring. Your figures have gone to"
            " the organiser, and do not count yet.",
            where=where,
        )
    return Held(message)
