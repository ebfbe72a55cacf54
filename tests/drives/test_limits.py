"""The figures are those of the table in docs/hosting/reference.md."""

from decimal import Decimal

import pytest

from whistdrive.drives.services import prizes, score_lines
from whistdrive.rules.refusals import Impossible, Refused


def adjust(one, points=1, reason="Late"):
    score_lines.adjust(one.player(1), Decimal(points), reason=reason, by=one.by)


def with_prizes(one, count):
    for _prize in range(count - len(one.drive.prizes)):
        prizes.add_prize(one.drive, "top", None, "Ham", by=one.by)


LIMITS = {
    "rounds": (200, lambda hall, n: hall(4, start=False, rounds=n)),
    "hands in a round": (50, lambda hall, n: hall(4, start=False, hands_per_round=n)),
    "target": (50, lambda hall, n: hall(4, start=False, scoring="long", game_to=n)),
    "player's name": (100, lambda hall, n: hall(["x" * n], start=False)),
    "drive's name": (100, lambda hall, n: hall(4, start=False, name="x" * n)),
    "prizes": (40, lambda hall, n: with_prizes(hall(4, start=False), n)),
    "adjustment": (1000, lambda hall, n: adjust(hall(4), points=n)),
    "reason": (200, lambda hall, n: adjust(hall(4), reason="x" * n)),
    "key": (64, lambda hall, n: hall(4).score(1, 1, 8, key="k" * n)),
}


@pytest.mark.parametrize("what", LIMITS)
def test_the_limit_is_allowed_and_one_more_is_refused_with_the_figure(hall, what):
    most, attempt = LIMITS[what]
    attempt(hall, most)
    with pytest.raises(Refused, match=rf"\b{most}\b"):
        attempt(hall, most + 1)


def test_sitting_out_cannot_be_free_where_the_lowest_total_wins(hall):
    with pytest.raises(Impossible, match="lowest total wins"):
        hall(5, scoring="hearts", movement="rotation", credit="nothing")
