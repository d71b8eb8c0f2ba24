"""Django's SQLite backend, with safe checkpoints and a wait for the lock that counts the queue."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from wof_site.database import LOCK_TIMEOUT_SECONDS, LOG_BYTES


class DatabaseWrapper(base.DatabaseWrapper):
    # How long this thread's request waited for the thread. See wof_site.asgi.
    seconds_queued = 0
    _seconds_deducted = 0

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._seconds_deducted = 0
        return super().get_new_connection(conn_params)

    def create_cursor(self, name: str | None = None) -> Any:
        if self.seconds_queued != self._seconds_deducted:
            self._seconds_deducted = self.seconds_queued
            seconds_left = max(LOCK_TIMEOUT_SECONDS - self.seconds_queued, 0.25)
            self.connection.execute(f"PRAGMA busy_timeout = {seconds_left * 1000:.0f}")
        return super().create_cursor(name)

    def _start_transaction_under_autocommit(self) -> None:
        if self._log_size() > LOG_BYTES:
            with self.wrap_database_errors:
                self._checkpoint()
        super()._start_transaction_under_autocommit()  # type: ignore[misc]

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
