"""A thread that detects other processes' changes, while this process has any channel."""

import logging
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Event, Thread

from django.db import close_old_connections, connection

from games.live.snapshot import Cursor

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.05
# A site on SQLite seldom has a second process, so it is looked for less often until it is seen.
ALONE_SECONDS = 0.25
REMEMBERED_SECONDS = 600
SWEEP_SHARE = 0.02  # of a core; the more channels, the less often they are swept
RETRY_SECONDS = 1.0
# On PostgreSQL this only makes up for lost notices, as behind a pooler that drops LISTEN.
SWEEP_SECONDS = 5

NOTIFY_CHANNEL = "wof_games"
# Marks this process's own notices, whose changes it has published already.
PROCESS_ID = secrets.token_hex(8)


def notify_other_processes(name: str, urgent: bool) -> None:
    """PostgreSQL sends a notice at the commit, and never after a rollback. SQLite needs none."""
    if connection.vendor == "postgresql":
        notice = f"{PROCESS_ID} {name} {urgent:d}"
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [NOTIFY_CHANNEL, notice])


@dataclass
class ChangeListener:
    shown: Callable[[], dict[str, Cursor]]
    saved: Callable[[Sequence[str]], dict[str, Cursor]]
    changed: Callable[[str, bool], None]  # given a channel's name, and whether it is urgent
    _stopped: Event = field(default_factory=Event)
    _in_touch: bool = True
    _alone_after: float = 0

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
                seconds = ALONE_SECONDS if time.time() > self._alone_after else POLL_SECONDS
                stopped.wait(max(seconds, (time.thread_time() - started) / SWEEP_SHARE))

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
                    process_id, name, urgent = notice.payload.split(" ")
                    if process_id != PROCESS_ID:
                        self.changed(name, urgent == "1")
                seconds += 1

    def _sweep(self) -> None:
        names = list(self.shown())
        saved = self.saved(names)
        self._in_touch = True
        # Asked again, so that a change of our own has had time to be published.
        shown = self.shown()
        for name in shown.keys() & names:
            if name not in saved:
                self.changed(name, True)
            elif not shown[name].covers(saved[name]):
                if has_moved := saved[name].version > shown[name].version:
                    self._alone_after = time.time() + REMEMBERED_SECONDS
                self.changed(name, has_moved)
