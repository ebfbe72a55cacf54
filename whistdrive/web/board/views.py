from typing import NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from whistdrive.drives.cache import evening_of
from whistdrive.drives.evening import Evening
from whistdrive.drives.models import Drive, Link
from whistdrive.rules.words import figure, signed
from whistdrive.web.access import for_holders
from whistdrive.web.cards import Card
from whistdrive.web.live import page
from whistdrive.web.status import Room

for_anyone_with_the_link = for_holders(Link.Scope.BOARD)


class Row(NamedTuple):
    """All text, since a template takes ten times as long to show a number."""

    rank: str
    number: str
    name: str
    table: str
    wins: str
    total: str
    credited: bool
    margin: str


def rows(evening: Evening) -> list[Row]:
    drive = evening.drive
    playing = not (drive.is_setting_up or drive.is_finished)
    where = evening.seatings.of_round(drive.round).where if playing else {}
    at_table = _("Table %s")
    return [
        Row(
            f"{one.rank}{'=' * one.tied}" if evening.has_standings else "",
            str(one.total.player),
            evening.name_of(one.players),
            at_table % where[one.total.player].table if one.total.player in where else "",
            figure(one.total.wins),
            figure(one.total.points),
            bool(one.total.credits),
            signed(one.total.margin),
        )
        for one in evening.standings
    ]


@require_GET
@for_anyone_with_the_link
def standings(request: HttpRequest, link: Link) -> HttpResponse:
    evening = evening_of(link.drive)
    by_name = request.GET.get("by") == "name"
    found = rows(evening)
    return page(
        request,
        "board/standings.html",
        evening,
        link=link,
        room=Room(evening),
        rows=sorted(found, key=lambda row: row.name.casefold()) if by_name else found,
        by_name=by_name,
        show_tables=evening.drive.state == Drive.State.PLAYING,
        any_credited=any(row.credited for row in found),
    )


@require_GET
@for_anyone_with_the_link
def card(request: HttpRequest, link: Link, number: int) -> HttpResponse:
    evening = evening_of(link.drive)
    if number not in evening.players:
        raise Http404
    return page(request, "board/card.html", evening, link=link, card=Card(evening, number))
