"""Clubs, and who organises for them."""

from zoneinfo import available_timezones

from django.db import transaction

from whistdrive.clubs.models import Club, Membership, User, clubs_of
from whistdrive.clubs.services.accounts import lock_account
from whistdrive.clubs.services.laptop import owns_the_laptop
from whistdrive.rules import limits
from whistdrive.rules.names import tidy
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.words import Words, _


def club_of(user: User) -> Club:
    club = clubs_of(user).first()
    if club is None:
        raise Refused(_("You do not organise for any club."))
    return club


def lock_club(club: Club) -> None:
    Club.objects.select_for_update(no_key=True).get(pk=club.pk)


def check_club(club: Club) -> None:
    club.name = tidy(club.name)
    if not 0 < len(club.name) <= limits.NAME_LENGTH:
        raise Impossible("name", _("A club’s name is 1 to %(n)s letters.", n=limits.NAME_LENGTH))
    require_own_name(club)
    if club.time_zone not in available_timezones():
        advice = _("“%(zone)s” is not a time zone, such as Europe/London.", zone=club.time_zone)
        raise Impossible("time_zone", advice)


def require_own_name(club: Club) -> None:
    """Invitations, and organisers of several clubs, know a club only by its name."""
    if Club.objects.exclude(pk=club.pk).filter(name__iexact=club.name).exists():
        raise Impossible("name", _("There is already a club called “%(name)s”.", name=club.name))


def save_club(club: Club) -> Club:
    check_club(club)
    club.save()
    return club


def check_joining(user: User) -> None:
    if user.came_by_copied_link:
        raise Refused(
            _(
                "Another organiser saw the link by which %(who)s chose a password. Invite them"
                " instead, and they will choose a new one.",
                who=user,
            )
        )


@transaction.atomic
def add_organiser(club: Club, user: User) -> Membership:
    """For the operator. Everybody else invites."""
    lock_club(club)
    check_joining(lock_account(user))
    club.invitations.filter(email=user.email).delete()
    return Membership.objects.get_or_create(club=club, user=user)[0]


def reason_to_stay(membership: Membership) -> Words | None:
    others = Membership.objects.filter(club=membership.club_id).exclude(pk=membership.pk)
    if not others.filter(user__is_active=True).exists():
        return _("A club needs an organiser. Invite another, and wait for them to join.")
    if owns_the_laptop(membership.user) and membership == Membership.objects.earliest("pk"):
        # Otherwise its link would open somebody else's account.
        return _("The organiser whom this computer signs in cannot be removed.")
    return None


@transaction.atomic
def remove_organiser(membership: Membership) -> None:
    lock_club(membership.club)  # or two could remove each other at once
    if reason := reason_to_stay(membership):
        raise Refused(reason)
    # They could come back by a link that they had kept.
    membership.club.invitations.filter(invited_by=membership.user).delete()
    Membership.objects.filter(pk=membership.pk).delete()
    User.objects.filter(pk=membership.user_id).update(removed_from=membership.club)
