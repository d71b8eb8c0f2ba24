"""All channels of this process. Screens subscribe on the event loop; any thread may announce."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

from django.db import transaction

from games.live.channel import Channel, Subscriber
from games.live.listener import ChangeListener, notify_other_processes
from games.live.snapshot import Cursor, Snapshot, Source


class Hub:
    source: Source  # set by the app at its start

    def __init__(self) -> None:
        self.screens = self.polls = 0  # how many streams are open, and how many polls are held
        self.channels: dict[str, Channel] = {}
        self._listener = ChangeListener(
            self.cursors, lambda names: self.source.saved_cursors(names), self.refresh
        )

    @contextmanager
    def subscribe(self, name: str, subscriber: Subscriber) -> Iterator[Channel]:
        if not self.channels:
            self._listener.start()
        channel = self.channels.get(name)
        if not channel or channel.closed:
            channel = self.channels[name] = Channel(name, self.source)
        channel.subscribers.add(subscriber)
        try:
            yield channel
        finally:
            channel.subscribers.remove(subscriber)
            if not channel.subscribers:
                channel.close(HTTPStatus.GONE)
                if self.channels.get(name) is channel:
                    del self.channels[name]
                if not self.channels:
                    self._listener.stop()

    def cursors(self) -> dict[str, Cursor]:
        return {name: channel.cursor for name, channel in self.channels.copy().items()}

    def publish(self, name: str, make: Callable[[Snapshot | None], Snapshot]) -> None:
        if channel := self.channels.get(name):
            snapshot = make(channel.newest)
            self._call_on_loop(name, lambda channel: channel.publish(snapshot))

    def refresh(self, name: str, urgent: bool) -> None:
        self._call_on_loop(name, Channel.refresh if urgent else Channel.refresh_in_batch)

    def _call_on_loop(self, name: str, act: Callable[[Channel], None]) -> None:
        if channel := self.channels.get(name):
            with suppress(RuntimeError):  # The loop has just closed.
                channel.loop.call_soon_threadsafe(act, channel)


hub = Hub()


def announce(name: str, make: Callable[[Snapshot | None], Snapshot] | None = None) -> None:
    """Call it in the transaction that changes a channel. Its screens are told after the commit.

    An urgent change brings `make`, which gives the new snapshot from the last one and so saves a
    read. Any other change is read in the next batch.
    """
    notify_other_processes(name, urgent=bool(make))
    transaction.on_commit(
        lambda: hub.publish(name, make) if make else hub.refresh(name, urgent=False), robust=True
    )
