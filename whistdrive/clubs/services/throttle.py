"""Bounding guesses, with counts in the cache. docs/hosting/access.md gives the reasons."""

import hashlib
import ipaddress
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse

from whistdrive.rules import limits
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import Words

SECONDS = limits.GUESSING_MINUTES * 60


class TooManyTries(Refused):
    pass


class Allowance(NamedTuple):
    whose: str
    most: int

    @property
    def key(self) -> str:
        return "tries:" + hashlib.sha256(self.whose.encode(errors="replace")).hexdigest()


def spend(allowances: Sequence[Allowance], advice: Words) -> None:
    """Counts a try before it is judged, so that many sent at once cannot all slip through."""
    for at, allowance in enumerate(allowances):
        if _count(allowance.key) > allowance.most:
            give_back(allowances[: at + 1])
            raise TooManyTries(advice)


def give_back(allowances: Sequence[Allowance]) -> None:
    """A try that was right costs nothing."""
    for allowance in allowances:
        with suppress(ValueError):  # its time is up
            if cache.decr(allowance.key) <= 0:  # or right tries could crowd the counts out
                cache.delete(allowance.key)


def _count(key: str) -> int:
    try:
        count = cache.incr(key)
    except ValueError:
        return 1 if cache.add(key, 1, SECONDS) else _count(key)
    if count <= 1:  # a new spell, perhaps on a key that Redis has just remade with no expiry
        cache.touch(key, SECONDS)
    return count


def caller(request: HttpRequest) -> str:
    """Only a hosted site's own proxy is believed, and only the address that it added last."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if settings.PUBLIC_URL and not address.is_global:
        forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2]
        with suppress(ValueError):
            address = ipaddress.ip_address(forwarded.strip())
    if isinstance(address, ipaddress.IPv6Address):  # one household has a whole /64
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def vouch(response: HttpResponse, cookie: str, id: int) -> HttpResponse:
    """Marks a browser that has got something right, so that strangers cannot use up its tries."""
    response.set_signed_cookie(
        cookie,
        str(id),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def vouched(request: HttpRequest, cookie: str) -> str | None:
    return request.get_signed_cookie(cookie, None, max_age=settings.SESSION_COOKIE_AGE)
