"""LISTEN and NOTIFY. The sweep is held off, as it would hide a lost notice."""

import time

import psycopg
import pytest
from django.db import connection

from games.live import listener
from games.live.hub import hub
from games.play import notices
from tests.games.live.screens import eventually, id_of, screen
from tests.site.postgresql.test_outages import drop_connections
from tests.site.visitor import Visitor

LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN %'"


@pytest.fixture(autouse=True)
def elsewhere(table, monkeypatch):
    """Makes this process deaf to its own moves, as if another had made them."""

    class Stranger(str):
        def __ne__(self, other):
            return True

    eventually(lambda: not listeners())
    monkeypatch.setattr(listener, "PROCESS_ID", Stranger("stranger"))
    monkeypatch.setattr(listener, "SWEEP_SECONDS", 3600)
    monkeypatch.setattr(hub, "publish", lambda *_: None)


def run(statement):
    with connection.cursor() as cursor:
        return cursor.execute(statement).fetchall()


def listeners():
    return run(f"SELECT pid {LISTENERS}")


def test_notices_reach_all_screens_through_one_connection(site, table):
    with screen(site, table.game.id) as one, screen(site, table.game.id) as other:
        eventually(listeners)
        for version in (2, 3, 4):
            table.pass_turn()
            assert one.next_frame().mark == other.next_frame().mark == f"{version}.0"
        assert len(listeners()) == 1
        notices.room_changed(table.game.id)
        assert one.next_frame().mark == "4.1"


def test_a_move_made_while_the_listener_was_cut_off_is_shown_and_so_is_the_next(site, table):
    with screen(site, table.game.id) as watching:
        eventually(listeners)
        run(f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}")
        for version in (2, 3):
            table.pass_turn()
            assert watching.next_frame().mark == f"{version}.0"


def test_the_sweep_makes_up_for_a_lost_notice(site, table, monkeypatch):
    monkeypatch.setattr(listener, "SWEEP_SECONDS", 1)
    monkeypatch.setattr(psycopg.Connection, "notifies", lambda *_, **__: time.sleep(0.01) or ())
    with screen(site, table.game.id) as watching:
        for version in (2, 3):
            table.pass_turn()
            assert watching.next_frame().mark == f"{version}.0"


def test_screens_go_on_after_the_database_has_been_away(new_server):
    with new_server() as one, new_server(beside=one) as other, Visitor(one) as player:
        game = player.start_game()
        with screen(other, id_of(game)) as watching:
            drop_connections(one, allow_new=False)
            eventually(lambda: "wait for the database" in other.output)
            drop_connections(one, allow_new=True)
            player.move(game, "pass", 1).raise_for_status()
            assert watching.next_frame().mark == "2.0"
        assert id_of(game) not in other.output
