from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_200_OK, HTTP_201_CREATED

from whistdrive.api import replies, serializers
from whistdrive.api.access import actor, numbers, organiser, own_drive
from whistdrive.clubs.services import club_of
from whistdrive.drives.cache import evening_of
from whistdrive.drives.services import corrections, players, progress, results, setup
from whistdrive.drives.sittings import Slot
from whistdrive.exchange import rosters, sheets


@api_view(["POST"])
def drives(request: Request) -> Response:
    settings = serializers.NewDrive.read(request)
    drive = setup.create_drive(club_of(organiser(request)), by=actor(request), **settings)
    return Response(replies.drive(request, drive), HTTP_201_CREATED)


@api_view(["GET"])
def drive(request: Request, drive_id: int) -> Response:
    return Response(replies.drive(request, own_drive(request, drive_id)))


@api_view(["POST"])
def start(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    tables = serializers.Start.read(request).get("tables")
    fours = None if tables is None else [numbers(drive, "tables", four) for four in tables]
    drive = progress.start(drive, by=actor(request), fours=fours)
    return Response(replies.drive(request, drive))


@api_view(["POST"])
def finish(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    drive = progress.finish(drive, by=actor(request), **serializers.Finish.read(request))
    return Response(replies.drive(request, drive))


@api_view(["GET", "POST"])
def roster(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    if request.method == "GET":
        return Response(replies.players(request, drive, list(drive.players.all())))
    newcomer = players.Newcomer(**serializers.NewPlayer.read(request))
    added = players.add_players(
        drive, [newcomer], by=actor(request), **serializers.Timing.read(request)
    )
    return Response(replies.players(request, drive, added)[0], HTTP_201_CREATED)


@api_view(["POST"])
def import_roster(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    newcomers = rosters.read_file(serializers.Roster.read(request)["file"].read(), drive)
    added = players.add_players(drive, newcomers, by=actor(request))
    return Response(replies.players(request, drive, added), HTTP_201_CREATED)


@api_view(["POST"])
def withdraw(request: Request, drive_id: int, player_id: int) -> Response:
    drive = own_drive(request, drive_id)
    player = get_object_or_404(drive.players, pk=player_id)
    players.withdraw_player(player, by=actor(request), **serializers.Timing.read(request))
    player.refresh_from_db()
    return Response(replies.players(request, drive, [player])[0])


@api_view(["PATCH"])
def player(request: Request, drive_id: int, player_id: int) -> Response:
    drive = own_drive(request, drive_id)
    player = get_object_or_404(drive.players, pk=player_id)
    players.change_player(player, by=actor(request), **serializers.ChangedPlayer.read(request))
    player.refresh_from_db()
    return Response(replies.players(request, drive, [player])[0])


@api_view(["GET"])
def seated_round(request: Request, drive_id: int, round: int) -> Response:
    evening = evening_of(own_drive(request, drive_id))
    if round not in evening.seatings.stored:
        raise Http404("That round has not been seated.")
    return Response(replies.seated_round(request, evening, round))


@api_view(["POST"])
def save_result(request: Request, drive_id: int) -> Response:
    drive = own_drive(request, drive_id)
    sent = serializers.NewResult.read(request)
    slot = Slot(sent["round"], sent["table"], sent["hand"])
    saved = results.save_result(drive, slot, sent, key=sent["key"], by=actor(request))
    status = HTTP_201_CREATED if saved.is_new else HTTP_200_OK
    return Response(replies.result(drive, saved.result), status)


@api_view(["POST"])
def correct_result(request: Request, drive_id: int, result_id: int) -> Response:
    drive = own_drive(request, drive_id)
    result = get_object_or_404(drive.results, pk=result_id)
    sent = serializers.Correction.read(request)
    corrected = corrections.correct_result(
        result, sent, reason=sent["reason"], reseat=sent["reseat"], by=actor(request)
    )
    return Response(replies.result(drive, corrected), HTTP_201_CREATED)


@api_view(["GET"])
def standings(request: Request, drive_id: int) -> Response:
    return Response(sheets.standings_rows(evening_of(own_drive(request, drive_id))))


@api_view(["GET"])
def standings_csv(request: Request, drive_id: int) -> HttpResponse:
    evening = evening_of(own_drive(request, drive_id))
    text = sheets.as_csv(sheets.standings_columns(evening), sheets.standings_rows(evening))
    return HttpResponse(text, content_type="text/csv; charset=utf-8")
