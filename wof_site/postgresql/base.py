"""Django's PostgreSQL backend, which recovers sooner from a restart of the database."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base

from wof_site.database import LOCK_TIMEOUT_SECONDS


class DatabaseWrapper(base.DatabaseWrapper):
    def _configure_connection(self, connection: psycopg.Connection) -> bool:
        # Not an `options` parameter of the connection, which PgBouncer refuses.
        connection.execute(
            "SELECT set_config('lock_timeout', %s, false)"
            " WHERE current_setting('lock_timeout') = '0'",
            [f"{LOCK_TIMEOUT_SECONDS}s"],
        )
        super()._configure_connection(connection)  # type: ignore[misc]
        return True

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if pool := self.pool:  # type: ignore[attr-defined]
            try:
                pool.check_connection(connection)
            except psycopg.OperationalError:
                # If one has died, all have. CONN_HEALTH_CHECKS would find them one by one,
                # sleeping twice as long after each, and run out of time.
                pool.putconn(connection)
                pool.check()
                return super().get_new_connection(conn_params)
        return connection
