"""Making a drive from a file: all of it, or none.

The bulk goes into a waiting room. One short transaction then hands the drive to its club.
"""

from typing import Any, NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Field, Model
from django.utils import timezone

from whistdrive.clubs.models import Club
from whistdrive.drives.models import Drive, Link
from whistdrive.drives.models.drive import new_token
from whistdrive.drives.reading.copies import twin_of
from whistdrive.drives.services.matching import match_regulars
from whistdrive.drives.services.writing import Actor, lock, record
from whistdrive.exchange.drivefile import consistency, waiting_room
from whistdrive.exchange.drivefile.erased import match_erased
from whistdrive.exchange.drivefile.faults import damaged
from whistdrive.exchange.drivefile.layout import PARTS
from whistdrive.exchange.drivefile.reading import Contents, read
from whistdrive.exchange.drivefile.saving import Saving
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import Phrase, _
from whistdrive.sidegames.models import Chair, Double, Game

# The site's clock looks at card games whatever their club, so they come in last.
CARD_GAMES = [part for part in PARTS if part.model._meta.app_label == "sidegames"]
BULK = [part for part in PARTS if part not in CARD_GAMES]
SECRETS: dict[type[Model], tuple[str, ...]] = {
    Drive: ("channel",),
    Link: ("token", "code"),
    Game: ("token",),
    Double: ("token", "channel"),
    Chair: ("token",),
}
Secrets = dict["Field[Any, Any]", dict[int, str]]


class Imported(NamedTuple):
    drive: Drive
    twin: Drive | None
    """The same evening, if the club had it already."""

    @property
    def warning(self) -> Phrase | None:
        if self.twin is None:
            return None
        return _(
            "The club already had this drive, as “%(name)s”. Now it has both, so put one in the"
            " bin, or a season will count it twice.",
            name=self.twin.name,
        )


def import_drive(
    content: bytes, club: Club, *, by: Actor, keep_links: bool = False, even_twice: bool = True
) -> Imported:
    """Unless `even_twice`, a second copy goes into the bin, until somebody chooses between them."""
    contents = read(content)
    consistency.check(contents)
    kept = _secrets(contents) if keep_links else {}
    _require_links_free(kept)
    _replace_links(contents, keep_claims=keep_links)
    try:
        with waiting_room.opened() as room:
            saving = Saving(contents, room)
            saving.save(BULK)
            drive = Drive.objects.get(pk=saving.drive_id)
            consistency.rehearse(drive)
            with transaction.atomic():
                drive = lock(drive)
                Club.objects.select_for_update(no_key=True).get(pk=club.pk)
                _require_links_free(kept)
                waiting_room.leave(room, drive, club)
                saving.save(CARD_GAMES)
                for field, values in kept.items():
                    saving.set_column(field, values)
                drive.refresh_from_db(fields=["channel"])
                _match(drive, contents.erased)
                _restart_clocks(drive)
                twin = twin_of(drive)
                drive.binned_at = timezone.now() if twin and not even_twice else None
                record(drive, "imported", by, save=["binned_at"])
    except IntegrityError as error:
        raise damaged(_("Some of its rows repeat or contradict each other.")) from error
    return Imported(drive, twin)


def _secrets(contents: Contents) -> Secrets:
    return {
        part.fields[name]: {at: row[name] for at, row in enumerate(contents.rows[part.model], 1)}
        for part in PARTS
        for name in SECRETS.get(part.model, ())
    }


def _require_links_free(kept: Secrets) -> None:
    for field, values in kept.items():
        taken = field.model._default_manager.filter(**{f"{field.name}__in": values.values()})
        if taken.exists():
            raise Refused(_("A drive here already has those links, so they cannot be kept."))


def _replace_links(contents: Contents, *, keep_claims: bool) -> None:
    """Even those to be kept, which must not open half a drive. Codes are drawn in saving."""
    for model, names in SECRETS.items():
        for row in contents.rows[model]:
            row.update({name: new_token() for name in names})
    for row in contents.rows[Link]:
        row["is_claimed"] &= keep_claims  # no phone has a new one


def _match(drive: Drive, erased: dict[int, str]) -> None:
    players = list(drive.players.order_by("pk"))
    named = [one for place, one in enumerate(players, 1) if place not in erased]
    match_regulars(drive, named, learn=False)  # a card's role may only have been drawn
    match_erased(drive.club, [(players[place - 1], key) for place, key in erased.items()])
    drive.players.bulk_update(players, ["name", "regular", "is_a_guess"], batch_size=200)


def _restart_clocks(drive: Drive) -> None:
    playing = Game.objects.filter(player__drive=drive, is_begun=True, ending="")
    playing.exclude(seconds=None).update(ticked_at=timezone.now())
