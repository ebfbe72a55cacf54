"""Spreadsheets out."""

import csv
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from whistdrive.drives.evening import Evening


def number(value: Fraction) -> int | float:
    """Sums are exact until they leave, and a whole number leaves as one."""
    return int(value) if value.denominator == 1 else float(value)


def standings_rows(evening: Evening) -> list[dict[str, Any]]:
    """A row a player. Both of a fixed pair have the pair's rank and score."""
    return [
        {
            "player": evening.players[player].pk,
            "name": evening.players[player].name,
            "rank": standing.rank,
            "tied": standing.tied,
            "total": number(standing.total.points),
            "wins": number(standing.total.wins),
            "hands": evening.totals[player].hands,
            **({"margin": number(standing.total.margin)} if evening.movement.ranks_by_line else {}),
        }
        for standing in evening.standings
        for player in standing.players
    ]


def standings_columns(evening: Evening) -> tuple[str, ...]:
    columns = ("player", "name", "rank", "tied", "total", "wins", "hands")
    return (*columns, "margin") if evening.movement.ranks_by_line else columns


def as_csv(columns: Sequence[str], rows: Iterable[dict[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_inert(row[column]) for column in columns] for row in rows)
    return text.getvalue()


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str) and value.startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
