"""Forgetting what is out of date."""

from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from whistdrive.clubs.models import Invitation, Letter, Press, ResetLink, SignInLink

LETTERS_KEPT = timedelta(days=30)
PRESSES_KEPT = timedelta(days=7)  # a browser sends a form again when it reopens an old tab


def forget_what_has_expired() -> None:
    now = timezone.now()
    for model in (SignInLink, ResetLink, Invitation):
        model.objects.filter(expires_at__lte=now).delete()
    Letter.objects.filter(created_at__lte=now - LETTERS_KEPT).delete()
    Press.objects.filter(created_at__lte=now - PRESSES_KEPT).delete()
    SessionStore.clear_expired()
