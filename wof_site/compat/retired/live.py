"""The parts of `games.live` whose parameters have been renamed."""

import asyncio
from contextlib import AbstractContextManager
from typing import Self

from games.live.channel import Channel
from games.live.cursor import Cursor
from games.live.frames import FrameEvent
from games.live.hub import Hub, hub
from games.storage import SavedGame

__all__ = ["Frame", "Hub", "hub"]


class Frame(FrameEvent):
    def __init__(
        self, mark: Cursor, event: bytes, whole: bool, last: bool, keeps_until: float
    ) -> None:
        super().__init__(mark, event, whole, last, keeps_until)

    @classmethod
    def of(cls, game: SavedGame, seen: Cursor) -> Self:
        new = FrameEvent.of(game, seen)
        return cls(new.cursor, new.event, new.whole, new.last, new.expires_at)


def _admit(self: Hub, game_id: str, bell: asyncio.Event) -> AbstractContextManager[Channel]:
    return self.subscribe(game_id, bell)


# On the class itself, so that the running hub has it too.
Hub.admit = _admit  # type: ignore[attr-defined]
