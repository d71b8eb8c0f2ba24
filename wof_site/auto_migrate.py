"""Creates or upgrades the database at start-up. An upgrade makes a backup first."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from filelock import FileLock

from puzzles.builtin import add_builtin_banks
from wof_site import prebuilt_site
from wof_site.backups import back_up_before

ADVISORY_LOCK = int.from_bytes(b"wof")


def require_site() -> None:
    name = connection.settings_dict["NAME"]
    is_missing = connection.vendor == "sqlite" and not Path(name).exists()  # Connecting makes it.
    if is_missing or not MigrationRecorder(connection).has_table():
        raise CommandError(
            f"There is no site in {name}. Check WOF_DATA_DIR and DATABASE_URL, "
            "or make a new site with `wof serve` or `wof migrate`."
        )


def prepare_database() -> None:
    with _migration_lock():
        prebuilt_site.fill_empty_database()
        executor = MigrationExecutor(connection)
        if name := unknown_migration(executor.loader):
            raise CommandError(
                f"This database was last used by a newer release (it has {name}). "
                "Upgrade Wheel of !Fortune, or restore a backup. Nothing was changed."
            )
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if executor.loader.applied_migrations:
                _back_up_before_upgrade()
            call_command("migrate", interactive=False, verbosity=0)
        add_builtin_banks()


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Servers may start together: on one data folder, or on several that share PostgreSQL."""
    with FileLock(settings.WOF_DATA_DIR / "prepare.lock"):
        try:
            connection.ensure_connection()
        except DatabaseError as error:
            name = connection.settings_dict["NAME"]
            raise CommandError(f"Cannot open the database {name}: {error}.") from None
        if connection.vendor == "sqlite":
            yield
            return
        # Held by a transaction on a second connection, as PgBouncer keeps no session's locks.
        with closing(connections.create_connection("default")) as holder:
            holder.set_autocommit(False)
            with holder.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = 0")  # Another's upgrade may take long.
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            try:
                yield
            finally:
                holder.rollback()


def unknown_migration(loader: MigrationLoader) -> str:
    """The name of one that a newer release applied, if there is any."""
    known = set(loader.disk_migrations)
    known.update(old for each in loader.disk_migrations.values() for old in each.replaces)
    for app, name in loader.applied_migrations:
        if app in loader.migrated_apps and (app, name) not in known:
            return f"{app}.{name}"
    return ""


def _back_up_before_upgrade() -> None:
    try:
        target = back_up_before("upgrade")
    except (CommandError, OSError) as error:
        raise CommandError(
            f"{error}\nThe database needs upgrading and was left as it is. "
            "Mend that, or back it up yourself and run `wof migrate`."
        ) from None
    print(f"Upgrading the database. A copy from before is at {target}.", file=sys.stderr)
