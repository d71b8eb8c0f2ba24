"""Makes a consistent copy of the database while the site runs."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone
from filelock import FileLock

DRAFT_PREFIX = ".wof-backup-"


def back_up(target: Path) -> None:
    """The target is replaced only by a whole copy."""
    if target.resolve() in _live_files():
        raise CommandError(f"{target} is part of the running site. Choose another file.")
    copy = _copy_sqlite if connection.vendor == "sqlite" else _dump_postgresql
    try:
        _remove_abandoned_drafts(target.parent)
        with (
            TemporaryDirectory(dir=target.parent, prefix=DRAFT_PREFIX) as folder,
            FileLock(Path(folder, "lock")),
        ):
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            copy(draft)
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise CommandError(f"Cannot back up to {target}: {reason}.") from None


def back_up_before(change: str) -> Path:
    """Into the data folder, under a name that no earlier copy has."""
    ending = "sqlite3" if connection.vendor == "sqlite" else "dump"
    folder = Path(settings.WOF_DATA_DIR, "backups")
    folder.mkdir(exist_ok=True)
    target = folder / f"before-{change}-{timezone.localtime():%Y%m%d-%H%M%S}.{ending}"
    while target.exists():
        target = target.with_stem(f"{target.stem}-again")
    back_up(target)
    return target


def _remove_abandoned_drafts(parent: Path) -> None:
    """A backup that was killed leaves its draft, but no longer holds the draft's lock."""
    for draft in parent.glob(f"{DRAFT_PREFIX}*/draft"):
        with suppress(OSError):  # A held lock raises one too.
            with FileLock(draft.with_name("lock"), blocking=False):
                pass
            shutil.rmtree(draft.parent)


def _live_files() -> set[Path]:
    database = Path(connection.settings_dict["NAME"]).resolve()
    files = {Path(f"{database}{ending}") for ending in ("", "-wal", "-shm")}
    return files | {(settings.WOF_DATA_DIR / "secret-key").resolve()}


def _copy_sqlite(draft: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA fullfsync=ON")
        connection.connection.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # One file, with no log beside it.


def _dump_postgresql(draft: Path) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        if cursor.fetchone()[0] != connection.connection.info.backend_pid:
            # pg_dump would empty the search path of a connection that the site then uses.
            raise CommandError(
                "A backup cannot go through a pooler such as PgBouncer. "
                "Run this once with DATABASE_URL set to PostgreSQL itself."
            )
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
