"""Clubs and their regulars."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers as s
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.status import HTTP_201_CREATED, HTTP_204_NO_CONTENT

from whistdrive.api.access import actor, organiser, own_club
from whistdrive.api.paging import paged
from whistdrive.api.serializers import Sent
from whistdrive.api.shapes import Page
from whistdrive.clubs.models import Club, Regular, clubs_of, regulars_of
from whistdrive.drives.models import Player
from whistdrive.drives.reading.links import site_url
from whistdrive.drives.reading.roll import counting_drives
from whistdrive.drives.services import regulars
from whistdrive.exchange import erasure
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import _

PAGE = OpenApiParameter("page", int, description="From 1.")
ROLES = ["lady", "gent"]


class ClubReply(s.Serializer[Any]):
    id = s.IntegerField()
    name = s.CharField()
    time_zone = s.CharField()
    short_names = s.BooleanField()
    public_url = s.URLField()


class RegularReply(s.Serializer[Any]):
    id = s.IntegerField()
    name = s.CharField()
    public_name = s.CharField(help_text="What public pages show where the club hides surnames.")
    note = s.CharField(allow_blank=True)
    role = s.ChoiceField(ROLES, allow_null=True)
    stationary = s.BooleanField()
    active = s.BooleanField()
    drives = s.IntegerField()


class RegularChanges(Sent):
    name = s.CharField(required=False)
    public_name = s.CharField(required=False, allow_blank=True)
    note = s.CharField(required=False, allow_blank=True)
    role = s.ChoiceField(ROLES, required=False, allow_blank=True)
    stationary = s.BooleanField(required=False)
    active = s.BooleanField(required=False, source="is_active")


class NewRegular(RegularChanges):
    name = s.CharField()


class RegularMerge(Sent):
    duplicate = s.IntegerField()
    even_if_together = s.BooleanField(default=False)


class ClubPage(Page):
    results = ClubReply(many=True)


class RegularPage(Page):
    results = RegularReply(many=True)


@extend_schema(
    operation_id="list_clubs",
    summary="List your clubs",
    parameters=[PAGE],
    responses=ClubPage,
)
@api_view(["GET"])
def clubs(request: Request) -> Response:
    def shown(club: Club) -> Any:
        address = site_url(request) + reverse("club:public", args=[club.token])
        return ClubReply({**vars(club), "public_url": address}).data

    return paged(request, clubs_of(organiser(request)), lambda page: list(map(shown, page)))


@extend_schema(
    methods=["GET"],
    operation_id="list_regulars",
    summary="List a club's regulars",
    parameters=[PAGE],
    responses=RegularPage,
)
@extend_schema(
    methods=["POST"],
    operation_id="add_regular",
    summary="Add a regular",
    request=NewRegular,
    responses={201: RegularReply},
)
@api_view(["GET", "POST"])
def everyone(request: Request, club_id: int) -> Response:
    club = own_club(request, club_id)
    if request.method == "GET":
        return paged(
            request, counting_drives(club).order_by("pk"), lambda page: list(map(_shown, page))
        )
    added = regulars.add_regular(club, **NewRegular.read(request))
    return Response(_shown(_regular(club, added.pk)), HTTP_201_CREATED)


@extend_schema(
    methods=["GET"], operation_id="get_regular", summary="Read a regular", responses=RegularReply
)
@extend_schema(
    methods=["PATCH"],
    operation_id="change_regular",
    summary="Change a regular",
    request=RegularChanges,
    responses=RegularReply,
)
@api_view(["GET", "PATCH"])
def regular(request: Request, club_id: int, regular_id: int) -> Response:
    club = own_club(request, club_id)
    if request.method == "PATCH":
        regulars.change_regular(_regular(club, regular_id), **RegularChanges.read(request))
    return Response(_shown(_regular(club, regular_id)))


@extend_schema(
    operation_id="merge_regulars",
    summary="Merge a duplicate into this regular",
    request=RegularMerge,
    responses=RegularReply,
)
@api_view(["POST"])
def merge(request: Request, club_id: int, regular_id: int) -> Response:
    club = own_club(request, club_id)
    keep, sent = _regular(club, regular_id), RegularMerge.read(request)
    duplicate = regulars_of(club).filter(pk=sent["duplicate"]).first()
    if duplicate is None:
        raise Impossible("duplicate", _("That is not one of this club’s regulars."))
    regulars.merge(keep, duplicate, even_if_together=sent["even_if_together"])
    return Response(_shown(_regular(club, regular_id)))


@extend_schema(
    operation_id="erase_regular",
    summary="Erase a regular's name everywhere",
    request=None,
    responses={204: None},
)
@api_view(["POST"])
def erase(request: Request, club_id: int, regular_id: int) -> Response:
    erasure.erase_regular(_regular(own_club(request, club_id), regular_id), by=actor(request))
    return Response(status=HTTP_204_NO_CONTENT)


@extend_schema(
    operation_id="erase_player",
    summary="Erase a player's name everywhere, whether or not they are a regular",
    request=None,
    responses={204: None},
)
@api_view(["POST"])
def erase_player(request: Request, club_id: int, player_id: int) -> Response:
    player = get_object_or_404(Player, pk=player_id, drive__club=own_club(request, club_id))
    erasure.erase_player(player, by=actor(request))
    return Response(status=HTTP_204_NO_CONTENT)


def _regular(club: Club, regular_id: int) -> Regular:
    return get_object_or_404(counting_drives(club), pk=regular_id)


def _shown(regular: Regular) -> Any:
    details = {**vars(regular), "role": regular.role or None, "active": regular.is_active}
    return RegularReply(details | {"public_name": regular.in_public}).data
