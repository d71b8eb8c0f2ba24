"""A frame of the public stage, rendered once and sent to every screen as it is."""

import math
import threading
import time
from dataclasses import dataclass
from typing import Self

from django.utils import translation

from games.live.cursor import Cursor
from games.play import clock
from games.play.storage import SavedGame
from games.stage import screen_of
from games.stage.frame import as_html, frame, next_frame, same_frame

# A frame holds a clock's remaining time, so it is reused only for this long.
CLOCK_FRAME_SECONDS = 0.5

_this_thread = threading.local()


@dataclass(frozen=True, slots=True)
class FrameEvent:
    cursor: Cursor
    event: bytes
    whole: bool  # or only what a screen at version `since` lacks
    last: bool
    expires_at: float
    due_at: float | None = None  # when the game next changes by itself
    since: int = 0

    @classmethod
    def of(cls, game: SavedGame, seen: Cursor) -> Self:
        cursor = Cursor.of(game)
        # A line break would end the event.
        html = html_since(game, seen).replace("\r", " ").replace("\n", " ")
        lifetime = CLOCK_FRAME_SECONDS if game.state.countdown else math.inf
        return cls(
            cursor=cursor,
            event=f"id: {cursor}\ndata: {html}\n\n".encode(),
            whole=game.version - seen.version not in (0, 1),
            last=game.is_final,
            expires_at=time.monotonic() + lifetime,
            due_at=clock.next_due(game, time.time()),
            since=seen.version,
        )

    def fits(self, seen: Cursor) -> bool:
        complete = self.whole or seen.version >= (self.since or self.cursor.version - 1)
        return complete and self.cursor.covers(seen) and time.monotonic() < self.expires_at


def html_since(game: SavedGame, seen: Cursor) -> str:
    if game.version == seen.version + 1:
        return html_after_move(game)
    with translation.override(game.interface):
        parts = frame if game.version != seen.version else same_frame
        return as_html(parts(screen_of(game)))


def html_after_move(game: SavedGame) -> str:
    """Cached, as a move's thread needs it twice: for the other screens, then for its reply."""
    if getattr(_this_thread, "game", None) is not game:
        with translation.override(game.interface):
            _this_thread.game, _this_thread.html = game, as_html(next_frame(screen_of(game)))
    return str(_this_thread.html)
