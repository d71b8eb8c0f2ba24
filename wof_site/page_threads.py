"""Runs Django's pages on threads, in pools, so that one kind of waiting holds up no other kind."""

import asyncio
import time
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from django.db import connection
from uvicorn._types import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, HTTPScope

from puzzles import workers

# Threads for requests that wait for a worker process. They are started only when needed.
SPARE_THREADS = 100

_arrived_at: ContextVar[float] = ContextVar("arrived_at")


class Pool:
    """Serves `size` requests at once, in order. One that waits for a worker stops counting."""

    def __init__(self, site: WSGIApplication, size: int) -> None:
        self.site = site
        self.size = size
        threads = WSGIMiddleware(cast(Any, self._serve), workers=size + SPARE_THREADS)
        self._threads = cast(ASGI3Application, threads)
        self._loop: asyncio.AbstractEventLoop | None = None

    async def __call__(
        self, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        loop = asyncio.get_running_loop()
        if loop is not self._loop:  # A semaphore belongs to one loop.
            self._loop, self._places = loop, asyncio.Semaphore(self.size)
        _arrived_at.set(time.monotonic())
        held = [self._places]
        await self._places.acquire()

        def release() -> None:
            if held:
                held.pop().release()

        workers.before_waiting.set(lambda: loop.call_soon_threadsafe(release))
        try:
            await self._threads(scope, receive, send)
        finally:
            release()

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        queued = int(time.monotonic() - _arrived_at.get())
        connection.seconds_queued = queued  # type: ignore[attr-defined]
        return self.site(environ, start_response)
