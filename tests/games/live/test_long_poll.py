"""`news` with `wait`, for screens that no stream reaches."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from games import models
from games.live import limits, stream
from games.live.hub import hub
from games.rules import QUICKFIRE, toss_up
from tests.games.live.proxy import buffering_proxy
from tests.games.live.screens import Event, ask, eventually
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    monkeypatch.setattr(stream, "BETWEEN_POLLS_SECONDS", 0.3)


def poll(server, game_id, seen, wait=20):
    return ask(server, game_id, "news", params={"seen": seen, "wait": wait})


def test_through_a_proxy_that_holds_replies_back_each_tile_answers_a_waiting_poll(
    site, monkeypatch
):
    for name, seconds in {"TILE": 0.3, "SHORTEST": 0}.items():
        monkeypatch.setattr(toss_up, f"{name}_SECONDS", seconds)
    table = SavedTable.of(Table("LEMONADE", rules=QUICKFIRE))
    with buffering_proxy(site) as proxy, ThreadPoolExecutor() as phone:
        first = phone.submit(poll, proxy, table.game.id, "1.0")
        eventually(lambda: hub.polls and hub.channels[table.game.id].newest)
        assert not first.done()
        table.wait(time.time()).next()
        replies = [first.result()]
        for _ in range(3):
            replies.append(poll(proxy, table.game.id, replies[-1].headers["Mark"]))
    assert {(each.status_code, each.headers["Retry-After"]) for each in replies} == {(200, "0")}
    assert len({each.headers["Mark"] for each in replies}) == len(proxy.asked) == 4
    for reply in replies[1:]:
        assert Event("", reply.text).page.select(".tile.letter")
        assert "scoreboard" not in Event("", reply.text).parts


def test_a_poll_that_is_behind_is_answered_at_once_with_the_whole_stage(site, table):
    table.pass_turn().pass_turn()
    reply = poll(site, table.game.id, "1.0")
    assert reply.headers["Mark"] == "3.0"
    assert {"board", "wheel", "standing"} <= Event("", reply.text).parts
    assert "no-store" in reply.headers["Cache-Control"]


def test_no_poll_is_held_longer_than_the_limit(site, table, monkeypatch):
    monkeypatch.setattr(stream, "LONGEST_HOLD_SECONDS", 0.05)
    reply = poll(site, table.game.id, "1.0", wait=9999)
    assert (reply.status_code, reply.headers["Retry-After"]) == (204, "0")


@pytest.mark.parametrize("wait", ["0", "", "soon", "-1", "２"])
def test_a_poll_that_names_no_seconds_is_not_held(site, table, wait):
    reply = poll(site, table.game.id, "1.0", wait)
    assert (reply.status_code, "Retry-After" in reply.headers) == (204, False)


def test_150_polls_are_held_and_the_next_is_answered_at_once_until_one_hangs_up(site, table):
    address = urlsplit(site.url)
    request = (
        f"GET /games/{table.game.id}/news?seen=1.0&wait=20 HTTP/1.1\r\nHost: localhost\r\n\r\n"
    )
    with ExitStack() as stack:
        held = [
            stack.enter_context(socket.create_connection((address.hostname, address.port), 30))
            for _ in range(150)
        ]
        for line in held:
            line.sendall(request.encode())
        eventually(lambda: hub.polls == 150)
        surplus = poll(site, table.game.id, "1.0")
        assert (surplus.status_code, "Retry-After" in surplus.headers) == (204, False)

        held.pop().close()
        eventually(limits.may_hold_a_poll)
        table.pass_turn()
        assert all(b"mark: 2.0" in line.recv(4096) for line in held)


def test_a_held_poll_hears_that_its_game_is_gone(site, table):
    with ThreadPoolExecutor() as phone:
        held = phone.submit(poll, site, table.game.id, "1.0")
        eventually(lambda: hub.polls)
        models.Game.objects.all().delete()
        assert held.result().status_code == 404


def test_a_poll_for_a_finished_game_is_not_held_or_asked_back(site, table):
    table.play("quit")
    reply = poll(site, table.game.id, "2.0")
    assert (reply.status_code, "Retry-After" in reply.headers) == (204, False)
