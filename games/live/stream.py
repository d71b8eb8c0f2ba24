"""Streams of Server-Sent Events and long polls, on the event loop and outside Django's cycle."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import parse_qsl

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils.translation import gettext_lazy as _
from uvicorn._types import ASGIReceiveCallable, ASGISendCallable, HTTPScope

from games.live import limits
from games.live.channel import Channel
from games.live.hub import hub
from games.live.snapshot import Cursor
from games.visitors import browsers
from games.visitors.this_machine import is_own_connection

# An empty event, as EventSource does not pass comments to a page's script.
HEARTBEAT = b"data:\n\n"
LONGEST_HOLD_SECONDS = 25  # Proxies often give up after 30.
# A channel stays open this long after a poll is answered, for the same screen's next poll.
BETWEEN_POLLS_SECONDS = 2.0

PRIVATE_HEADERS = [
    (b"cache-control", b"no-store, no-transform"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex"),
]
STREAM_HEADERS = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]
HTML = (b"content-type", b"text/html; charset=utf-8")
TEXT = (b"content-type", b"text/plain; charset=utf-8")
POLL_AGAIN = (b"retry-after", b"0")

ERRORS = {
    HTTPStatus.NOT_FOUND: _("There is no such game."),
    HTTPStatus.SERVICE_UNAVAILABLE: _("The game cannot be read just now. Try again in a moment."),
}
TOO_MANY_SCREENS = _(
    "This server has all the live screens that it can take. Try again in a moment."
)

_kept_open: set[asyncio.Task[None]] = set()  # The loop holds its tasks only weakly.


async def serve(scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> bool:
    """Whether it has answered. Django takes the rest, and a wrong host, scheme or method."""
    path = hub.source.path.fullmatch(scope["path"])
    if not (path and scope["method"] == "GET" and _is_for_this_site(scope)):
        return False
    name, route = path.groups()
    screen = Screen(scope, send)
    if route == "news" and not (screen.waits and limits.may_hold_a_poll()):
        return False
    if limits.is_full():
        await screen.reply(HTTPStatus.SERVICE_UNAVAILABLE, str(TOO_MANY_SCREENS).encode())
        return True
    with hub.subscribe(name, screen.wakeup) as channel:
        follow = screen.poll if route == "news" else screen.stream
        hub.polls += route == "news"
        hub.screens += route == "events"
        try:
            async with asyncio.TaskGroup() as tasks:
                following = tasks.create_task(follow(channel))
                # This comes when the screen hangs up, and when our answer is complete.
                while (await receive())["type"] != "http.disconnect":
                    pass
                following.cancel()
        finally:
            hub.polls -= route == "news"
            hub.screens -= route == "events"
    return True


class Screen:
    """One request that follows a channel.

    Its first news has all its own parts: its page may be older than the snapshot with its cursor.
    """

    def __init__(self, scope: HTTPScope, send: ASGISendCallable) -> None:
        query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
        token = parse_cookie(_header(scope, b"cookie", b";")).get(browsers.COOKIE)
        wait = re.fullmatch(r"[0-9]{1,4}", query.get("wait", ""))
        self.browser = browsers.hashed(token) if token else ""
        self.seen = Cursor.read(_header(scope, b"last-event-id") or query.get("seen", ""))
        self.waits = min(int(wait[0]), LONGEST_HOLD_SECONDS) if wait else 0
        self.wakeup, self._send = asyncio.Event(), send

    async def stream(self, channel: Channel) -> None:
        seen, news = await channel.news(self.seen, self.browser, all_own=True)
        if channel.closed:
            await self._refuse(channel.closed)
            return
        if not news and _has_ended(channel, seen):
            await self.reply(HTTPStatus.NO_CONTENT)  # An EventSource then stops trying.
            return
        await self._start(HTTPStatus.OK, STREAM_HEADERS)
        while not channel.closed:
            event = _event(seen, news) if news else HEARTBEAT
            await self._send({"type": "http.response.body", "body": event, "more_body": True})
            if _has_ended(channel, seen):
                break
            await self.wakeup.wait()
            self.wakeup.clear()
            seen, news = await channel.news(seen, self.browser, all_own=seen == self.seen)
        await self._send({"type": "http.response.body", "body": b""})

    async def poll(self, channel: Channel) -> None:
        seen, news = await channel.news(self.seen, self.browser, all_own=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.waits):
                while not (news or channel.closed or _has_ended(channel, seen)):
                    await self.wakeup.wait()
                    self.wakeup.clear()
                    seen, news = await channel.news(seen, self.browser, all_own=True)
        if channel.closed:
            await self._refuse(channel.closed)
            return
        _kept_open.add(task := asyncio.create_task(_keep_open(channel.name)))
        task.add_done_callback(_kept_open.discard)
        again = [] if _has_ended(channel, seen) else [POLL_AGAIN]
        if news:
            await self.reply(HTTPStatus.OK, news, [HTML, (b"mark", str(seen).encode()), *again])
        else:
            await self.reply(HTTPStatus.NO_CONTENT, headers=again)

    async def reply(
        self, status: HTTPStatus, body: bytes = b"", headers: Iterable[tuple[bytes, bytes]] = [TEXT]
    ) -> None:
        await self._start(status, headers)
        await self._send({"type": "http.response.body", "body": body})

    async def _refuse(self, status: HTTPStatus) -> None:
        await self.reply(status, str(ERRORS[status]).encode())

    async def _start(self, status: HTTPStatus, headers: Iterable[tuple[bytes, bytes]]) -> None:
        headers = [*headers, *PRIVATE_HEADERS]
        await self._send({"type": "http.response.start", "status": int(status), "headers": headers})


@lru_cache(maxsize=1)  # A room's screens are sent the same event, one after another.
def _event(cursor: Cursor, news: bytes) -> bytes:
    return b"id: %s\ndata: %s\n\n" % (str(cursor).encode(), news)


async def _keep_open(name: str) -> None:
    with hub.subscribe(name, asyncio.Event()):
        await asyncio.sleep(BETWEEN_POLLS_SECONDS)


def _has_ended(channel: Channel, seen: Cursor) -> bool:
    return bool(channel.newest and channel.newest.last) and seen.covers(channel.cursor)


def _is_for_this_site(scope: HTTPScope) -> bool:
    host = _header(scope, b"host")
    domain, _ = split_domain_port(host)
    our_host = bool(domain) and validate_host(domain, settings.ALLOWED_HOSTS)
    our_scheme = scope["scheme"] == "https" or not settings.SECURE_SSL_REDIRECT
    address = scope["client"][0] if scope["client"] else ""
    names = [name.decode("latin-1") for name, _ in scope["headers"]]
    return our_host and (our_scheme or is_own_connection(address, host, names))


def _header(scope: HTTPScope, name: bytes, between: bytes = b",") -> str:
    return between.join(value for key, value in scope["headers"] if key == name).decode("latin-1")
