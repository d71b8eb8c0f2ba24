"""Reads each request's body on the event loop, within limits, before Django is given it.

So a slow sender holds no thread, and an oversized body is refused before anything parses it.
Django's own limits apply on a thread, and leave out uploaded files.
"""

import asyncio
from fnmatch import fnmatchcase
from typing import IO, TYPE_CHECKING

from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from uvicorn._types import ASGIReceiveCallable, HTTPScope

from puzzles import limits

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

KB = 1024
MB = limits.MEGABYTE

LONGEST_URL = 4 * KB
SMALL_BODY = 64 * KB
PICTURES = 200 * MB  # several at once, or a zip of them
# The first that matches the path. Each leaves room for the form around a file of the stated size.
BODY_LIMITS = {
    "/admin/puzzles/bank/import/": PICTURES + MB,
    "/admin/puzzles/*": limits.FILE.size + MB,
    "/admin/login/*": SMALL_BODY,
    "/admin/*": MB,
    "/lists/new/": PICTURES + MB,
    "/lists/edit/*/pictures/": PICTURES + MB,
    "/lists/*": limits.PASTE.size + MB,
}
LARGEST_BACKUP = 4000 * MB  # Only from the app's owner.
LONGEST_SILENCE_SECONDS = 30


class RequestRefused(Exception):
    def __init__(self, status: int, reason: "StrOrPromise", **values: str) -> None:
        self.status, self.reason, self.values = status, reason, values

    def text_for(self, scope: HTTPScope) -> str:
        request = HttpRequest()  # only to find its language
        sent = {name: value.decode("latin-1") for name, value in scope["headers"]}
        request.COOKIES = parse_cookie(sent.get(b"cookie", ""))
        request.META["HTTP_ACCEPT_LANGUAGE"] = sent.get(b"accept-language", "")
        with translation.override(translation.get_language_from_request(request)):
            return self.reason % self.values


async def read_body(scope: HTTPScope, receive: ASGIReceiveCallable, body: IO[bytes]) -> int:
    """Fills and rewinds `body`, and returns its size."""
    _check_url(scope)
    limit = _body_limit(scope)
    _check_size(int(dict(scope["headers"]).get(b"content-length", 0)), limit)
    try:
        while True:
            async with asyncio.timeout(LONGEST_SILENCE_SECONDS):
                message = await receive()
            if message["type"] != "http.request":
                raise RequestRefused(400, _("The request was cut short."))
            body.write(message["body"])
            size = body.tell()
            _check_size(size, limit)
            if not message["more_body"]:
                body.seek(0)
                return size
    except TimeoutError:
        raise RequestRefused(
            408, _("The rest of the request never came. Please try again.")
        ) from None
    except OSError:
        raise RequestRefused(503, _("The server has no room for that just now.")) from None


def _body_limit(scope: HTTPScope) -> int:
    from wof_site import owner  # Needs the apps loaded.

    path = scope["path"]
    if path == "/computer/restore/":
        cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        if owner.is_key(cookies.get(owner.COOKIE, "")):
            return LARGEST_BACKUP
    return next((most for each, most in BODY_LIMITS.items() if fnmatchcase(path, each)), SMALL_BODY)


def _check_url(scope: HTTPScope) -> None:
    path, query = scope["path"], scope["query_string"]
    if len(path) + len(query) > LONGEST_URL:
        raise RequestRefused(414, _("That address is too long."))
    if "\0" in path or b"%00" in query or not query.isascii():
        raise RequestRefused(400, _("That address holds a character that no address may hold."))


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        most = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        reason = _("That is too much to send: this page takes at most %(size)s.")
        raise RequestRefused(413, reason, size=most)
