"""Changes to a whole club, which every one of its drives may have to show."""

from collections.abc import Iterable
from zoneinfo import available_timezones

from django.db import transaction

from whistdrive.clubs.models import Club
from whistdrive.clubs.models.club import new_address
from whistdrive.clubs.services.organisers import require_own_name
from whistdrive.drives.models import Drive
from whistdrive.drives.services.writing import announce, checked_text
from whistdrive.rules import limits
from whistdrive.rules.refusals import Impossible
from whistdrive.rules.words import _


def lock_club(club_id: int) -> Club:
    """Its drives first and then the club, which is the order that a door takes them in."""
    drives = Drive.objects.filter(club=club_id).select_for_update().order_by("pk")
    list(drives.values_list("pk"))
    return Club.objects.select_for_update(no_key=True).get(pk=club_id)


def redraw(drive_ids: Iterable[int]) -> None:
    for drive in Drive.objects.filter(pk__in=list(drive_ids)).defer("plan"):
        announce(drive)


@transaction.atomic
def change_club(
    club: Club,
    *,
    name: str | None = None,
    time_zone: str | None = None,
    short_names: bool | None = None,
) -> Club:
    """Whatever is not given stays as it is."""
    club = lock_club(club.pk)
    name = club.name if name is None else name
    time_zone = club.time_zone if time_zone is None else time_zone
    short_names = club.short_names if short_names is None else short_names
    if time_zone != club.time_zone and time_zone not in available_timezones():
        raise Impossible("time_zone", _("Choose a time zone such as Europe/London."))
    was, club.name = club.name, checked_text("name", name, limits.NAME_LENGTH)
    if club.name != was:
        require_own_name(club)
    club.time_zone, club.short_names = time_zone, short_names
    club.save(update_fields=["name", "time_zone", "short_names"])
    redraw(club.drives.values_list("pk", flat=True))
    return club


def replace_address(club: Club) -> None:
    club.token = new_address()
    club.save(update_fields=["token"])
