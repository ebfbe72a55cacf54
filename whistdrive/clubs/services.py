"""Making the first organiser, and letting organisers in."""

import hashlib
import secrets
from datetime import timedelta
from zoneinfo import ZoneInfo

import tzlocal
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from whistdrive.clubs.models import ApiToken, Club, Membership, SignInLink, User
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import _

SIGN_IN_MINUTES = 30


@transaction.atomic
def first_organiser() -> User:
    """Makes the club and its organiser, who has no password, in an empty database."""
    if membership := Membership.objects.order_by("pk").first():
        return membership.user
    user = User.objects.create_user("organiser")
    club = Club.objects.create(name=str(_("Our club")), time_zone=_local_time_zone())
    Membership.objects.create(club=club, user=user)
    return user


def club_of(user: User) -> Club:
    club = Club.objects.filter(memberships__user=user).order_by("pk").first()
    if club is None:
        raise Refused(_("You do not organise for any club."))
    return club


def issue_sign_in(user: User) -> str:
    if settings.PUBLIC_URL:
        raise Refused(_("Sign-in links are for a laptop only, and WHISTDRIVE_URL is set."))
    secret = secrets.token_urlsafe(24)
    expires_at = timezone.now() + timedelta(minutes=SIGN_IN_MINUTES)
    SignInLink.objects.create(user=user, digest=_digest(secret), expires_at=expires_at)
    return secret


def redeem_sign_in(secret: str) -> User | None:
    link = SignInLink.objects.filter(
        digest=_digest(secret), expires_at__gt=timezone.now(), user__is_active=True
    ).first()
    if settings.PUBLIC_URL or link is None:
        return None
    # Of two browsers that open it at once, only one deletes a row.
    deleted, _kinds = SignInLink.objects.filter(pk=link.pk).delete()
    return link.user if deleted else None


def forget_expired_sign_ins() -> None:
    SignInLink.objects.filter(expires_at__lte=timezone.now()).delete()


def issue_token(user: User) -> str:
    secret = secrets.token_hex(20)
    ApiToken.objects.create(user=user, digest=_digest(secret))
    return secret


def token_holder(secret: str) -> User | None:
    return User.objects.filter(apitoken__digest=_digest(secret), is_active=True).first()


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _local_time_zone() -> str:
    try:
        return ZoneInfo(tzlocal.get_localzone_name()).key
    except (LookupError, OSError, TypeError, ValueError):
        return "Europe/London"
