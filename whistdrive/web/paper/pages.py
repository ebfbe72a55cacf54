"""Sharing things out among pages, here, so that A4 and Letter break in the same places."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def in_lots(things: Sequence[T], size: int) -> list[Sequence[T]]:
    return [things[at : at + size] for at in range(0, len(things), size)]
