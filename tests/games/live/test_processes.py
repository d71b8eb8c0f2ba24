"""Real servers, with a screen in one process and the mover in another."""

from contextlib import ExitStack, suppress

import httpx
import psutil
import pytest

from benchmarks.server import is_alive
from tests.games.live.screens import eventually, id_of, screen
from tests.site.visitor import Visitor


def worker_of(server, reply):
    """The process at the other end of a reply's connection."""
    port = reply.extensions["network_stream"].get_extra_info("client_addr")[1]
    for process in server.processes:
        with suppress(psutil.NoSuchProcess):
            if any(line.raddr and line.raddr.port == port for line in process.net_connections()):
                return process
    raise AssertionError("No worker holds the connection.")


def test_a_move_through_one_worker_reaches_a_screen_on_the_other(new_server):
    with new_server(workers=2) as server, Visitor(server) as player, ExitStack() as screens:
        game = player.start_game()
        movers_worker = worker_of(server, player.get("/healthz"))
        movers_worker.suspend()  # So that the other takes the next connection.
        watcher = screens.enter_context(screen(server, id_of(game)))
        movers_worker.resume()

        for version in (1, 2, 3):
            reply = player.move(game, "pass", version)
            assert worker_of(server, reply) != worker_of(server, watcher.reply)
            assert watcher.next_frame().is_part_of(reply.text)


def test_a_move_and_a_change_to_the_room_reach_a_screen_on_another_server(new_server):
    with new_server() as one, new_server(beside=one) as other, Visitor(one) as player:
        game = player.start_game()
        with screen(other, id_of(game)) as watcher:
            reply = player.pass_turn(game)
            assert watcher.next_frame().is_part_of(reply.text)
            change = f"from games.play.notices import *; room_changed('{id_of(game)}')"
            one.wof("shell", "-c", change)
            assert watcher.next_frame().mark == "2.1"


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_does_not_wait_for_screens(new_server, workers):
    with new_server(workers=workers) as server, Visitor(server) as player, ExitStack() as screens:
        game_id = id_of(player.start_game())
        watchers = [screens.enter_context(screen(server, game_id)) for _ in range(10)]
        processes, logged = server.processes, server.output

        assert server.stop() == 0
        # Uvicorn logs an error if its patience with a connection runs out.
        assert server.output == logged
        eventually(lambda: not any(map(is_alive, processes)))
        for watcher in watchers:
            with pytest.raises(httpx.TransportError):
                watcher.next_frame()
