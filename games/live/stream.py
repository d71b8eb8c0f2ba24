"""/games/<id>/events: Server-Sent Events from the event loop, outside Django's request cycle."""

import asyncio
import re
from http import HTTPStatus
from urllib.parse import parse_qs

from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.utils.translation import gettext_lazy as _
from uvicorn._types import ASGIReceiveCallable, ASGISendCallable, HTTPScope

from games.live.channel import Channel
from games.live.cursor import Cursor
from games.live.hub import hub
from games.live.overload import is_full
from games.visitors.this_machine import is_own_connection

PATH = re.compile(r"/games/([-\w]{1,64})/events", re.ASCII)
# An empty event, as EventSource does not pass comments to a page's script.
HEARTBEAT = b"data:\n\n"

PRIVATE_HEADERS = [
    (b"cache-control", b"no-store, no-transform"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex"),
]
STREAM_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"x-accel-buffering", b"no"),
    *PRIVATE_HEADERS,
]
ERROR_HEADERS = [(b"content-type", b"text/plain; charset=utf-8"), *PRIVATE_HEADERS]

ERRORS = {
    HTTPStatus.NOT_FOUND: _("There is no such game."),
    HTTPStatus.SERVICE_UNAVAILABLE: _("The game cannot be read just now. Try again in a moment."),
}
TOO_MANY_SCREENS = _(
    "This server has all the live screens that it can take. Try again in a moment."
)


def requested_game_id(scope: HTTPScope) -> str | None:
    """None leaves the request to Django, which also answers a wrong host, scheme or method."""
    path = PATH.fullmatch(scope["path"])
    if not path or scope["method"] != "GET":
        return None
    host = _header(scope, b"host")
    domain, _ = split_domain_port(host)
    our_host = domain and validate_host(domain, settings.ALLOWED_HOSTS)
    our_scheme = scope["scheme"] == "https" or not settings.SECURE_SSL_REDIRECT
    address = scope["client"][0] if scope["client"] else ""
    names = [name.decode("latin-1") for name, _ in scope["headers"]]
    return path[1] if our_host and (our_scheme or is_own_connection(address, host, names)) else None


async def serve(
    game_id: str, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
) -> None:
    if is_full():
        await _refuse(send, HTTPStatus.SERVICE_UNAVAILABLE, TOO_MANY_SCREENS)
        return
    wakeup = asyncio.Event()
    with hub.subscribe(game_id, wakeup) as channel:
        async with asyncio.TaskGroup() as tasks:
            following = tasks.create_task(_follow(channel, wakeup, _seen(scope), send))
            # This comes when the screen hangs up, and when our answer is complete.
            while (await receive())["type"] != "http.disconnect":
                pass
            following.cancel()


async def _follow(
    channel: Channel, wakeup: asyncio.Event, seen: Cursor, send: ASGISendCallable
) -> None:
    while not (channel.frame or channel.closed):
        await wakeup.wait()
        wakeup.clear()
    if channel.closed:
        await _refuse(send, channel.closed, ERRORS[channel.closed])
        return
    if channel.frame and channel.frame.last and seen.covers(channel.cursor):
        await _refuse(send, HTTPStatus.NO_CONTENT, "")  # An EventSource then stops trying.
        return

    await send({"type": "http.response.start", "status": 200, "headers": STREAM_HEADERS})
    while (newest := channel.frame) and not channel.closed:
        event = HEARTBEAT
        if not seen.covers(newest.cursor):
            frame = newest if newest.fits(seen) else await channel.read(seen)
            if frame:
                event, seen = frame.event, frame.cursor
        await send({"type": "http.response.body", "body": event, "more_body": True})
        if newest.last:
            break
        await wakeup.wait()
        wakeup.clear()
    await send({"type": "http.response.body", "body": b""})


async def _refuse(send: ASGISendCallable, status: HTTPStatus, reason: object) -> None:
    await send({"type": "http.response.start", "status": status.value, "headers": ERROR_HEADERS})
    await send({"type": "http.response.body", "body": str(reason).encode()})


def _seen(scope: HTTPScope) -> Cursor:
    query = parse_qs(scope["query_string"].decode("latin-1"))
    return Cursor.read(_header(scope, b"last-event-id") or query.get("seen", [""])[0])


def _header(scope: HTTPScope, name: bytes) -> str:
    return b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")
