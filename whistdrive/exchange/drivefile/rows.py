"""Whether each value in a row fits its field."""

from collections.abc import Callable
from datetime import datetime, time
from functools import lru_cache, partial
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from whistdrive.exchange.drivefile import shapes as s
from whistdrive.exchange.drivefile.faults import misfit, unknown, unreadable
from whistdrive.exchange.drivefile.layout import Part

Row = dict[str, Any]
PLACE = s.whole(1, 2**31)  # whether there is such a row is known only at the end


class RowReader:
    def __init__(self, part: Part) -> None:
        self.part = part
        self.readers = {
            name: _reader(one, part.shaped.get(name)) for name, one in part.fields.items()
        }

    def read(self, place: int, row: Any) -> Row:
        if type(row) is not dict:
            raise unreadable(self.part.name)
        if strange := row.keys() - self.readers.keys():
            raise unknown(min(strange))
        found = {}
        for name, reader in self.readers.items():
            try:
                value = row[name] if name in row else self.part.fields[name].get_default()
                found[name] = reader(value)
            except (ValidationError, ValueError, TypeError, ArithmeticError):
                raise misfit(self.part.name, place, name) from None
        return found


def _reader(field: "models.Field[Any, Any]", shape: s.Shape | None) -> Callable[[Any], Any]:
    reader = partial(_value, field, PLACE if field.is_relation else shape)
    if isinstance(field, models.JSONField):
        return reader
    # Most columns repeat a few values. A list where one belongs cannot be hashed: a TypeError.
    return lru_cache(maxsize=2048, typed=True)(reader)


def _value(field: "models.Field[Any, Any]", shape: s.Shape | None, value: Any) -> Any:
    if value is None and field.null:
        return None
    if shape:
        _require(shape(value))
        return value
    if isinstance(field, models.BooleanField):
        _require(type(value) is bool)
    elif isinstance(field, models.IntegerField):  # within what PostgreSQL holds: SQLite is laxer
        kind = field.get_internal_type()
        most = 2 ** (15 if "Small" in kind else 63 if "Big" in kind else 31)
        _require(s.whole(0 if "Positive" in kind else -most, most - 1)(value))
    elif isinstance(field, models.CharField):
        _require(s.text(field.max_length or 0)(value))
    else:
        _require(type(value) is int or s.text(40)(value))
        value = str(value)
    value = field.clean(value, None)
    _require(value is not None or field.null)
    if isinstance(value, datetime):
        _require(value.tzinfo is not None and 1900 <= value.year <= 2200)
    if isinstance(value, time):
        _require(value.tzinfo is None)
    return value


def _require(fits: bool) -> None:
    if not fits:
        raise ValueError
