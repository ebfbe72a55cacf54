"""Invitations to organise for a club. None opens an account that serves a club."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from whistdrive.clubs.models import Club, Invitation, Letter, Membership, User
from whistdrive.clubs.models.organisers import digest_of
from whistdrive.clubs.services import accounts, mail
from whistdrive.clubs.services.addresses import clean_address
from whistdrive.clubs.services.organisers import lock_club, save_club
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import _

DAYS = 14
MOST_OPEN = 20


@transaction.atomic
def add_club(name: str, time_zone: str, organiser: str) -> tuple[Club, str]:
    club = save_club(Club(name=name, time_zone=time_zone))
    return club, invite(club, organiser, by=None, by_mail=mail.sends_links())


@transaction.atomic
def invite(club: Club, email: str, *, by: User | None, by_mail: bool) -> str:
    """Returns the link's path. An organiser may be shown it only if it is not e-mailed."""
    lock_club(club)
    email = clean_address(email)
    check_invitation(club, email, by_mail=by_mail)
    club.invitations.filter(email=email).delete()
    secret = secrets.token_urlsafe(24)
    invitation = club.invitations.create(
        email=email,
        digest=digest_of(secret),
        expires_at=timezone.now() + timedelta(days=DAYS),
        invited_by=by,
        is_copied=by is not None and not by_mail,
    )
    path = reverse("account:invitation", args=[secret])
    if by_mail:
        body = _(
            "%(who)s has invited you to help organise whist drives for %(club)s.\n\n"
            "To accept, open this link within %(days)s days:\n\n%(link)s\n\n"
            "If you were not expecting this, you need do nothing.",
            who=by.name if by else _("The site’s operator"),
            club=club.name,
            days=DAYS,
            link=mail.link_to(path),
        )
        letter = Letter(kind=Letter.Kind.INVITATION, club=club, invitation=invitation, to=email)
        letter.reply_to = by.email if by else ""
        mail.post(letter, _("An invitation to organise for %(club)s", club=club.name), body)
    return path


def check_invitation(club: Club, email: str, *, by_mail: bool) -> None:
    if club.memberships.filter(user__email=email).exists():
        raise Impossible("email", _("%(email)s is an organiser here already.", email=email))
    if open_invitations(club).exclude(email=email).count() >= MOST_OPEN:
        raise Refused(_("%(most)s invitations are waiting. Withdraw one first.", most=MOST_OPEN))
    if by_mail:
        mail.check_allowance(club, 1)


def open_invitations(club: Club) -> QuerySet[Invitation]:
    return club.invitations.filter(expires_at__gt=timezone.now())


def withdraw(invitation: Invitation) -> None:
    invitation.delete()


def invitation_for(secret: str) -> Invitation | None:
    """Only looks, as mail scanners open links before people do."""
    found = Invitation.objects.filter(digest=digest_of(secret), expires_at__gt=timezone.now())
    return found.exclude(invited_by__is_active=False).select_related("club").first()


@transaction.atomic
def accept_as_newcomer(invitation: Invitation, *, name: str, password: str) -> User:
    _use_up(invitation)
    user = accounts.new_account(invitation.email, name)
    accounts.start_afresh(user, password, by_copied_link=invitation.is_copied)
    Membership.objects.create(club=invitation.club, user=user)
    return user


def is_invited_back(invitation: Invitation, user: User) -> bool:
    """The club could have copied them a password link before they left, so it may still."""
    return (
        user.removed_from_id == invitation.club_id
        and user.is_active
        and not (user.is_staff or user.is_superuser or user.memberships.exists())
    )


@transaction.atomic
def accept_with_new_password(invitation: Invitation, *, password: str) -> User:
    _use_up(invitation)
    user = accounts.lock_account(accounts.known_account(invitation.email))
    if not is_invited_back(invitation, user):
        raise Refused(_("Sign in as %(email)s to accept this.", email=invitation.email))
    accounts.start_afresh(user, password, by_copied_link=invitation.is_copied)
    Membership.objects.create(club=invitation.club, user=user)
    return user


@transaction.atomic
def accept(invitation: Invitation, user: User, *, password: str = "") -> User:
    """For somebody signed in. One club's organiser must not ride on their account into another."""
    _use_up(invitation)
    user = accounts.lock_own_account(user)
    if user.email != invitation.email:
        raise Refused(_("Sign in as %(email)s to accept this.", email=invitation.email))
    if user.came_by_copied_link:
        if user.check_password(password):  # no way to guess: a miss uses up the invitation
            raise Impossible("password", _("Choose a different password from your present one."))
        accounts.start_afresh(user, password)
    Membership.objects.get_or_create(club=invitation.club, user=user)
    return user


def _use_up(invitation: Invitation) -> None:
    lock_club(invitation.club)
    deleted, _kinds = open_invitations(invitation.club).filter(pk=invitation.pk).delete()
    if not deleted:
        raise Refused(_("This invitation has just been used or withdrawn."))
