"""Renders a page once for a crowd of guests, with blanks for what differs between them."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.html import conditional_escape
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

    def with_blanks() -> str:
        return render_to_string(template, context() | {"csrf_token": BLANKS["csrf"]}, request)

    whole_key = repr((template, key, get_language(), request.build_absolute_uri()))
    if settings.DEBUG or connection.in_atomic_block:
        page = with_blanks()
    else:
        name = hashlib.sha256(whole_key.encode()).hexdigest()
        page = str(cache.get_or_set(name, with_blanks, KEPT_SECONDS))
    for name, value in {"csrf": get_token(request), **own}.items():
        page = page.replace(str(BLANKS[name]), conditional_escape(str(value)))
    return HttpResponse(page)
