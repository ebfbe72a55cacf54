"""Which cards drawing can reach. The search plays them directly, and never searches draws."""

from functools import cache


@cache
def reachable(
    size: int, drawn: int, turnovers_left: int | None, draw: int
) -> dict[int, int | None]:
    """Each index that can come to the top of the waste, and the turnovers left when it does."""
    found: dict[int, int | None] = dict.fromkeys(_tops(size, drawn, draw), turnovers_left)
    if turnovers_left != 0:
        left = None if turnovers_left is None else turnovers_left - 1
        for index in _tops(size, 0, draw):
            found.setdefault(index, left)
    return found


def _tops(size: int, drawn: int, draw: int) -> list[int]:
    """From the present top card to the end of the pass, whose last draw may be short."""
    return [count - 1 for count in (*range(drawn, size, draw), size) if count]
