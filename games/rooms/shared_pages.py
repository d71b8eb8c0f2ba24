"""Renders a page once for a crowd of guests, with blanks for what differs between them."""

import re
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.translation import get_language

from games.rooms.recent import KEPT_SECONDS

# By name. Each is a number, so that it passes a template's filters, and one that nobody can guess.
BLANKS: dict[str, int] = defaultdict(lambda: 10**14 + secrets.randbelow(10**14))


def render(
    request: HttpRequest,
    template: str,
    key: Hashable,
    context: Callable[[], dict[str, Any]],
    own: Mapping[str, object],
) -> HttpResponse:
    """`context` puts one of `BLANKS` for each name of `own`. All else in it follows from `key`."""
    is_kept = not (settings.DEBUG or connection.in_atomic_block)
    whole_key = template, key, get_language(), request.build_absolute_uri()
    pieces = _pieces(whole_key, time.time() // KEPT_SECONDS) if is_kept else []
    values = {"csrf": get_token(request), **own}
    filled = {str(BLANKS[name]).encode(): escape(value).encode() for name, value in values.items()}
    if not pieces:
        page = render_to_string(template, context() | {"csrf_token": BLANKS["csrf"]}, request)
        pieces[:] = re.split(b"(%s)" % b"|".join(filled), page.encode())
    return HttpResponse(b"".join([filled.get(piece, piece) for piece in pieces]))


@lru_cache(maxsize=256)
def _pieces(key: Hashable, _period: float) -> list[bytes]:
    """A page, cut at its blanks. The list is empty until `render` has filled it."""
    return []
