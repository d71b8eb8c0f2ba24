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
# The longest that a request waits for the pool that it gives way to.
GIVE_WAY_SECONDS = 0.02

_arrived_at: ContextVar[float] = ContextVar("arrived_at")


class Pool:
    """Serves `size` requests at once, in order. One that waits for a worker stops counting."""

    def __init__(
        self, site: WSGIApplication, size: int, gives_way_to: "Pool | None" = None
    ) -> None:
        self.site = site
        self.size = size
        self.gives_way_to = gives_way_to
        self.serving = 0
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
        self.serving += 1
        try:
            await self._give_way()
            await self._threads(scope, receive, send)
        finally:
            self.serving -= 1
            release()

    async def _give_way(self) -> None:
        """Threads share Python's lock, so one that starts now would slow those being served."""
        until = time.monotonic() + GIVE_WAY_SECONDS
        while self.gives_way_to and self.gives_way_to.serving and time.monotonic() < until:
            await asyncio.sleep(0.001)

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        queued = int(time.monotonic() - _arrived_at.get())
        connection.seconds_queued = queued  # type: ignore[attr-defined]
        return self.site(environ, start_response)
