"""Runs Django's pages on threads, in pools, so that one kind of waiting holds up no other kind."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import ExitStack
from contextvars import ContextVar
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from django.db import connection
from uvicorn._types import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGISendCallable,
    ASGISendEvent,
    HTTPScope,
)

from puzzles import workers

# Threads for requests that wait for a worker process. They are started only when needed.
SPARE_THREADS = 100
# The longest waits in a `SharedQueue`. The request ahead may be waiting for a locked database.
WAIT_FOR_AHEAD_SECONDS = 0.25
WAIT_FOR_URGENT_SECONDS = 0.02

_arrived_at: ContextVar[float] = ContextVar("arrived_at")


class Pool:
    """Serves `size` requests at once, in order.

    One stops counting when it waits for a worker, or has its reply, which may be read slowly.
    """

    def __init__(
        self, site: WSGIApplication, size: int, queue: "SharedQueue | None" = None
    ) -> None:
        self.site = site
        self.size = size
        self.queue = queue
        self.serving: set[object] = set()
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

        async def send_reply(event: ASGISendEvent) -> None:
            held.close()
            await send(event)

        with ExitStack() as held:
            await self._places.acquire()
            held.callback(self._places.release)
            self.serving.add(held)
            held.callback(self.serving.remove, held)
            if self.queue:
                await self.queue.wait(held)
            workers.before_waiting.set(lambda: loop.call_soon_threadsafe(held.close))
            await self._threads(scope, receive, send_reply)

    def _serve(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        queued = int(time.monotonic() - _arrived_at.get())
        connection.seconds_queued = queued  # type: ignore[attr-defined]
        return self.site(environ, start_response)


class SharedQueue:
    """Has several pools serve one request between them, once the `urgent` pool is idle.

    Threads share Python's lock, so each one that runs slows the urgent requests.
    """

    def __init__(self, urgent: Pool) -> None:
        self.urgent = urgent
        self._last: asyncio.Future[None] | None = None

    async def wait(self, held: ExitStack) -> None:
        """Returns when this request may start. The next one waits until `held` is closed."""
        ahead, self._last = self._last, asyncio.get_running_loop().create_future()
        held.callback(self._last.set_result, None)
        if ahead and not ahead.done():
            await asyncio.wait([ahead], timeout=WAIT_FOR_AHEAD_SECONDS)
        until = time.monotonic() + WAIT_FOR_URGENT_SECONDS
        while self.urgent.serving and time.monotonic() < until:
            await asyncio.sleep(0.001)
