"""Makes a consistent copy of the database while the site runs."""

import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection


def back_up(target: Path) -> None:
    """The target is replaced only by a whole copy."""
    if target.resolve() in _live_files():
        raise CommandError(f"{target} is part of the running site. Choose another file.")
    copy = _copy_sqlite if connection.vendor == "sqlite" else _dump_postgresql
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".wof-backup-") as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            copy(draft)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise CommandError(f"Cannot back up to {target}: {reason}.") from None


def _live_files() -> set[Path]:
    database = Path(connection.settings_dict["NAME"]).resolve()
    files = {Path(f"{database}{ending}") for ending in ("", "-wal", "-shm")}
    return files | {(settings.WOF_DATA_DIR / "secret-key").resolve()}


def _copy_sqlite(draft: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(draft)) as copy:
        connection.connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.


def _dump_postgresql(draft: Path) -> None:
    # pg_dump takes the same connection arguments as psql.
    (_, *where), secrets = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    command = ["pg_dump", "--format=custom", "--no-password", f"--file={draft}", *where]
    try:
        dump = subprocess.run(
            command, env=os.environ | (secrets or {}), capture_output=True, text=True
        )
    except FileNotFoundError:
        raise CommandError("Backing up PostgreSQL needs pg_dump, which is not on PATH.") from None
    if dump.returncode:
        raise CommandError(dump.stderr.strip())
