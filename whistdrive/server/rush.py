"""A roomful of tables saving at once. A page drawn meanwhile would be stale when it was sent."""

import asyncio
import time
from typing import Any

STUCK_SECONDS = 0.25
LONGEST_WAIT_SECONDS = 2


class Rush:
    def __init__(self) -> None:
        self._scores = 0
        self._saved_at = 0.0

    def count(self, score: "asyncio.Future[Any]") -> None:
        self._scores += 1
        score.add_done_callback(self._saved)

    async def passing(self) -> None:
        """Waits while scores are queueing, but only for as long as the queue keeps moving."""
        until = time.monotonic() + LONGEST_WAIT_SECONDS
        while self._scores > 1 and time.monotonic() < min(until, self._saved_at + STUCK_SECONDS):
            await asyncio.sleep(0.1)

    def _saved(self, _score: object) -> None:
        self._scores -= 1
        self._saved_at = time.monotonic()
