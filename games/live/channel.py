"""One channel's screens in this process, and its newest snapshots. Used only on the event loop."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from django.db import Error as DatabaseError
from django.db import close_old_connections

from games.live.snapshot import Cursor, Snapshot, Source
from puzzles.batches import in_batches

logger = logging.getLogger(__name__)

# live.js treats two missed heartbeats as a lost stream.
HEARTBEAT_SECONDS = 10.0
# Changes that are not urgent and come within this time share one read, and one event.
BATCH_SECONDS = 0.5
# With more screens than this a batch takes longer, so that its cost per second stays the same.
SCREENS_A_BATCH = 500
# They go to a few screens at a time, so that a full room does not hold the loop.
SCREENS_AT_A_TIME = 100
SECONDS_BETWEEN = 0.02
# A snapshot may hold a clock's remaining time, so a screen that comes later gets a new one.
FRESH_SECONDS = 1.0
# A screen that is further behind than this many snapshots is sent every part.
SNAPSHOTS_KEPT = 4
# A timer may ring a moment early, and the read would then find nothing due.
MARGIN_SECONDS = 0.005
# Between two reads of a channel that stays due.
SHORTEST_WAIT = 0.02

# Not the pages' threads, which many reconnections would take. A slow read leaves one free.
_readers = ThreadPoolExecutor(2, thread_name_prefix="live-reader")
_senders: set[asyncio.Task[None]] = set()  # The loop holds its tasks only weakly.

Subscriber = Callable[["Channel"], Awaitable[None]]


class Channel:
    def __init__(self, name: str, source: Source) -> None:
        self.name, self._source = name, source
        self.loop = asyncio.get_running_loop()
        self.newest: Snapshot | None = None
        self.cursor = Cursor()
        self.closed: HTTPStatus | None = None
        self.subscribers: set[Subscriber] = set()
        self._kept: dict[Cursor, Snapshot] = {}
        self._stale = False
        self._fresh_until = self._next_batch_at = 0.0
        self._batch: asyncio.TimerHandle | None = None
        self._due: asyncio.TimerHandle | None = None
        self._heartbeat = self.loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self._reading = self.loop.create_task(self._read())

    async def news(self, seen: Cursor, browser: str, all_own: bool) -> tuple[Cursor, bytes]:
        """The cursor that a screen gets to, and the parts that it lacks: none, if it is there."""
        is_ready = seen in self._kept and self.loop.time() <= self._fresh_until
        has_news = seen != self.cursor if is_ready else await self._read_for(seen)
        if self.closed or not (has_news and self.newest):
            return seen, b""
        return self.newest.cursor, self.newest.since(self._kept.get(seen), browser, all_own)

    def has_ended(self, seen: Cursor) -> bool:
        return bool(self.closed or (self.newest and self.newest.last and seen.covers(self.cursor)))

    def publish(self, snapshot: Snapshot) -> None:
        before, after = self.cursor, snapshot.cursor
        if self.closed or (before != after and before.covers(after)):
            return
        if not after.covers(before):  # Two changes crossed, and neither snapshot has both.
            self.refresh()
            return
        self.newest, self.cursor = snapshot, after
        self._fresh_until = self.loop.time() + FRESH_SECONDS
        self._read_at(snapshot.due_at)
        if before != after:
            self._kept = dict([*self._kept.items(), (after, snapshot)][-SNAPSHOTS_KEPT:])
            self._update_all(urgent=after._replace(changes=before.changes) != before)

    def refresh(self) -> None:
        """Read the channel again. Calls that come during a read share the next one."""
        self._stale = True
        if self._reading.done() and not self.closed:
            self._reading = self.loop.create_task(self._read())

    def refresh_in_batch(self) -> None:
        """Read the channel again: now, unless the last batch was just now."""
        if not self._batch:
            self._batch = self.loop.call_at(self._next_batch_at, self._end_batch)

    def close(self, reason: HTTPStatus) -> None:
        self.closed = reason
        self._heartbeat.cancel()
        self._read_at(None)
        self._update_all()

    async def _read_for(self, seen: Cursor) -> bool:
        """Whether there is news for this screen, once the snapshot is fit to be sent to it."""
        if self.newest and not seen.version and seen.changes > self.cursor.changes:
            self.refresh_in_batch()  # It wants every part, as of a change that is still to be read.
            return False
        is_unfit = self.loop.time() > self._fresh_until or not self.cursor.covers(seen)
        if not self.newest or (is_unfit and not seen.covers(self.cursor)):
            if self._reading.done():
                self.refresh()
            await asyncio.shield(self._reading)
        return not seen.covers(self.cursor)

    async def _read(self) -> None:
        """A failure closes the channel, and its screens then poll."""
        self._stale = False
        try:
            snapshot = await self.loop.run_in_executor(_readers, self._read_on_thread)
        except Exception as error:
            if not isinstance(error, DatabaseError):  # The pages log an outage.
                logger.exception("A live channel could not be read.")
            self.close(HTTPStatus.SERVICE_UNAVAILABLE)
            return
        if snapshot:
            self.publish(snapshot)
        else:
            self.close(HTTPStatus.NOT_FOUND)
        if self._stale:
            self.loop.call_soon(self.refresh)

    def _read_on_thread(self) -> Snapshot | None:
        try:
            return self._source.read(self.name, self.newest)
        finally:
            close_old_connections()

    def _read_at(self, due_at: float | None) -> None:
        if self._due:
            self._due.cancel()
        if due_at is not None:
            wait = max(due_at + MARGIN_SECONDS - time.time(), SHORTEST_WAIT)
            self._due = self.loop.call_later(wait, self.refresh)

    def _end_batch(self) -> None:
        seconds = BATCH_SECONDS * max(1, len(self.subscribers) / SCREENS_A_BATCH)
        self._batch, self._next_batch_at = None, self.loop.time() + seconds
        self.refresh()

    def _beat(self) -> None:
        self._heartbeat = self.loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self._update_all(urgent=False)

    def _update_all(self, urgent: bool = True) -> None:
        waiting = list(self.subscribers)
        at_a_time = len(waiting) if urgent else SCREENS_AT_A_TIME
        self._start_updating(waiting[:at_a_time])
        for number, few in enumerate(in_batches(waiting[at_a_time:], SCREENS_AT_A_TIME), 1):
            self.loop.call_later(number * SECONDS_BETWEEN, self._start_updating, list(few))

    def _start_updating(self, waiting: list[Subscriber]) -> None:
        if waiting:
            _senders.add(task := self.loop.create_task(self._update(waiting)))
            task.add_done_callback(_senders.discard)

    async def _update(self, waiting: list[Subscriber]) -> None:
        """One task for them all is quickest. If a screen makes it wait, the next task goes on."""
        self._start_updating(waiting)
        while waiting:
            await waiting.pop()(self)
