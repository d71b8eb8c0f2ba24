"""Django's SQLite backend, with safe checkpoints and an orderly wait for the write lock."""

import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from threading import Lock
from typing import Any

from django.db.backends.sqlite3 import base

from wof_site.database import LOCK_TIMEOUT_SECONDS, LOG_BYTES

# By file. SQLite's own wait sleeps longer after each try, so newcomers would overtake a waiter.
_write_locks: dict[str, Lock] = defaultdict(Lock)


class DatabaseWrapper(base.DatabaseWrapper):
    # How long this thread's request has waited already. See wof_site.asgi.
    seconds_queued = 0
    _seconds_deducted = 0
    _held: "Lock | None" = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._seconds_deducted = 0
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        if self.seconds_queued != self._seconds_deducted:
            self._seconds_deducted = self.seconds_queued
            self.connection.execute(f"PRAGMA busy_timeout = {self._seconds_left * 1000:.0f}")
        return super().create_cursor(name)

    @property
    def _seconds_left(self) -> float:
        return max(LOCK_TIMEOUT_SECONDS - self.seconds_queued, 0.25)

    def _start_transaction_under_autocommit(self) -> None:
        lock, began = _write_locks[self.settings_dict["NAME"]], time.monotonic()
        self._held = lock if lock.acquire(timeout=self._seconds_left) else None
        queued = self.seconds_queued
        self.seconds_queued += int(time.monotonic() - began)
        try:
            if self._log_size() > LOG_BYTES:
                with self.wrap_database_errors:
                    self._checkpoint()
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._release()
            raise
        finally:
            self.seconds_queued = queued

    def _set_autocommit(self, autocommit: bool) -> None:
        """Django calls this when a transaction has ended."""
        self._release()
        super()._set_autocommit(autocommit)  # type: ignore[misc]

    def _close(self) -> None:
        self._release()
        super()._close()  # type: ignore[misc]

    def _release(self) -> None:
        if self._held:
            self._held.release()
            self._held = None

    def _log_size(self) -> int:
        try:
            return Path(f"{self.settings_dict['NAME']}-wal").stat().st_size
        except OSError:
            return 0

    def _checkpoint(self) -> None:
        """Copies the log into the database while holding the write lock.

        SQLite's own checkpoints hold none, and before 3.51.3 a commit during one can damage the
        file: see "The WAL-Reset Bug" in sqlite.org/wal.html.
        """
        self.cursor().execute("BEGIN IMMEDIATE")
        try:
            with closing(sqlite3.connect(self.settings_dict["NAME"])) as other:
                other.execute("PRAGMA fullfsync=ON")
                other.execute("PRAGMA wal_checkpoint(PASSIVE)")
        finally:
            self.connection.rollback()
