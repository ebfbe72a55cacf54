from django.contrib.auth.models import AbstractUser
from django.db import models

from whistdrive.rules import limits


class User(AbstractUser):
    """An organiser. Nobody else has an account."""


class Club(models.Model):
    name = models.CharField(max_length=limits.NAME_LENGTH)
    time_zone = models.CharField(max_length=64, default="Europe/London")


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_membership")]


class Regular(models.Model):
    """Somebody whom a club knows from one drive to the next."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="regulars")
    name = models.CharField(max_length=limits.NAME_LENGTH)
    role = models.CharField(max_length=4, blank=True)
    stationary = models.BooleanField(default=False)


class Credential(models.Model):
    """Only a digest is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, models.CASCADE)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True


class SignInLink(Credential):
    expires_at = models.DateTimeField()


class ApiToken(Credential):
    pass
