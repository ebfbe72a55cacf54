"""For the few queries that every score and every page makes.

Django takes several times longer to write one of them than the database takes to answer it.
"""

from typing import Any

from django.db import connection


def rows(query: str, *values: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)  # type: ignore[arg-type]
        return list(cursor.fetchall())
