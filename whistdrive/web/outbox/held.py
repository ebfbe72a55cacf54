"""What has become of a score that was held. static/outbox/held.js is the other half."""

from weakref import WeakKeyDictionary

from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET

from whistdrive.drives.models import DeskNote, Link, Result
from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.reading.wording import slot_at_table
from whistdrive.drives.services.held_scores import explained
from whistdrive.rules.words import _
from whistdrive.web.scoring.submissions import submission_key

_marks: WeakKeyDictionary[Evening, int] = WeakKeyDictionary()


def notes_mark(evening: Evening) -> int:
    """Rises when a note is made or closed, which is when a phone should ask again."""
    if evening not in _marks:
        counts = evening.drive.notes.aggregate(
            made=Count("pk"), closed=Count("pk", filter=Q(is_open=False))
        )
        _marks[evening] = sum(counts.values())
    return _marks[evening]


@require_GET
def outcome(request: HttpRequest, link: Link) -> HttpResponse:
    """Takes the fields that the score was sent with."""
    key = request.GET.get("key", "")
    own = link.drive.results.filter(by_link=link, key=submission_key(key, request.GET.dict()))
    if (sent := own.first()) is None:
        raise Http404
    said = _why_it_does_not_count(link, sent)
    return JsonResponse({"key": key, "outcome": "held" if said else "received", "said": said})


def _why_it_does_not_count(link: Link, sent: Result) -> str:
    hand, drive = sent.hand, link.drive
    notes = drive.notes.filter(is_open=True, by_link=link, result__is_held=True)
    note = notes.filter(result__hand=hand, result__entry=sent.entry).last()
    current = hand.counted or hand.pending
    is_doubted = note and note.kind == DeskNote.Kind.OTHER_SEAT
    if current and current.entry == sent.entry and not is_doubted:
        return ""
    if note and note.result:
        return str(explained(drive, note.result))
    said = _("Your score for %(where)s was not used, and is no longer with the organiser.")
    return str(said.given(where=slot_at_table(drive.scoring_rules, hand.slot)))
