"""Makes the empty PostgreSQL database in DATABASE_URL what a release would have left there."""

import os
import sqlite3
import sys

import django
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor


def copy_rows(source, table, cursor):
    rows = source.execute(f"SELECT * FROM {table}")
    names = [column[0] for column in rows.description]
    columns = '", "'.join(names)
    with cursor.copy(f'COPY {table} ("{columns}") FROM STDIN') as copy:
        for row in rows:
            copy.write_row(row)
    if "id" in names:
        cursor.execute(
            f"SELECT setval(pg_get_serial_sequence(%s, 'id'), max(id)) FROM {table}", [table]
        )


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "whistdrive.config.settings"  # not the tests' own
    django.setup()
    source = sqlite3.connect(sys.argv[1])
    latest = source.execute("SELECT app, max(name) FROM django_migrations GROUP BY app").fetchall()
    MigrationExecutor(connection).migrate(latest)
    with transaction.atomic(), connection.cursor() as cursor:
        for table in set(connection.introspection.table_names()) - {"django_migrations"}:
            copy_rows(source, table, cursor)
