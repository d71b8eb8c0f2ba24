"""Lists were private banks until release 1.1.0. `test_stored_sites` follows their links."""

import json
import sqlite3
from contextlib import closing

from tests.durability.stored import FOLDER, SCHOOL, unpack

OWN_GAME, PUPILS_GAME = (SCHOOL["class"][n].split("/")[2] for n in ("first_game", "second_game"))
OLD = SCHOOL["old_lists"]["adopted"]
OLD_GAME = OLD["game"].split("/")[2]
# What the stored site lacks: a pupil's game by the play link, a game of release 1.0.0 that was
# dealt only a part of its list, and a group that may delete lists.
ADDITIONS = f"""
    UPDATE games_game SET "table" = 'a pupil', setup = json_remove(setup, '$.teams')
    WHERE id = '{PUPILS_GAME}';
    UPDATE games_game SET dealt_whole = 0, deck = json_remove(deck, '$[2]') WHERE id = '{OLD_GAME}';
    INSERT INTO games_move (game_id, version, seat, action, arguments, by_computer, made_at, before)
    VALUES ('{OLD_GAME}', 99, 0, 'skip', '{{}}', 0, '2026-01-01', '{{"game": {{"deck": []}}}}');
    INSERT INTO auth_group (id, name) VALUES (99, 'Moderators');
    INSERT INTO auth_group_permissions (group_id, permission_id)
    SELECT 99, id FROM auth_permission WHERE codename = 'delete_pastedlist';
"""


def test_private_banks_become_lists_that_keep_their_games_and_their_moderators(new_server):
    server = new_server(database_url="")
    [old] = [g for g in unpack(FOLDER / "1.1.0-school.sql", server) if g["id"] == OLD_GAME]
    with closing(sqlite3.connect(server.data_dir / "wof.sqlite3")) as database:
        database.executescript(ADDITIONS)
    server.wof("migrate")

    with closing(sqlite3.connect(server.data_dir / "wof.sqlite3")) as database:

        def rows(query, *values):
            return database.execute(query, values).fetchall()

        lists = rows("SELECT title, puzzle_count, owner != '' FROM games_puzzlelist ORDER BY title")
        assert lists == [("Class 4 sayings", 4, True), ("Week 2", 5, False), ("Week 3", 5, True)]
        assert not rows("SELECT * FROM puzzles_bank JOIN games_puzzlelist ON name = title")

        of_game = """SELECT l.title, by_list_owner, bank_id FROM games_game AS g
            JOIN games_puzzlelist AS l ON puzzle_list_id = l.id WHERE g.id = ?"""
        assert rows(of_game, OWN_GAME) == [("Class 4 sayings", True, None)]
        assert rows(of_game, PUPILS_GAME) == [("Class 4 sayings", False, None)]

        [(deck,)] = rows("SELECT deck FROM games_game WHERE id = ? AND dealt_whole", OLD_GAME)
        [(before,)] = rows("SELECT before FROM games_move WHERE version = 99")
        assert json.loads(deck) == json.loads(old["deck"])
        assert json.loads(before)["game"]["deck"] == json.loads(deck)[2:]

        granted = """SELECT codename FROM auth_permission AS p
            JOIN auth_group_permissions ON permission_id = p.id WHERE group_id = 99"""
        assert rows(granted) == [("delete_puzzlelist",)]
