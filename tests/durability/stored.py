"""Sites as each release left them, kept as SQL. `store_site.py` makes one for a new release.

`1.1.0-school` is a second site of release 1.1.0, made through that release's own pages:

- A class in two teams played a list with its own wheel to the end, and is in its second game.
  Swift left during the first, and Lark solved its third puzzle from a phone.
- A hosted game with a desk, in another browser.
- Two lists from 1.0.0's form, with a game each. One has not been opened by its owner since.
- Three blocked words in one row.

The JSON file beside it has the site's secret key, and the links, cookies and results it gave out.
"""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from benchmarks.server import CHECKOUT

FOLDER = Path(__file__).with_name("stored_sites")
SCHOOL = json.loads((FOLDER / "1.1.0-school.json").read_text(encoding="utf-8"))
BROWSER_COOKIE = "wof_browser=the-browser-that-started-every-game"
# Since 1.1.0: a list, and the guests of a game of it. Each guest's cookie is their name.
LIST_TITLE = "Sayings night"
GUESTS = {"Lark": "0", "Wren": "0", "Mole": "1", "Heron": "audience"}
# Since 1.2.0: that list's picture and assignment, in which a pupil has given one puzzle up.
ASSIGNMENT, PUPIL = "Homework", "Finch"

MIGRATE_TO = """
import django, json, sys
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
django.setup()
executor, applied = MigrationExecutor(connection), dict(json.loads(sys.argv[1]))
executor.migrate(list(applied.items()))
"""


def unpack(dump, server):
    """Puts the site into the server's database, and gives the games as they were stored."""
    url = server.env["DATABASE_URL"]
    file = ":memory:" if url else server.data_dir / "wof.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.executescript(dump.read_text(encoding="utf-8"))
        with database:  # A room's code expires a day after it was last shown.
            database.execute("UPDATE games_room SET code_shown_at = datetime('now')")
        if url:
            _copy_to_postgresql(database, server)
        database.row_factory = sqlite3.Row
        return [dict(game) for game in database.execute("SELECT * FROM games_game")]


def _copy_to_postgresql(stored, server):
    """With the tables of the release that stored it, so that later migrations run on its rows."""
    import psycopg

    applied = stored.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
    command = [sys.executable, "-c", MIGRATE_TO, json.dumps(applied)]
    subprocess.run(command, env=server.env, cwd=CHECKOUT, check=True)
    with psycopg.connect(server.env["DATABASE_URL"], options="-c timezone=UTC") as database:
        found = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        tables = [table for (table,) in found]
        database.execute(f"TRUNCATE {', '.join(tables)}")
        for table in tables:
            rows = stored.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column}"' for column, *_ in rows.description)
            with database.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for table, last in stored.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            database.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
