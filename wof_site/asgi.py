"""The whole site as one ASGI application.

Pages run on threads through WSGI, which is quicker than Django's own ASGI handler. A request is
read, and its reply sent, on the event loop, so a slow client holds no thread. Nor do streams.
"""

import asyncio
import gc
import os
import time
from concurrent.futures import ThreadPoolExecutor
from tempfile import SpooledTemporaryFile
from typing import Any

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.wsgi import get_wsgi_application
from django.db import connection
from uvicorn._types import ASGIReceiveCallable, ASGISendCallable, HTTPScope, Scope

from puzzles import workers
from wof_site import request_limits
from wof_site.static_files import with_static_files

MOVE_THREADS = 10  # A move that waits for a word list holds one.
# Two are left even while every worker's job has a request waiting for it.
PAGE_THREADS = workers.MOST_JOBS + 2

Reply = tuple[int, list[tuple[str, str]], bytes]

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wof_site.settings")
_django = get_wsgi_application()
_site: Any = StaticFilesHandler(_django) if settings.DEBUG else with_static_files(_django)
_moves = ThreadPoolExecutor(MOVE_THREADS, "moves")
_pages = ThreadPoolExecutor(PAGE_THREADS, "pages")

from games.live import stream  # noqa: E402  (Its models need Django set up.)

gc.freeze()  # A full collection would walk all of Django while every game waits.


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    if scope["type"] != "http" or await stream.serve(scope, receive, send):
        return
    status, headers, content = await _reply_to(scope, receive)
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": content})


async def _reply_to(scope: HTTPScope, receive: ASGIReceiveCallable) -> Reply:
    with SpooledTemporaryFile(max_size=request_limits.MB) as body:
        try:
            size = await request_limits.read_body(scope, receive, body)
        except request_limits.RequestRefused as refusal:
            headers = [("Content-Type", "text/plain; charset=utf-8")]
            return refusal.status, headers, refusal.text_for(scope).encode()
        environ = build_environ(scope, body)  # type: ignore[arg-type]
        environ["CONTENT_LENGTH"] = str(size)  # A chunked body came without one.
        pool = _moves if _is_move(scope) else _pages
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(pool, _call_django, environ, time.monotonic())


def _is_move(scope: HTTPScope) -> bool:
    """Or another quick change. These never queue behind a list's reading or a crowd of guests."""
    return (
        scope["method"] == "POST"
        and not scope["path"].startswith(("/lists/", "/admin/"))
        and not scope["path"].endswith(("/join/", "/lock-in/"))
    )


def _call_django(environ: Any, queued_at: float) -> Reply:
    connection.seconds_queued = int(time.monotonic() - queued_at)  # type: ignore[attr-defined]
    started: list[Any] = []
    chunks = _site(environ, lambda status, headers: started.extend([status, headers]))
    try:
        return int(started[0][:3]), started[1], b"".join(chunks)
    finally:
        if hasattr(chunks, "close"):
            chunks.close()
