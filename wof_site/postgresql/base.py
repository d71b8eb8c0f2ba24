"""Django's PostgreSQL backend, which recovers sooner from a restart of the database."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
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
