"""Streams of Server-Sent Events and long polls, on the event loop and outside Django's cycle."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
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


async def serve(scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> bool:
    """Whether it has answered. Django takes the rest, and a wrong host, scheme or method."""
    path = hub.source.path.fullmatch(scope["path"])
    if not (path and scope["method"] == "GET" and _is_for_this_site(scope)):
        return False
    name, is_poll = path[1], path[2] == "news"
    screen = (Poll if is_poll else Stream)(scope, send)
    if is_poll and not (screen.waits and limits.may_hold_a_poll()):
        return False
    if limits.is_full():
        await screen.reply(HTTPStatus.SERVICE_UNAVAILABLE, str(TOO_MANY_SCREENS).encode())
        return True
    with hub.subscribe(name, screen.update) as channel:
        hub.polls += is_poll
        hub.screens += not is_poll
        try:
            async with asyncio.timeout(screen.waits if is_poll else None):
                await screen.update(channel)
                # This comes when the screen hangs up, and when our answer is complete.
                while (await receive())["type"] != "http.disconnect":
                    pass
        except TimeoutError:
            await screen.reply(HTTPStatus.NO_CONTENT, headers=[POLL_AGAIN])
        finally:
            was_answered, screen.is_done = screen.is_done, True
            hub.polls -= is_poll
            hub.screens -= not is_poll
        if is_poll and was_answered:
            await asyncio.sleep(BETWEEN_POLLS_SECONDS)
    return True


class Screen(ABC):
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
        self._send = send
        self.is_done = self._has_begun = self._has_had_news = False
        self._is_due = self._is_busy = False

    async def update(self, channel: Channel) -> None:
        """There is no queue: a screen that is slow to read then skips to the newest snapshot."""
        self._is_due = True
        while self._is_due and not (self._is_busy or self.is_done):
            self._is_due, self._is_busy = False, True
            try:
                self.seen, news = await channel.news(
                    self.seen, self.browser, all_own=not self._has_had_news
                )
                if news:
                    self._has_had_news = True
                if channel.closed and not self._has_begun:
                    await self.reply(channel.closed, str(ERRORS[channel.closed]).encode())
                elif not self.is_done:
                    await self.tell(news, is_last=channel.has_ended(self.seen))
            finally:
                self._is_busy = False

    @abstractmethod
    async def tell(self, news: bytes, is_last: bool) -> None: ...

    async def reply(
        self, status: HTTPStatus, body: bytes = b"", headers: Iterable[tuple[bytes, bytes]] = [TEXT]
    ) -> None:
        if not self.is_done:
            self.is_done = True
            await self._start(status, headers)
            await self._send({"type": "http.response.body", "body": body})

    async def _start(self, status: HTTPStatus, headers: Iterable[tuple[bytes, bytes]]) -> None:
        self._has_begun, headers = True, [*headers, *PRIVATE_HEADERS]
        await self._send({"type": "http.response.start", "status": int(status), "headers": headers})


class Stream(Screen):
    async def tell(self, news: bytes, is_last: bool) -> None:
        if not self._has_begun:
            if is_last and not news:
                return await self.reply(HTTPStatus.NO_CONTENT)  # An EventSource then stops trying.
            await self._start(HTTPStatus.OK, STREAM_HEADERS)
        self.is_done |= is_last
        event = _event(self.seen, news) if news else b"" if is_last else HEARTBEAT
        return await self._send(
            {"type": "http.response.body", "body": event, "more_body": not is_last}
        )


class Poll(Screen):
    async def tell(self, news: bytes, is_last: bool) -> None:
        if news:
            mark, again = (b"mark", str(self.seen).encode()), [] if is_last else [POLL_AGAIN]
            await self.reply(HTTPStatus.OK, news, [HTML, mark, *again])
        elif is_last:
            await self.reply(HTTPStatus.NO_CONTENT, headers=[])


@lru_cache(maxsize=1)  # A room's screens are sent the same event, one after another.
def _event(cursor: Cursor, news: bytes) -> bytes:
    return b"id: %s\ndata: %s\n\n" % (str(cursor).encode(), news)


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
