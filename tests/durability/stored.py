"""Sites as each release left them, kept as SQL. `store_site.py` makes them."""

import sqlite3
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).with_name("stored_sites")
BROWSER_COOKIE = "wof_browser=the-browser-that-started-every-game"
# Since 1.1.0: a list, and the guests of a game of it. Each guest's cookie is their name.
LIST_TITLE = "Sayings night"
GUESTS = {"Lark": "0", "Wren": "0", "Mole": "1", "Heron": "audience"}


def unpack(dump, server):
    """Gives the games as they were stored, before any migration."""
    with closing(sqlite3.connect(server.data_dir / "wof.sqlite3")) as database:
        database.row_factory = sqlite3.Row
        database.executescript(dump.read_text(encoding="utf-8"))
        return [dict(game) for game in database.execute("SELECT * FROM games_game")]
