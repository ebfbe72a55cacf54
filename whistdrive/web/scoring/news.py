"""Whether a page must show the last score before it offers the next hand.

Otherwise a result that one player has just saved is entered again, for a hand not yet played.
"""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.timezone import now

from whistdrive.drives.models import Link, Result
from whistdrive.web.display.told_hand import ToldHand
from whistdrive.web.live import is_htmx

MOVING_TIME = timedelta(seconds=90)


def just_played(hand: ToldHand) -> QuerySet[Result]:
    """Its result, if the people who played it are probably still at the table."""
    return Result.objects.filter(pk=hand.result_id or 0, created_at__gt=now() - MOVING_TIME)


def is_news_to(player: Link, request: HttpRequest, last: ToldHand | None) -> bool:
    """A page says in `seen` which result its reader has gone on from."""
    if last is None or last.evening.drive.is_finished:
        return False
    if "seen" in request.GET:
        return request.GET["seen"] != str(last.result_id)
    return not is_htmx(request) and just_played(last).exclude(by_link=player).exists()
