"""Turns DATABASE_URL, or the lack of one, into Django's settings for the database."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url

from wof_site.environment import BadSetting

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"

LOCK_TIMEOUT_SECONDS = 10
LOG_BYTES = 4_000_000  # SQLite's log is copied into the database once it is larger


def configure(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return _sqlite(str(data_dir / "wof.sqlite3"))
    try:
        given = dict(dj_database_url.parse(url))
    except ValueError:  # Its message may repeat the password.
        given = {}
    if given.get("ENGINE") == SQLITE and given["NAME"] not in ("", ":memory:"):
        return _sqlite(str(given["NAME"]))
    if given.get("ENGINE") == POSTGRESQL:
        return _postgresql(given)
    raise BadSetting(
        "DATABASE_URL must look like postgres://user:password@host/name or sqlite:////path/to/file."
    )


def _sqlite(path: str) -> dict[str, Any]:
    pragmas = [
        "journal_mode=WAL",
        "synchronous=FULL",  # A commit is on the disk before it is answered.
        "fullfsync=ON",  # On macOS, a plain fsync leaves it in the drive's cache.
        "wal_autocheckpoint=0",  # Our backend makes the checkpoints.
        f"journal_size_limit={LOG_BYTES}",
    ]
    return {
        "ENGINE": "wof_site.sqlite",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores select_for_update: taking the write lock at BEGIN is the lock.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_TIMEOUT_SECONDS,
            "init_command": "; ".join(f"PRAGMA {each}" for each in pragmas),
        },
    }


def _postgresql(given: dict[str, Any]) -> dict[str, Any]:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise BadSetting('PostgreSQL needs its driver: pip install "psycopg[binary,pool]"')
    options = {
        # Short waits, so that an outage gets a prompt notice and a prompt recovery.
        "pool": {"min_size": 1, "max_size": 10, "timeout": 4, "reconnect_timeout": 2},
        "connect_timeout": 4,
    }
    return given | {
        "ENGINE": "wof_site.postgresql",
        "OPTIONS": options | given.get("OPTIONS", {}),
        "DISABLE_SERVER_SIDE_CURSORS": True,  # PgBouncer would lose them.
    }
