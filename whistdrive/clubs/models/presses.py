"""Forms that have been acted on, so that sending one again changes nothing."""

from django.db import models
from django.utils import timezone


class Press(models.Model):
    digest = models.CharField(max_length=64, unique=True)
    attempt = models.CharField(max_length=32)  # which of the form's requests did the work
    answer = models.BinaryField(null=True)  # sealed: it can hold names, links and tokens
    created_at = models.DateTimeField(default=timezone.now)
