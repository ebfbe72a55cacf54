"""What a phone remembers, in cookies: which table it is at, and whose it is."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from whistdrive.drives.models import Drive, Link, Player, links_of
from whistdrive.drives.reading.links import path_of
from whistdrive.rules import limits

ALL_EVENING = limits.ROUNDS
"""A phone that stays at its table is there until the last possible round."""


def here_until(request: HttpRequest) -> int:
    """The last round in which this phone is known to be at the table whose page this is."""
    round = request.COOKIES.get("here", "")
    return int(round) if round.isdecimal() and len(round) < 5 else 0


def remember_here(response: HttpResponse, table: Link, until: int) -> HttpResponse:
    return _remember(response, "here", str(until), path_of(table))


def owner(request: HttpRequest, drive: Drive) -> Link | None:
    token = request.COOKIES.get("player", "")
    if not token.isprintable() or not token:
        return None
    return links_of(drive, Link.Scope.PLAYER).filter(token=token).first()


def own_link(request: HttpRequest, player: Player) -> Link | None:
    """Only on the player's own phone, since a game's link must open nothing else."""
    own = owner(request, player.drive)
    return own if own and own.player_id == player.pk else None


def remember_owner(response: HttpResponse, player: Link) -> HttpResponse:
    return _remember(response, "player", player.token, "/")


def _remember(response: HttpResponse, name: str, value: str, path: str) -> HttpResponse:
    response.set_cookie(
        name,
        value,
        max_age=24 * 60 * 60,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
