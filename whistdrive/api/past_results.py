"""A club's past results, from a sheet."""

from typing import Any

from rest_framework import serializers as s
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_201_CREATED

from whistdrive.api.access import actor, own_club
from whistdrive.api.describing import described
from whistdrive.api.serializers import Sent
from whistdrive.exchange.cells import sheets_of_file, unreadable
from whistdrive.exchange.past_results.dates import ORDERS, YEARS
from whistdrive.exchange.past_results.importing import import_results as bring_in
from whistdrive.exchange.past_results.plan import Choices, Plan, Week
from whistdrive.rules import limits
from whistdrive.rules.words import _


class PastResults(Sent):
    file = s.FileField()
    hands = s.IntegerField(default=24, min_value=1, max_value=limits.ROUNDS)
    preview = s.BooleanField(default=False)
    name = s.CharField(required=False, max_length=limits.NAME_LENGTH, help_text="For each drive.")
    date_order = s.ChoiceField(ORDERS, required=False, help_text="If the dates do not show it.")
    year = s.IntegerField(
        required=False,
        min_value=YEARS[0],
        max_value=YEARS[-1],
        help_text="Of the earliest date, if none has one.",
    )
    encoding = s.CharField(required=False, help_text="A Python codec's name.")


class PastDrive(s.Serializer[Any]):
    id = s.IntegerField(allow_null=True, help_text="Null in a preview.")
    date = s.DateField()
    players = s.IntegerField()
    notes = s.ListField(
        child=s.CharField(),
        help_text="On the whole sheet, so the same for each drive: old figures that differ,"
        " names in doubt, and every line and column left out.",
    )


@described(
    "Make finished drives from a sheet of past results, or preview that",
    {200: PastDrive(many=True), 201: PastDrive(many=True)},
    {"multipart/form-data": PastResults},
)
@api_view(["POST"])
def import_results(request: Request, club_id: int) -> Response:
    club, sent = own_club(request, club_id), PastResults.read(request)
    data = sent.pop("file").read(limits.UPLOAD_BYTES + 1)
    sheets, is_preview = sheets_of_file(data, sent.pop("encoding", None)), sent.pop("preview")
    plan = Plan(club, sheets, choices := Choices(**sent))
    if problems := plan.found.doubts + plan.faults:
        raise unreadable(problems[0])
    notes = _notes(plan)
    if is_preview:
        return Response([_reply(week, None, notes) for week in plan.new_weeks])
    done = bring_in(club, sheets, choices, by=actor(request))
    made = zip(done.plan.new_weeks, done.made, strict=True)
    return Response([_reply(week, drive.pk, notes) for week, drive in made], HTTP_201_CREATED)


def _notes(plan: Plan) -> list[str]:
    said = [remark for week in plan.weeks for remark in week.remarks] + plan.warnings
    said += (person.doubt for person in plan.people if person.doubt)
    said += (_("Left out: %(where)s. %(why)s", **one._asdict()) for one in plan.found.left_out)
    return list(map(str, said))


def _reply(week: Week, id: int | None, notes: list[str]) -> dict[str, Any]:
    return {"id": id, "date": week.day.isoformat(), "players": len(week.people), "notes": notes}
