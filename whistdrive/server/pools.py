"""Django, on a small pool of threads. A request goes in whole, and its reply comes out whole.

So a slow phone never holds a thread, and each request crosses between threads only once each way.
a2wsgi's own middleware crosses for every part, which cost more than drawing a page.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.wsgi import get_wsgi_application
from django.db import connection

from whistdrive.server.events import Message
from whistdrive.server.phone_queue import Turns, giving_way

_django: Any = get_wsgi_application()
_pool = ThreadPoolExecutor(5, "django")
_phones = Turns(threads=1 if connection.vendor == "sqlite" else 3)  # SQLite has one writer


async def ask_django(scope: Any, body: bytes) -> list[Message]:
    stream: Any = BytesIO(body)
    environ: Any = build_environ(scope, stream)
    environ["CONTENT_LENGTH"] = str(len(body))  # which a chunked request does not state
    job, wait = partial(_answer, environ), giving_way(scope["method"], scope["path"])
    return await (
        asyncio.wrap_future(_pool.submit(job)) if wait is None else _phones.submit(job, wait)
    )


def _answer(environ: dict[str, Any]) -> list[Message]:
    start: Message = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]

    response = _django(environ, start_response)
    try:
        return [start, {"type": "http.response.body", "body": b"".join(response)}]
    finally:
        response.close()
