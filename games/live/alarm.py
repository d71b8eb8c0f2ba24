"""Wakes a process when a game that it shows is due to change. Used only on the event loop."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.db import Error as DatabaseError
from django.db import close_old_connections

from games.models import Game

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
# A timer may ring a moment early, and would then find its tile not yet turned.
MARGIN = 0.005
# Between two looks at a game that stays due, as while a word list is loading.
SHORTEST_WAIT = 0.02

# Not the reader's thread, so that a computer's thinking holds up no frame.
_player = ThreadPoolExecutor(2, thread_name_prefix="live-clock")


class Alarm:
    # Applies what is due to a game, and says when to call again. It is `service.play_due`, which
    # the app sets here at its start, as the service imports this package.
    play_due: Callable[[str], float | None]

    def __init__(self, game_id: str, refresh: Callable[[], None]) -> None:
        self.game_id, self._refresh = game_id, refresh
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._playing: asyncio.Task[None] | None = None
        self._rang = self._stopped = False

    def set(self, due: float | None) -> None:
        """The earliest time wins. Waking for nothing is harmless, as each look sets the next."""
        if due is None or self._stopped:
            return
        when = self._loop.time() + max(due + MARGIN - time.time(), SHORTEST_WAIT)
        if self._timer and self._timer.when() <= when:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_at(when, self._ring)

    def stop(self) -> None:
        self._stopped = True
        if self._timer:
            self._timer.cancel()

    def _ring(self) -> None:
        self._timer, self._rang = None, True
        self._refresh()  # for a tile
        if not self._playing or self._playing.done():
            self._playing = self._loop.create_task(self._play())

    async def _play(self) -> None:
        while self._rang and not self._stopped:
            self._rang = False
            self.set(await self._loop.run_in_executor(_player, _play_due, self.game_id))


def _play_due(game_id: str) -> float | None:
    try:
        return Alarm.play_due(game_id)
    except Game.DoesNotExist:
        return None
    except DatabaseError:  # The pages log an outage.
        return time.time() + RETRY_SECONDS
    except Exception:
        logger.exception("A move that was due could not be played.")
        return None
    finally:
        close_old_connections()
