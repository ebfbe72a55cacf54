"""Routes for substitutes, repairs and fairness."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_201_CREATED

from whistdrive.api import replies, serializers, shapes
from whistdrive.api.access import actor, numbers, own_drive
from whistdrive.api.describing import described
from whistdrive.drives.models import Drive, Player, Repair
from whistdrive.drives.reading.cache import evening_of
from whistdrive.drives.reading.wording import repair_told
from whistdrive.drives.services import corrections, repairs, substitutes
from whistdrive.drives.services.players import Newcomer
from whistdrive.exchange.sheets import number
from whistdrive.rules.table import Side

PREVIEWED_OR_MADE = {200: shapes.Changes, 201: shapes.RepairMade}


@described("Put somebody in a player's place", {201: shapes.Player}, serializers.Substitute)
@api_view(["POST"])
def substitute(request: Request, drive_id: int, player_id: int) -> Response:
    drive = own_drive(request, drive_id)
    leaver = get_object_or_404(drive.players, pk=player_id)
    sent = serializers.Substitute.read(request)
    who: Player | Newcomer = Newcomer(sent["name"], competing=sent["competing"])
    if "player" in sent:
        who = drive.players.get(number=numbers(drive, "player", [sent["player"]])[0])
    taker = substitutes.substitute(leaver, who, by=actor(request))
    return Response(replies.players(request, drive, [taker])[0], HTTP_201_CREATED)


@described("List the repairs to the seating", shapes.Repair(many=True))
@api_view(["GET"])
def repairs_made(request: Request, drive_id: int) -> Response:
    evening = evening_of(own_drive(request, drive_id))
    told = [
        vars(one) | {"summary": repair_told(evening, one)} for one in evening.drive.repairs.all()
    ]
    return Response(shapes.Repair(told, many=True).data)


@described("Swap two players, or preview that", PREVIEWED_OR_MADE, serializers.Swap)
@api_view(["POST"])
def swap(request: Request, drive_id: int) -> Response:
    drive, sent = own_drive(request, drive_id), serializers.Swap.read(request)
    one, other = (numbers(drive, field, [sent[field]])[0] for field in ("one", "other"))
    repair = partial(
        repairs.swap, drive, one, other, sent["round"], by=actor(request), onwards=sent["onwards"]
    )
    return _repair(drive, sent, repair)


@described("Set a round's seats, or preview that", PREVIEWED_OR_MADE, serializers.Placing)
@api_view(["POST"])
def place(request: Request, drive_id: int) -> Response:
    drive, sent = own_drive(request, drive_id), serializers.Placing.read(request)
    fours = [numbers(drive, "tables", four) for four in sent["tables"]]
    return _repair(
        drive, sent, partial(repairs.place, drive, sent["round"], fours, by=actor(request))
    )


@described("Undo a repair", shapes.Changes, serializers.Previewed)
@api_view(["POST"])
def undo(request: Request, drive_id: int, repair_id: int) -> Response:
    drive = own_drive(request, drive_id)
    repair = partial(
        repairs.undo, get_object_or_404(drive.repairs, pk=repair_id), by=actor(request)
    )
    return _repair(drive, serializers.Previewed.read(request), repair)


@described("Say which side moved as the winners", shapes.Changes, serializers.Moved)
@api_view(["POST"])
def moved(request: Request, drive_id: int, round: int, table: int) -> Response:
    drive, sent = own_drive(request, drive_id), serializers.Moved.read(request)
    side = Side(sent["side"])
    repair = partial(corrections.say_who_moved, drive, round, table, side, by=actor(request))
    return _repair(drive, sent, repair)


@described("Measure how fair the seating has been", shapes.Fairness)
@api_view(["GET"])
def fairness(request: Request, drive_id: int) -> Response:
    evening = evening_of(own_drive(request, drive_id))
    counts = evening.fairness
    return Response(
        {
            "rounds": len(evening.seatings.stored),
            "most_as_partners": max(counts.partners.values(), default=0),
            "most_as_opponents": max(counts.opponents.values(), default=0),
            "most_sat_out": max(counts.sat_out.values(), default=0),
            "summary": " ".join(map(str, evening.fairness_told)),
        }
    )


def _repair(drive: Drive, sent: dict[str, Any], repair: Callable[[], Repair | None]) -> Response:
    changes = [
        {"player": shift.player.pk, "before": number(shift.before), "after": number(shift.after)}
        for shift in repairs.preview(drive, repair)
    ]
    if made := (None if sent["preview"] else repair()):
        return Response({"id": made.pk, "changes": changes}, HTTP_201_CREATED)
    return Response({"changes": changes})
