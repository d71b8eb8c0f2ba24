"""All channels of this process. Screens subscribe on the event loop; any thread may publish."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

from games.live.channel import Channel
from games.live.cursor import Cursor
from games.live.frames import FrameEvent
from games.live.listener import ChangeListener


class Hub:
    def __init__(self) -> None:
        self.screens = 0
        self._channels: dict[str, Channel] = {}
        self._listener = ChangeListener(
            self.cursors, self.refresh, room_changed=self.refresh_in_batch
        )

    @contextmanager
    def subscribe(self, game_id: str, wakeup: asyncio.Event) -> Iterator[Channel]:
        channel = self._channels.get(game_id)
        if not channel or channel.closed:
            channel = self._channels[game_id] = Channel(game_id)
        channel.subscribers.add(wakeup)
        self.screens += 1
        try:
            if self.screens == 1:
                self._listener.start()
            yield channel
        finally:
            self.screens -= 1
            if not self.screens:
                self._listener.stop()
            channel.subscribers.remove(wakeup)
            if not channel.subscribers:
                channel.close(HTTPStatus.GONE)
                if self._channels.get(game_id) is channel:
                    del self._channels[game_id]

    def has_subscribers(self, game_id: str) -> bool:
        return game_id in self._channels

    def cursors(self) -> dict[str, Cursor]:
        return {game_id: channel.cursor for game_id, channel in self._channels.copy().items()}

    def publish(self, game_id: str, frame: FrameEvent) -> None:
        self._call_on_loop(game_id, lambda channel: channel.publish(frame))

    def refresh(self, game_id: str) -> None:
        self._call_on_loop(game_id, Channel.refresh)

    def refresh_in_batch(self, game_id: str) -> None:
        self._call_on_loop(game_id, Channel.refresh_in_batch)

    def _call_on_loop(self, game_id: str, act: Callable[[Channel], None]) -> None:
        if channel := self._channels.get(game_id):
            with suppress(RuntimeError):  # The loop has just closed.
                channel.loop.call_soon_threadsafe(act, channel)


hub = Hub()
