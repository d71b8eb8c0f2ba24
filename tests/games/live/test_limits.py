"""What a screen may cost, and who is turned away."""

import asyncio
import threading
from contextlib import ExitStack
from unittest.mock import Mock, patch

import pytest
from django.db import OperationalError

from games.live import Snapshot, stream
from games.live.hub import hub
from games.play import storage
from tests.games.live.screens import ask, eventually, screen


def scope_of(game_id):
    return {
        "method": "GET",
        "scheme": "http",
        "path": f"/games/{game_id}/events",
        "query_string": b"seen=1.0",
        "headers": [(b"host", b"localhost")],
        "client": None,
    }


def test_a_stream_is_refused_wherever_a_page_would_be(site, table, settings):
    game_id = table.game.id
    for host in ("elsewhere.example", "localhost:port", "localhost,elsewhere.example"):
        assert ask(site, game_id, headers={"Host": host}).status_code == 400
    assert ask(site, game_id, method="POST").is_client_error
    assert ask(site, "no-such-game").status_code == 404
    assert ask(site, "%00").status_code == 400

    settings.SECURE_SSL_REDIRECT = True
    assert ask(site, game_id, headers={"X-Forwarded-For": "203.0.113.7"}).status_code != 200


def test_past_the_cap_a_screen_is_refused_and_can_still_poll(site, table, settings):
    settings.WOF_MOST_SCREENS = 1
    with screen(site, table.game.id):
        refusal = ask(site, table.game.id)
        assert (refusal.status_code, refusal.text) == (503, stream.TOO_MANY_SCREENS)
        assert ask(site, table.game.id, "news").status_code == 200
    eventually(lambda: not hub.screens)
    with screen(site, table.game.id) as watcher:
        assert watcher.reply.status_code == 200


def test_screens_share_three_threads_and_the_listener_leaves_with_the_last(site, table):
    def threads():
        return {thread.name for thread in threading.enumerate() if "live" in thread.name}

    eventually(lambda: "live-listener" not in threads())
    before = threading.active_count()
    with ExitStack() as screens:
        for _ in range(10):
            screens.enter_context(screen(site, table.game.id))
        assert threads() - {"live-reader_1"} == {"live-listener", "live-reader_0"}
        assert threading.active_count() <= before + 3
    eventually(lambda: "live-listener" not in threads())


@pytest.mark.parametrize("failure", [OperationalError, ZeroDivisionError])
def test_a_game_that_cannot_be_read_gets_a_refusal_and_later_a_stream(
    site, table, monkeypatch, failure
):
    with monkeypatch.context() as broken:
        broken.setattr(storage, "load", Mock(side_effect=failure))
        assert ask(site, table.game.id).status_code == 503
    with screen(site, table.game.id, seen="") as watcher:
        assert watcher.next_frame().mark == "1.0"


def test_a_screen_that_stops_reading_is_kept_no_backlog(table):
    """Uvicorn's `send` waits while a socket is full, as this one does."""
    sent, reading = [], threading.Event()

    async def send(message):
        sent.append(message.get("body", b""))
        await asyncio.to_thread(reading.wait, 30)

    async def receive():
        await asyncio.to_thread(eventually, lambda: any(b"id: " in body for body in sent))
        return {"type": "http.disconnect"}

    serving = stream.serve(scope_of(table.game.id), receive, send)
    threading.Thread(target=asyncio.run, args=[serving], daemon=True).start()
    eventually(lambda: sent)
    for _ in range(20):
        table.pass_turn()
    reading.set()
    eventually(lambda: not hub.screens)

    (frame,) = [body for body in sent if body not in (b"", stream.HEARTBEAT)]
    assert frame.startswith(b"id: 21.0\n")
    assert b'id="wheel"' in frame


def test_screens_that_stop_reading_hold_up_no_other(table):
    game_id, begun, moved = table.game.id, [], []

    def follow(reads, done):
        async def send(message):
            if message.get("body", b"").startswith(b"id: 2."):
                moved.append(reads)
                if not reads:
                    await done.wait()
            elif message["type"] == "http.response.start":
                begun.append(reads)

        async def receive():
            await done.wait()
            return {"type": "http.disconnect"}

        return stream.serve(scope_of(game_id), receive, send)

    async def room():
        done = asyncio.Event()
        screens = asyncio.gather(*(follow(n % 2 == 0, done) for n in range(20)))
        await asyncio.to_thread(eventually, lambda: len(begun) == 20)
        await asyncio.to_thread(table.pass_turn)
        await asyncio.to_thread(eventually, lambda: len(moved) == 20)
        done.set()
        await screens

    asyncio.run(room())
    assert moved.count(True) == 10


def test_by_default_a_room_of_2000_follows_and_a_move_is_worked_out_once_for_all(table):
    game_id, heard, moves = table.game.id, [], []

    async def send(message):
        if body := message.get("body"):
            (heard if body == stream.HEARTBEAT else moves).append(body)

    async def receive():
        await done.wait()
        return {"type": "http.disconnect"}

    async def room():
        screens = asyncio.gather(
            *(stream.serve(scope_of(game_id), receive, send) for _ in range(2000))
        )
        await asyncio.to_thread(eventually, lambda: len(heard) >= 2000 and len(moves) == 2000)
        done.set()
        await screens

    done = asyncio.Event()
    threading.Thread(target=asyncio.run, args=[room()], daemon=True).start()
    eventually(lambda: len(heard) >= 2000)
    with patch.object(Snapshot, "_differences", Mock(return_value=["<p></p>"])) as differences:
        table.pass_turn()
        eventually(lambda: len(moves) == 2000)
    assert differences.call_count == 1
    assert all(body.startswith(b"id: 2.0\n") for body in moves)
