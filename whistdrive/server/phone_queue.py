"""Who goes first when the whole hall asks at once: scores, and then pages.

Python runs one thread at a time. A save that shared its time with seven page redraws would hold the
database for seven times as long, and each redraw would be out of date before it was sent. So the
phones have a queue of their own, which also keeps them out of the organiser's way.
"""

import asyncio
import itertools
import re
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, PriorityQueue, SimpleQueue
from typing import Any

Job = Callable[[], Any]
Answer = asyncio.Future[Any]

SCORE = re.compile(r"/[tp]/[^/]+/(send|score)/|/api/v1/drives/\d+/results/")
PHONES_PAGE = re.compile(r"/[tpb]/")
GIVES_WAY_SECONDS = 2
"""A page lets by the scores that come this soon after it, but no more, or it might never go."""
SPELL_SECONDS = 0.03
"""A thread works for this long, or until the queue is empty, and its replies then go out together.

Sending each while the next was drawn had the two threads trading places seven times a request.
"""


def giving_way(method: str, path: str) -> float | None:
    """For how long a request does, or None if it is not for this queue."""
    if method == "POST" and SCORE.fullmatch(path):
        return 0
    return GIVES_WAY_SECONDS if method == "GET" and PHONES_PAGE.match(path) else None


class Turns:
    def __init__(self, threads: int) -> None:
        self._waiting: PriorityQueue[tuple[float, int, Job, Answer]] = PriorityQueue()
        self._finished: deque[tuple[Answer, Any, Exception | None]] = deque()
        self._count = itertools.count()
        self._spells: SimpleQueue[Future[None]] = SimpleQueue()
        self._threads = threads
        self._workers: list[asyncio.Task[None]] = []
        for _thread in range(threads):  # not a pool, which would wait at exit for a stuck job
            threading.Thread(target=self._serve, name="phones", daemon=True).start()

    def submit(self, job: Job, gives_way: float) -> Answer:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.put((time.monotonic() + gives_way, next(self._count), job, answer))
        self._workers = [worker for worker in self._workers if not worker.done()]
        if len(self._workers) < self._threads:
            self._workers.append(asyncio.create_task(self._work()))
        return answer

    async def _work(self) -> None:
        while not self._waiting.empty():
            spell: Future[None] = Future()
            self._spells.put(spell)
            going = {asyncio.wrap_future(spell)}
            while going:
                # A job that is stuck, say on a lock, must not keep back the replies before it.
                _over, going = await asyncio.wait(going, timeout=3 * SPELL_SECONDS)
                self._answer()
            await asyncio.sleep(0)  # they are written before the thread starts again

    def _serve(self) -> None:
        while True:
            spell = self._spells.get()
            self._spell()
            spell.set_result(None)

    def _spell(self) -> None:
        until = time.monotonic() + SPELL_SECONDS
        with suppress(Empty):
            while True:
                _due, _count, job, answer = self._waiting.get_nowait()
                if answer.cancelled():
                    continue
                try:
                    self._finished.append((answer, job(), None))
                except Exception as error:
                    self._finished.append((answer, None, error))
                if time.monotonic() > until:
                    return

    def _answer(self) -> None:
        while self._finished:
            answer, result, error = self._finished.popleft()
            if answer.cancelled():
                continue
            if error:
                answer.set_exception(error)
            else:
                answer.set_result(result)
