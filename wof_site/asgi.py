"""The whole site as one ASGI application.

Pages run on a few threads through WSGI, which is quicker than Django's own ASGI handler.
Event streams stay on the event loop, where they need no thread.
"""

import os
import re
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.wsgi import get_wsgi_application
from uvicorn._types import ASGIReceiveCallable, ASGISendCallable, HTTPScope, Scope

from wof_site import request_limits
from wof_site.page_threads import Pool, SharedQueue
from wof_site.static_files import with_static_files

# More threads only queue for Python's lock and SQLite's, and less fairly.
PAGE_THREADS = 4
FILES_AND_HEALTH = ("/static/", "/healthz")
SLOW_PAGES = ("/lists/", "/admin/")
GUESTS_PAGES = ("/join/", "/lock-in/")  # as a path ends
GAME_PAGE = re.compile(r"/games/[^/]+/")

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wof_site.settings")
_django = get_wsgi_application()
_site: Any = StaticFilesHandler(_django) if settings.DEBUG else with_static_files(_django)
# Writes have a pool of their own, so that only they wait for a locked database.
pages, writes = Pool(_site, PAGE_THREADS), Pool(_site, PAGE_THREADS)
files, slow_pages = Pool(_site, 2), Pool(_site, PAGE_THREADS)
# Guests join, open the game and lock in by the hundred. One at a time, they leave room for moves.
_after_writes = SharedQueue(urgent=writes)
guests_pages, guests_writes, game_pages = (Pool(_site, 1, _after_writes) for _ in range(3))

from games.live import stream  # noqa: E402  (Its models need Django set up.)


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    if scope["type"] != "http":
        return
    if game_id := stream.requested_game_id(scope):
        await stream.serve(game_id, scope, receive, send)
    else:
        await request_limits.buffer_and_call(_pool_for(scope), scope, receive, send)


def _pool_for(scope: HTTPScope) -> Any:
    if scope["path"].startswith(FILES_AND_HEALTH):
        return files
    if scope["path"].startswith(SLOW_PAGES):
        return slow_pages
    if scope["path"].endswith(GUESTS_PAGES):
        return guests_writes if scope["method"] == "POST" else guests_pages
    if scope["method"] == "POST":
        return writes
    return game_pages if GAME_PAGE.fullmatch(scope["path"]) else pages
