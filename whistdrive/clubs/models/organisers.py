"""Who organises for whom, and what lets them in."""

import hashlib

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.utils.translation import gettext, gettext_lazy

from whistdrive.clubs.models.club import Club
from whistdrive.rules import limits


class User(AbstractUser):
    """An organiser, or the site's operator. Nobody else has an account."""

    # The password was chosen through a link that another organiser saw, and could have used.
    came_by_copied_link = models.BooleanField(default=False)
    removed_from = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name = gettext_lazy("organiser")
        constraints = [
            models.UniqueConstraint(
                Lower("email"), condition=~models.Q(email=""), name="one_account_an_address"
            )
        ]

    def __str__(self) -> str:
        return self.email or gettext("This computer’s organiser")

    @property
    def name(self) -> str:
        return self.first_name or str(self)

    @property
    def is_operator(self) -> bool:
        return self.is_active and self.is_superuser


class HostedClub(Club):
    """A club as the operator's admin names it."""

    class Meta:
        proxy = True
        verbose_name = gettext_lazy("club")

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.user}, {self.club.name}"


def clubs_of(user: User) -> models.QuerySet[Club]:
    return Club.objects.filter(memberships__user=user).order_by("pk")


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class Credential(models.Model):
    """Only a digest is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class SignInLink(Credential):
    expires_at = models.DateTimeField()


class ResetLink(Credential):
    expires_at = models.DateTimeField()
    # Empty when it went to the account's own address, or to the operator.
    copied_by = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")


class ApiToken(Credential):
    name = models.CharField(max_length=limits.NAME_LENGTH, default="Command line")


class Invitation(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    email = models.EmailField()
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    # Empty when the operator invited.
    invited_by = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    is_copied = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "email"], name="one_invitation")]
