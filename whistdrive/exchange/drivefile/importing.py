"""Making a drive from a file: all of it, or none."""

from typing import Any, NamedTuple

from django.db import IntegrityError, connection, transaction
from django.db.models import Model
from django.utils import timezone

from whistdrive.clubs.models import Club
from whistdrive.drives.models import Action, Drive, Link
from whistdrive.drives.models.drive import new_token
from whistdrive.drives.services import links
from whistdrive.drives.services.matching import match_regulars
from whistdrive.drives.services.writing import Actor, record
from whistdrive.exchange.drivefile import consistency
from whistdrive.exchange.drivefile.layout import PARTS, Numbering, Part, renumbered
from whistdrive.exchange.drivefile.reading import Contents, Row, damaged, read
from whistdrive.rules.refusals import Refused
from whistdrive.rules.words import Phrase, _
from whistdrive.sidegames.models import Chair, Double, Game

TOKEN_HOLDERS: tuple[type[Model], ...] = (Link, Game, Double, Chair)


class Imported(NamedTuple):
    drive: Drive
    twin: Drive | None
    """The same evening, if the club had it already."""

    @property
    def warning(self) -> Phrase | None:
        if self.twin is None:
            return None
        return _(
            "The club already had this drive, as “%(name)s”. Now it has both, so leave one out of"
            " any season.",
            name=self.twin.name,
        )


class Duplicate(Refused):
    pass


def import_drive(
    content: bytes, club: Club, *, by: Actor, keep_links: bool = False, even_twice: bool = True
) -> Imported:
    contents = read(content)
    consistency.check(contents)
    try:
        with transaction.atomic():
            # The microsecond at which a drive was made goes with it everywhere.
            made = contents.rows[Drive][0]["created_at"]
            twin = club.drives.filter(created_at=made).defer("plan").first()
            if twin and not even_twice:
                raise Duplicate(_("The club already has this drive: “%(name)s”.", name=twin.name))
            (_require_links_free if keep_links else _replace_links)(contents)
            drive = _Saving(club, keep_links).save(contents)
            consistency.rehearse(drive)
            record(drive, "imported", by)
    except IntegrityError as error:
        raise damaged(_("Some of its rows repeat or contradict each other.")) from error
    return Imported(drive, twin)


def _replace_links(contents: Contents) -> None:
    contents.rows[Drive][0]["channel"] = new_token()
    for model in TOKEN_HOLDERS:
        for row in contents.rows[model]:
            row["token"] = new_token()
    for row in contents.rows[Double]:
        row["channel"] = new_token()
    for row in contents.rows[Link]:
        row["is_claimed"] = False  # no phone has the new one


def _require_links_free(contents: Contents) -> None:
    keys: list[tuple[type[Model], str]] = [(Drive, "channel"), (Link, "code")]
    for model, name in keys + [(model, "token") for model in TOKEN_HOLDERS]:
        if model._default_manager.in_bulk(
            [row[name] for row in contents.rows[model]], field_name=name
        ):
            raise Refused(_("A drive here already has those links, so they cannot be kept."))


class _Saving:
    def __init__(self, club: Club, keep_links: bool) -> None:
        self.club, self.keep_links = club, keep_links
        self.ids: Numbering = {}

    def save(self, contents: Contents) -> Drive:
        for part in PARTS:
            made = [self._make(part, row) for row in contents.rows[part.model]]
            if part.model is Link and not self.keep_links:
                links.issue(made)
            else:
                part.model._default_manager.bulk_create(made, batch_size=1000)
            self.ids[part.model] = {place: one.pk for place, one in enumerate(made, 1)}
        for part in PARTS:
            self._complete(part, contents.rows[part.model])
        drive = Drive.objects.get(pk=self.ids[Drive][1])
        self._match(drive, contents.erased)
        playing = Game.objects.filter(player__drive=drive, is_begun=True, ending="")
        playing.exclude(seconds=None).update(ticked_at=timezone.now())
        return drive

    def _make(self, part: Part, row: Row) -> Any:
        values: Row = {}
        for name, field in part.fields.items():
            if isinstance(field.related_model, type):
                values[field.attname] = self.ids.get(field.related_model, {}).get(row[name])
            else:
                values[name] = row[name]
        if part.model is Drive:
            values["club"] = self.club
        elif part.path_to_drive == "drive":
            values["drive_id"] = self.ids[Drive][1]
        if part.model is Action:
            values["about"] = renumbered(row["about"], self.ids)
        return part.model(**values)

    def _complete(self, part: Part, rows: list[Row]) -> None:
        """Fills in what points forwards, and the times that saving overwrote."""
        later: list[type[Model]] = [one.model for one in PARTS[PARTS.index(part) :]]
        quoted = connection.ops.quote_name
        for name, field in part.fields.items():
            values = {place: row[name] for place, row in enumerate(rows, 1) if row[name]}
            if isinstance(field.related_model, type) and field.related_model in later:
                values = {place: self.ids[field.related_model][to] for place, to in values.items()}
            elif not getattr(field, "auto_now_add", False):
                continue
            # bulk_update would take minutes over a large drive, with the database locked.
            table, column = quoted(part.model._meta.db_table), quoted(str(field.column))
            with connection.cursor() as cursor:
                cursor.executemany(
                    f"UPDATE {table} SET {column} = %s WHERE id = %s",
                    [
                        (field.get_db_prep_save(value, connection), self.ids[part.model][place])
                        for place, value in values.items()
                    ],
                )

    def _match(self, drive: Drive, erased: list[int]) -> None:
        players, nameless = list(drive.players.order_by("pk")), set(erased)
        named = [one for place, one in enumerate(players, 1) if place not in nameless]
        match_regulars(drive, named, learn=False)  # a card's role may only have been drawn
        for player in (players[place - 1] for place in nameless):
            player.regular = self.club.regulars.create(
                name=player.name, is_active=False, is_erased=True
            )
        drive.players.bulk_update(players, ["regular", "is_a_guess"], batch_size=200)
