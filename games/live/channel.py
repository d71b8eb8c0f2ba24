"""One game's subscribers in this process, and its newest frame. Used only on the event loop."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from django.db import Error as DatabaseError
from django.db import close_old_connections

from games.live.alarm import Alarm
from games.live.cursor import Cursor
from games.live.frames import FrameEvent
from games.models import Game
from games.play import storage

logger = logging.getLogger(__name__)

# live.js treats two missed heartbeats as a lost stream.
HEARTBEAT_SECONDS = 10.0
# Changes to a room that come within this time share one read, and one frame to each screen.
BATCH_SECONDS = 0.5
# What is not urgent goes to a few screens at a time, so that a full room does not hold the loop.
SCREENS_AT_A_TIME = 25
SECONDS_BETWEEN = 0.01

# One thread reads for all screens, so that many reconnections cannot take the pages' threads.
_reader = ThreadPoolExecutor(1, thread_name_prefix="live-reader")


class Channel:
    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.loop = asyncio.get_running_loop()
        self.frame: FrameEvent | None = None
        self.closed: HTTPStatus | None = None
        # One event wakes each subscriber. There is no queue: a slow one skips to the newest frame.
        self.subscribers: set[asyncio.Event] = set()
        self._stale = False
        self._batch: asyncio.TimerHandle | None = None
        self._next_batch_at = 0.0
        self._refreshing: asyncio.Task[None] | None = None
        self._timer = self.loop.call_later(HEARTBEAT_SECONDS, self._heartbeat)
        self._alarm = Alarm(game_id, self.refresh)
        self.refresh()

    @property
    def cursor(self) -> Cursor:
        return self.frame.cursor if self.frame else Cursor()

    def publish(self, frame: FrameEvent) -> None:
        if self.cursor.covers(frame.cursor):
            return
        if frame.cursor.covers(self.cursor):
            room_only = frame.cursor._replace(room_changes=self.cursor.room_changes) == self.cursor
            self.frame = frame
            self._alarm.set(frame.due_at)
            self._wake_all(urgent=not room_only)
        else:  # A move and a change to the room crossed, and neither frame has both.
            self.refresh()

    def refresh(self) -> None:
        """Read the game again. Calls that come during a read share the next one."""
        self._stale = True
        if not self._refreshing or self._refreshing.done():
            self._refreshing = self.loop.create_task(self._refresh())

    def refresh_in_batch(self) -> None:
        """Read the game again: now, unless the last batch was just now."""
        if not self._batch:
            self._batch = self.loop.call_at(self._next_batch_at, self._end_batch)

    async def read(self, seen: Cursor) -> FrameEvent | None:
        """What is new since `seen`. A failure closes the channel, and its screens then poll."""
        try:
            return await self.loop.run_in_executor(_reader, _read, self.game_id, seen)
        except Game.DoesNotExist:
            self.close(HTTPStatus.NOT_FOUND)
        except Exception as error:
            if not isinstance(error, DatabaseError):  # The pages log an outage.
                logger.exception("A frame could not be rendered.")
            self.close(HTTPStatus.SERVICE_UNAVAILABLE)
        return None

    def close(self, reason: HTTPStatus) -> None:
        self.closed = reason
        self._timer.cancel()
        self._alarm.stop()
        self._wake_all()

    async def _refresh(self) -> None:
        while self._stale and not self.closed:
            self._stale = False
            if frame := await self.read(self.cursor):
                self.publish(frame)

    def _end_batch(self) -> None:
        self._batch, self._next_batch_at = None, self.loop.time() + BATCH_SECONDS
        self.refresh()

    def _heartbeat(self) -> None:
        self._timer = self.loop.call_later(HEARTBEAT_SECONDS, self._heartbeat)
        self._wake_all(urgent=False)

    def _wake_all(self, urgent: bool = True) -> None:
        for number, wakeup in enumerate(self.subscribers):
            if urgent or number < SCREENS_AT_A_TIME:
                wakeup.set()
            else:
                self.loop.call_later(number // SCREENS_AT_A_TIME * SECONDS_BETWEEN, wakeup.set)


def _read(game_id: str, seen: Cursor) -> FrameEvent | None:
    try:
        game = storage.load(game_id).at(time.time())
        return None if seen.covers(Cursor.of(game)) else FrameEvent.of(game, seen)
    finally:
        close_old_connections()
