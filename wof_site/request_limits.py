"""Reads each request's body on the event loop, within limits, before Django is given it.

So a slow sender holds no thread, and an oversized body is refused before anything parses it.
Django's own limits apply on a thread, and leave out uploaded files.
"""

import asyncio
from tempfile import SpooledTemporaryFile
from typing import IO, TYPE_CHECKING

from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from uvicorn._types import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGIReceiveEvent,
    ASGISendCallable,
    HTTPScope,
)

from puzzles import limits

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

KB = 1024
MB = limits.MEGABYTE

LONGEST_URL = 4 * KB
SMALL_BODY = 64 * KB
# By the start of the path. Each leaves room for the form around a file of the stated size.
BODY_LIMITS = {
    "/admin/puzzles/": limits.FILE.size + MB,
    "/admin/login/": SMALL_BODY,
    "/admin/": MB,
    "/lists/": limits.PASTE.size + MB,
}
LONGEST_SILENCE_SECONDS = 30


class RequestRefused(Exception):
    def __init__(self, status: int, reason: "StrOrPromise", **values: str) -> None:
        self.status, self.reason, self.values = status, reason, values


async def buffer_and_call(
    app: ASGI3Application, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
) -> None:
    with SpooledTemporaryFile(max_size=MB) as body:
        try:
            _check_url(scope)
            size = await _read_body(scope, receive, body)
        except RequestRefused as refusal:
            await _refuse(refusal, scope, send)
            return

        async def replay() -> ASGIReceiveEvent:
            chunk = body.read(MB)
            return {"type": "http.request", "body": chunk, "more_body": body.tell() < size}

        # Django reads as much as Content-Length says, and a chunked body came without one.
        headers = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
        scope["headers"] = [*headers, (b"content-length", b"%d" % size)]
        await app(scope, replay, send)


def _check_url(scope: HTTPScope) -> None:
    path, query = scope["path"], scope["query_string"]
    if len(path) + len(query) > LONGEST_URL:
        raise RequestRefused(414, _("That address is too long."))
    if "\0" in path or b"%00" in query or not query.isascii():
        raise RequestRefused(400, _("That address holds a character that no address may hold."))


async def _read_body(scope: HTTPScope, receive: ASGIReceiveCallable, body: IO[bytes]) -> int:
    limit = next(
        (most for start, most in BODY_LIMITS.items() if scope["path"].startswith(start)), SMALL_BODY
    )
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


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        most = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        reason = _("That is too much to send: this page takes at most %(size)s.")
        raise RequestRefused(413, reason, size=most)


async def _refuse(refusal: RequestRefused, scope: HTTPScope, send: ASGISendCallable) -> None:
    request = HttpRequest()  # for its language: Django's own parsing is what was refused
    sent = {name: value.decode("latin-1") for name, value in scope["headers"]}
    request.COOKIES = parse_cookie(sent.get(b"cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = sent.get(b"accept-language", "")
    with translation.override(translation.get_language_from_request(request)):
        text = (refusal.reason % refusal.values).encode()
    headers = [
        (b"content-type", b"text/plain; charset=utf-8"),
        (b"content-length", b"%d" % len(text)),
    ]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": text})
