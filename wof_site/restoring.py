"""Replaces a running site's SQLite data with a backup's, once the backup has proved sound."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.db import connection, connections
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from wof_site import auto_migrate, backups

logger = logging.getLogger(__name__)


class NotRestored(Exception):
    """The site's data is as it was."""


def restore(backup: Iterable[bytes]) -> Path:
    """Gives the file that holds the data from before."""
    with TemporaryDirectory(dir=settings.WOF_DATA_DIR, prefix=".restore-") as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as file:
            file.writelines(backup)
        with _as_this_threads_database(draft):
            _check_and_upgrade()
        try:
            before = backups.back_up_before("restore")
            with closing(sqlite3.connect(draft)) as checked:
                checked.backup(connection.connection)  # One transaction: all of it, or none.
        except (CommandError, OSError, sqlite3.Error) as error:
            message = _("The backup could not be restored, and nothing was changed. %(reason)s")
            raise NotRestored(message % {"reason": error}) from None
    return before


def _check_and_upgrade() -> None:
    damaged = _("That file is not a backup of this game, or it is damaged. Nothing was changed.")
    newer = _("That backup comes from a newer release. Get the newer app. Nothing was changed.")
    try:
        with connection.cursor() as cursor:
            is_whole = cursor.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        loader = MigrationLoader(connection)
        if not is_whole or ("games", "0001_initial") not in loader.applied_migrations:
            raise NotRestored(damaged)
        if auto_migrate.unknown_migration(loader):
            raise NotRestored(newer)
        call_command("migrate", interactive=False, verbosity=0)
        for model in apps.get_models():
            model._base_manager.first()  # Fails if its table or a column is missing.
    except NotRestored:
        raise
    except Exception as error:  # Bad rows can make a migration raise anything.
        logger.exception("A backup could not be opened.")
        raise NotRestored(damaged) from error


@contextmanager
def _as_this_threads_database(file: Path) -> Iterator[None]:
    live, other = connections["default"], connections.create_connection("default")
    other.settings_dict = live.settings_dict | {"NAME": str(file)}
    connections["default"] = other
    try:
        yield
    finally:
        other.close()
        connections["default"] = live
        ContentType.objects.clear_cache()
