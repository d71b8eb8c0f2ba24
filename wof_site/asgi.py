"""The whole site as one ASGI application.

Pages run on a few threads through WSGI, which is quicker than Django's own ASGI handler.
Event streams stay on the event loop, where they need no thread.
"""

import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.wsgi import get_wsgi_application
from uvicorn._types import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope

from puzzles import workers
from wof_site import request_limits
from wof_site.static_files import with_static_files

# More threads only queue for Python's lock and SQLite's, and less fairly.
PAGE_THREADS = 4
# Pages that may wait for a worker process have threads of their own. Two are always left to say
# "busy" with.
SLOW_PAGES = ("/lists/", "/admin/puzzles/")
SLOW_PAGE_THREADS = workers.MOST_JOBS + 2


def _pools() -> list[ASGI3Application]:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wof_site.settings")
    django = get_wsgi_application()
    site: Any = StaticFilesHandler(django) if settings.DEBUG else with_static_files(django)
    sizes = (PAGE_THREADS, SLOW_PAGE_THREADS)
    return [cast(ASGI3Application, WSGIMiddleware(site, workers=size)) for size in sizes]


pages, slow_pages = _pools()

from games.live import stream  # noqa: E402  (Its models need Django set up.)


async def application(scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    if scope["type"] != "http":
        await pages(scope, receive, send)
    elif game_id := stream.requested_game_id(scope):
        await stream.serve(game_id, scope, receive, send)
    else:
        app = slow_pages if scope["path"].startswith(SLOW_PAGES) else pages
        await request_limits.buffer_and_call(app, scope, receive, send)
