import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Semaphore

from django.db import connection, connections

from games.play import storage
from puzzles.builtin import add_builtin_banks
from tests.site.visitor import Visitor
from wof_site.asgi import MOVE_THREADS


def test_only_moves_wait_for_a_locked_database(site, monkeypatch):
    add_builtin_banks()
    with Visitor(site) as player, ThreadPoolExecutor(12) as tables:
        game = player.start_game()
        sheet = player.get(game).text.split('"stylesheet" href="')[1].partition('"')[0]
        loaded, load = Semaphore(0), storage.load
        monkeypatch.setattr(storage, "load", lambda game_id: loaded.release() or load(game_id))
        with closing(sqlite3.connect(connection.settings_dict["NAME"])) as rival:
            rival.execute("BEGIN IMMEDIATE")
            moves = [tables.submit(player.move, game, "pass", 1) for _ in range(12)]
            assert all(loaded.acquire(timeout=30) for _ in range(MOVE_THREADS))
            for path in (game, f"{game}state.json", sheet, "/healthz"):
                assert player.get(path).status_code == 200
            assert not any(move.done() for move in moves)
        assert sorted(move.result().status_code for move in moves) == [200] + [409] * 11


def test_time_in_the_queue_counts_towards_the_wait_for_the_lock(db, monkeypatch):
    waits = []
    for seconds in (7, 25, 0):
        monkeypatch.setattr(connections["default"], "seconds_queued", seconds)
        waits.append(connection.cursor().execute("PRAGMA busy_timeout").fetchone()[0])
    assert waits == [3000, 250, 10_000]
