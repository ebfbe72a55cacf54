"""The big screen, for a projector."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from whistdrive.drives.cache import evening_of
from whistdrive.drives.models import Link
from whistdrive.web.board.views import for_anyone_with_the_link, rows
from whistdrive.web.live import page
from whistdrive.web.status import Room, who_sits_where

LEADERS = 5


@require_GET
@for_anyone_with_the_link
def screen(request: HttpRequest, link: Link) -> HttpResponse:
    evening = evening_of(link.drive)
    shown = evening.has_standings and not evening.drive.standings_hidden
    standings = rows(evening) if shown else []
    return page(
        request,
        "board/screen.html",
        evening,
        200,
        link=link,
        room=Room(evening),
        rows=standings[:LEADERS] if evening.drive.in_interval else standings,
        **who_sits_where(evening, evening.drive.round),
    )
