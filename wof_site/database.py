"""Turns DATABASE_URL, or the lack of one, into Django's settings for the database."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url

from wof_site.environment import BadSetting

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"

LOCK_TIMEOUT_SECONDS = 10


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
    return {
        "ENGINE": SQLITE,
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # SQLite ignores select_for_update: taking the write lock at BEGIN is the lock.
            "transaction_mode": "IMMEDIATE",
            "timeout": LOCK_TIMEOUT_SECONDS,
            # A commit is in the log before it is answered, so it outlives a killed process.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


def _postgresql(given: dict[str, Any]) -> dict[str, Any]:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise BadSetting('PostgreSQL needs its driver: pip install "psycopg[binary,pool]"')
    options = {
        # Short waits, so that an outage gets a prompt notice and a prompt recovery.
        "pool": {"min_size": 1, "max_size": 8, "timeout": 4, "reconnect_timeout": 2},
        "connect_timeout": 4,
        "options": f"-c lock_timeout={LOCK_TIMEOUT_SECONDS}s",
    }
    return given | {"ENGINE": "wof_site.postgresql", "OPTIONS": options | given.get("OPTIONS", {})}
