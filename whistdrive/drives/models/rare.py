"""Rows that most drives have none of. An evening reads all three kinds in one query, or none."""

from typing import Any, NamedTuple

from django.db import connection
from django.db.models import BooleanField, Model, QuerySet
from django.db.models.expressions import RawSQL

from whistdrive.drives.models.drive import Drive
from whistdrive.drives.models.play import Repair, ScoreLine, TieResolution
from whistdrive.drives.reading import bulk_rows

KINDS = (Repair, ScoreLine, TieResolution)
TABLES = [kind._meta.db_table for kind in KINDS]
COLUMNS = [[one.get_col(kind._meta.db_table) for one in kind._meta.fields] for kind in KINDS]
ANY = " OR ".join(f"EXISTS (SELECT 1 FROM {t} WHERE drive_id = drives_drive.id)" for t in TABLES)
# Joins and not a UNION, so that each column keeps its own type.
ALL = """
    SELECT kinds.kind, {columns}
    FROM (SELECT 0 AS kind UNION ALL SELECT 1 UNION ALL SELECT 2) AS kinds
    LEFT JOIN {0} ON kinds.kind = 0 AND {0}.drive_id = %s
    LEFT JOIN {1} ON kinds.kind = 1 AND {1}.drive_id = %s
    LEFT JOIN {2} ON kinds.kind = 2 AND {2}.drive_id = %s
    WHERE COALESCE({0}.id, {1}.id, {2}.id) IS NOT NULL
    ORDER BY COALESCE({0}.id, {1}.id, {2}.id)
""".format(
    *TABLES, columns=", ".join(f'{c.alias}."{c.target.column}"' for its in COLUMNS for c in its)
)


class RareRows(NamedTuple):
    repairs: list[Repair]
    score_lines: list[ScoreLine]
    tie_resolutions: list[TieResolution]


def noting_rare_rows(drives: QuerySet[Drive]) -> QuerySet[Drive]:
    return drives.annotate(has_rare_rows=RawSQL(ANY, [], BooleanField()))


def rare_rows(drive: Drive) -> RareRows:
    found: list[list[Any]] = [[], [], []]
    if getattr(drive, "has_rare_rows", True):
        for kind, *values in bulk_rows.rows(ALL, drive.pk, drive.pk, drive.pk):
            found[kind].append(_row(kind, values[sum(map(len, COLUMNS[:kind])) :]))
    return RareRows(*found)


def _row(kind: int, values: list[Any]) -> Model:
    converted = []
    for column, value in zip(COLUMNS[kind], values, strict=False):
        converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        for convert in converters:
            value = convert(value, column, connection)
        converted.append(value)
    return KINDS[kind].from_db(connection.alias, (), converted)
