"""The event stream, which tells open pages a drive's new version number and nothing else.

It is raw ASGI because a Django view would hold a thread and a connection for every phone.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from whistdrive.rules import limits

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PING_SECONDS = 15
POLL_SECONDS = 3
PING = "event: ping\ndata:\n\n"
"""On which a page asks whether it is current."""
LULL_SECONDS = 0.1
LONGEST_GATHER_SECONDS = 1.0
"""A roomful saving at once makes one event: at the first lull, or after this long."""
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Listener:
    def __init__(self) -> None:
        self.version = 0
        self.is_gone = False
        self.must_ask = False
        self.news = asyncio.Event()

    def hang_up(self) -> None:
        self.is_gone = True
        self.news.set()


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._gathering: dict[str, tuple[int, float, asyncio.TimerHandle]] = {}
        self.hears_others = True

    def announce(self, channel: str, version: int, **_signal: object) -> None:
        """Safe to call from any thread."""
        self._soon(self._gather, channel, version)

    def set_hearing(self, hears_others: bool) -> None:
        """While other processes' news cannot reach this one, its pages poll."""
        if hears_others != self.hears_others:
            self.hears_others = hears_others
            self._soon(self._make_all_ask)

    def close(self) -> None:
        """Ends every stream, since an open one would hold up the server's shutdown."""
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.hang_up()

    async def stream(self, channel: str, receive: Receive, send: Send) -> None:
        if sum(map(len, self._listeners.values())) >= limits.STREAMS:
            await _turn_away(send)
            return
        self._loop = asyncio.get_running_loop()
        listener = Listener()
        self._listeners.setdefault(channel, set()).add(listener)
        watcher = asyncio.create_task(_await_disconnect(receive, listener))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
            text = "retry: 2000\n\n"
            while not listener.is_gone:
                await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
                text = await _next_event(
                    listener, PING_SECONDS if self.hears_others else POLL_SECONDS
                )
            await send({"type": "http.response.body", "body": b""})
        finally:
            watcher.cancel()
            self._listeners[channel].discard(listener)
            if not self._listeners[channel]:
                del self._listeners[channel]

    def _soon(self, call: Callable[..., None], *arguments: object) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(call, *arguments)

    def _make_all_ask(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.must_ask = True
                listener.news.set()

    def _gather(self, channel: str, version: int) -> None:
        if channel not in self._listeners:
            return
        loop = asyncio.get_running_loop()
        latest = loop.time() + LONGEST_GATHER_SECONDS
        if channel in self._gathering:
            earlier, latest, timer = self._gathering[channel]
            timer.cancel()
            version = max(version, earlier)
        timer = loop.call_at(min(loop.time() + LULL_SECONDS, latest), self._tell, channel)
        self._gathering[channel] = version, latest, timer

    def _tell(self, channel: str) -> None:
        version = self._gathering.pop(channel)[0]
        for listener in self._listeners.get(channel, ()):
            if version > listener.version:  # a process also hears its own news back from Redis
                listener.version = version
                listener.news.set()


async def _next_event(listener: Listener, patience: float) -> str:
    try:
        async with asyncio.timeout(patience):
            await listener.news.wait()
    except TimeoutError:
        return PING
    listener.news.clear()
    must_ask, listener.must_ask = listener.must_ask, False
    return PING if must_ask else f"data: {listener.version}\n\n"


async def _turn_away(send: Send) -> None:
    headers = [(b"content-type", b"text/plain"), (b"connection", b"close")]
    await send({"type": "http.response.start", "status": 503, "headers": headers})
    await send({"type": "http.response.body", "body": b"Too many pages are open. Poll instead.\n"})


async def _await_disconnect(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.hang_up()


hub = Hub()
