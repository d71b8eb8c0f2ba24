"""What release 1.0.0 left to be worked out is filled in when its site is upgraded."""

import sqlite3
from contextlib import closing

from tests.durability.stored import FOLDER, unpack


def test_stored_games_learn_who_is_unnamed_and_which_ends_are_final(new_server):
    server = new_server(database_url="")
    unpack(FOLDER / "1.0.0.sql", server)
    with closing(sqlite3.connect(server.data_dir / "wof.sqlite3", isolation_level=None)) as db:
        ended, followed, sequel, reset = [
            game for (game,) in db.execute("SELECT game_id FROM games_room LIMIT 4")
        ]
        db.execute("UPDATE games_game SET undoable = 1")
        db.execute("UPDATE games_game SET mode = 'hosted', phase = 'quit'")
        db.execute("UPDATE games_game SET mode = 'spinner' WHERE id = ?", [reset])
        db.execute("UPDATE games_room SET sequel_id = ? WHERE game_id = ?", [sequel, followed])
        for seat, name in enumerate(("Owls", "Player 1", "Player 3")):
            db.execute("UPDATE games_player SET name = ? WHERE seat = ?", [name, seat])
        server.wof("migrate")
        undoable = dict(db.execute("SELECT id, undoable FROM games_game"))
        unnamed = db.execute("SELECT DISTINCT seat, unnamed FROM games_player WHERE seat < 3")
        assert sorted(unnamed) == [(0, False), (1, False), (2, True)]
    assert [undoable[game] for game in (ended, followed, reset)] == [1, 0, 0]
