"""Writing a file's rows to the database, a batch to a transaction."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import connection, transaction
from django.db.models import Field

from whistdrive.clubs.models import Club
from whistdrive.drives.models import Action, Drive, Link
from whistdrive.drives.services import links
from whistdrive.exchange.drivefile.layout import PARTS, Numbering, Part, renumbered
from whistdrive.exchange.drivefile.reading import Contents
from whistdrive.exchange.drivefile.rows import Row
from whistdrive.exchange.drivefile.waiting_room import batches


class Saving:
    def __init__(self, contents: Contents, club: Club) -> None:
        self.rows, self.club = contents.rows, club
        self.ids: Numbering = {}

    @property
    def drive_id(self) -> int:
        return self.ids[Drive][1]

    def save(self, parts: Sequence[Part]) -> None:
        """Their rows are then let go of, as a large drive's fill most of the memory it takes."""
        for part in parts:
            ids = [id for rows in batches(self.rows[part.model]) for id in self._add(part, rows)]
            self.ids[part.model] = dict(enumerate(ids, 1))
        for part in parts:
            self._complete(part, self.rows.pop(part.model))

    def _add(self, part: Part, rows: Iterable[Row]) -> list[int]:
        made = [self._make(part, row) for row in rows]
        with transaction.atomic():
            if part.model is Link:
                links.issue(made)
            else:
                part.model._default_manager.bulk_create(made)
        return [one.pk for one in made]

    def _make(self, part: Part, row: Row) -> Any:
        values = dict(row)
        for name, model in part.pointers.items():
            values[f"{name}_id"] = self.ids.get(model, {}).get(values.pop(name))
        if part.model is Drive:
            values["club"] = self.club
        elif part.path_to_drive == "drive":
            values["drive_id"] = self.drive_id
        if part.model is Action:
            values["about"] = renumbered(row["about"], self.ids)
        return part.model(**values)

    def _complete(self, part: Part, rows: list[Row]) -> None:
        """Fills in what points forwards, and the times that saving overwrote."""
        later = [one.model for one in PARTS[PARTS.index(part) :]]
        for name, field in part.fields.items():
            model = part.pointers.get(name)
            if model in later or getattr(field, "auto_now_add", False):
                values = {at: row[name] for at, row in enumerate(rows, 1) if row[name]}
                if model:
                    values = {at: self.ids[model][to] for at, to in values.items()}
                self.set_column(field, values)

    def set_column(self, field: "Field[Any, Any]", by_place: dict[int, Any]) -> None:
        """bulk_update would take minutes over a large drive."""
        ids, quoted = self.ids[field.model], connection.ops.quote_name
        table, column = quoted(field.model._meta.db_table), quoted(str(field.column))
        for batch in batches(list(by_place.items())):
            values = [(field.get_db_prep_save(one, connection), ids[at]) for at, one in batch]
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.executemany(f"UPDATE {table} SET {column} = %s WHERE id = %s", values)
