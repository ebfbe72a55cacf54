"""For the two queries that read a whole evening: its hands and its seats.

Each can give tens of thousands of rows, which are wanted as plain tuples.
"""

from typing import Any

from django.db import connection


def rows(query: str, *values: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)  # type: ignore[arg-type]
        return list(cursor.fetchall())
