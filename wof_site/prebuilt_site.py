"""A new site's database and static files. The app carries them, for a quick first start."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

FOLDER = Path(__file__).with_name("new_site")  # Only the app has it: see scripts/app/app.spec.
DATABASE = FOLDER / "wof.sqlite3"
STATIC_FILES = FOLDER / "collected-static"


def fill_empty_database() -> None:
    if DATABASE.exists() and not connection.introspection.table_names():
        with closing(sqlite3.connect(":memory:")) as new:  # The app's folder may be read-only.
            new.deserialize(DATABASE.read_bytes())
            new.backup(connection.connection)


def copy_static_files(root: Path) -> bool:
    """Whether there are any."""
    if STATIC_FILES.exists():
        shutil.copytree(STATIC_FILES, root, copy_function=shutil.copyfile, dirs_exist_ok=True)
    return STATIC_FILES.exists()
