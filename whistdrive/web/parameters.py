"""Reading what a query or a form sends."""

from django.core.exceptions import BadRequest
from django.http import QueryDict


def whole_number(data: QueryDict, name: str, default: int | None = None) -> int:
    text = data.get(name, "")
    if text.isdecimal() and len(text) < 10:
        return int(text)
    if default is None or text:
        raise BadRequest(f"{name} is not a number")
    return default
