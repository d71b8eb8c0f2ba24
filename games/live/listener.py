"""A thread that detects other processes' changes, while this process has any screen."""

import logging
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event, Thread

from django.db import close_old_connections, connection

from games.live.cursor import Cursor, saved_cursors

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.05
SWEEP_SHARE = 0.02  # of a core; the more games, the less often they are swept
RETRY_SECONDS = 1.0
# On PostgreSQL this only makes up for lost notices, as behind a pooler that drops LISTEN.
SWEEP_SECONDS = 5

NOTIFY_CHANNEL = "wof_games"
# Marks this process's own notices, whose changes it has published already.
PROCESS_ID = secrets.token_hex(8)


def notify_other_processes(game_id: str, room_only: bool = False) -> None:
    """PostgreSQL sends a notice at the commit, and never after a rollback. SQLite needs none."""
    if connection.vendor == "postgresql":
        notice = f"{PROCESS_ID} {game_id}{' room' if room_only else ''}"
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [NOTIFY_CHANNEL, notice])


@dataclass
class ChangeListener:
    shown: Callable[[], dict[str, Cursor]]
    changed: Callable[[str], None]
    _stopped: Event = field(default_factory=Event)
    _in_touch: bool = True
    room_changed: Callable[[str], None] | None = None  # in place of `changed`, if no move was made

    def start(self) -> None:
        self._stopped = Event()
        Thread(target=self._run, args=[self._stopped], name="live-listener", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, stopped: Event) -> None:
        watch = self._listen_postgresql if connection.vendor == "postgresql" else self._poll_sqlite
        # The first wait also spares the database a screen that only came to be refused.
        pause = POLL_SECONDS
        while not stopped.wait(pause):
            try:
                watch(stopped)
            except Exception as error:
                if self._in_touch:
                    logger.warning("Live screens wait for the database: %s", type(error).__name__)
                self._in_touch, pause = False, RETRY_SECONDS
            finally:
                connection.close()

    def _poll_sqlite(self, stopped: Event) -> None:
        """SQLite's data_version moves when another connection commits, and reads no table."""
        swept = None
        with connection.cursor() as cursor:
            while not stopped.is_set():
                now = cursor.execute("PRAGMA data_version").fetchone()
                started = time.thread_time()
                if now != swept:
                    swept = now
                    self._sweep()
                stopped.wait(max(POLL_SECONDS, (time.thread_time() - started) / SWEEP_SHARE))

    def _listen_postgresql(self, stopped: Event) -> None:
        import psycopg  # An extra, which a site on SQLite lacks.

        # Not from the pool, which the pages need. Keepalives find a server that has vanished.
        options = {"keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
        options |= connection.get_connection_params()
        with psycopg.connect(autocommit=True, **options) as db:  # type: ignore[arg-type]
            db.execute(f"LISTEN {NOTIFY_CHANNEL}")
            seconds = 0
            while not stopped.is_set():
                if seconds % SWEEP_SECONDS == 0:
                    self._sweep()
                    close_old_connections()
                for notice in db.notifies(timeout=1):
                    process_id, _, change = notice.payload.partition(" ")
                    game_id, _, room_only = change.partition(" ")
                    if process_id != PROCESS_ID:
                        self._report(game_id, bool(room_only))
                seconds += 1

    def _sweep(self) -> None:
        game_ids = list(self.shown())
        saved = saved_cursors(game_ids)
        self._in_touch = True
        # Asked again, so that a move of our own has had time to be published.
        shown = self.shown()
        for game_id in shown.keys() & game_ids:
            if game_id not in saved:
                self.changed(game_id)
            elif not shown[game_id].covers(saved[game_id]):
                self._report(game_id, saved[game_id].version <= shown[game_id].version)

    def _report(self, game_id: str, room_only: bool) -> None:
        (self.room_changed if room_only and self.room_changed else self.changed)(game_id)
