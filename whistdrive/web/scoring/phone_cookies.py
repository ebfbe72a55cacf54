"""What a phone remembers, in cookies: which table it is at, and whose it is."""

from django.conf import settings
from django.core.validators import slug_re
from django.http import HttpRequest, HttpResponse

from whistdrive.drives.models import Drive, Link, Player, links_of
from whistdrive.drives.reading.links import path_of
from whistdrive.rules import limits

ALL_EVENING = limits.ROUNDS
"""A phone that stays at its table is there until the last possible round."""
MOST_OWNERS = 4


def here_until(request: HttpRequest) -> int:
    """The last round in which this phone is known to be at the table whose page this is."""
    round = request.COOKIES.get("here", "")
    return int(round) if round.isdecimal() and len(round) < 5 else 0


def remember_here(response: HttpResponse, table: Link, until: int) -> HttpResponse:
    return _remember(response, "here", str(until), path_of(table))


def remember_table(response: HttpResponse, table: Link) -> HttpResponse:
    """So that the board can lead back to it."""
    return _remember(response, "table", table.token, "/b/")


def owners(request: HttpRequest, drive: Drive, besides: Link | None = None) -> list[Link]:
    """A couple may share a phone. Whoever used it last comes first."""
    tokens = _tokens(request, besides)
    if not tokens:
        return []
    links = links_of(drive, Link.Scope.PLAYER).filter(token__in=tokens).exclude(player=None)
    return sorted(links.select_related("player"), key=lambda link: tokens.index(link.token))


def owner(request: HttpRequest, drive: Drive) -> Link | None:
    return next(iter(owners(request, drive)), None)


def own_link(request: HttpRequest, player: Player) -> Link | None:
    """Only on the player's own phone, since a game's link must open nothing else."""
    return next((own for own in owners(request, player.drive) if own.player_id == player.pk), None)


def own_page(request: HttpRequest, drive: Drive) -> Link | None:
    """Its owner's, or else that of the table whose code it last used."""
    token = request.COOKIES.get("table", "")
    tables = links_of(drive, Link.Scope.TABLE).filter(token=token)
    return owner(request, drive) or (tables.first() if slug_re.match(token) else None)


def remember_owner(request: HttpRequest, response: HttpResponse, player: Link) -> HttpResponse:
    tokens = [player.token, *_tokens(request, player)][:MOST_OWNERS]
    return _remember(response, "player", ".".join(tokens), "/")


def forget_owner(request: HttpRequest, response: HttpResponse, player: Link) -> HttpResponse:
    return _remember(response, "player", ".".join(_tokens(request, player)), "/")


def _tokens(request: HttpRequest, besides: Link | None) -> list[str]:
    tokens = request.COOKIES.get("player", "").split(".")[:MOST_OWNERS]
    return [one for one in tokens if slug_re.match(one) and not (besides and one == besides.token)]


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
