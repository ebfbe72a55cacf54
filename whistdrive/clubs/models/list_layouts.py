from django.db import models

from whistdrive.clubs.models.club import Club


class ListLayout(models.Model):
    """What an organiser said that a list's columns hold, for the next list with those headings."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    headings = models.CharField(max_length=64)  # a digest
    uses = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "headings"], name="one_layout_for_headings")
        ]
