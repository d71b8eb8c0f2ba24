"""`kill -9`, which gives a server no chance to tidy up."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from random import Random

import httpx
import pytest

from tests.durability.audit import audit
from tests.durability.contestant import (
    KNOWN,
    play_to_the_end,
    play_until,
    reach_the_bonus_answer,
    sensible_move,
)
from tests.games.live.screens import id_of, screen
from tests.site.visitor import Visitor

TABLES = 6
KILLS = 4


class Table:
    """Plays game after game, and notes each move that the server said it had played."""

    def __init__(self, server):
        self.browser = Visitor(server)
        self.game = self.browser.start_game()
        self.answered = []

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while True:
                state = self.browser.state(self.game)
                if state["over"]:
                    self.game = self.browser.start_game()
                    continue
                move = sensible_move(state)
                reply = self.browser.move(self.game, version=state["version"], **move)
                assert reply.status_code == 200
                self.answered.append((self.game, state["version"], move["action"]))


@pytest.mark.long
def test_kills_at_random_moments_lose_no_answered_move_and_leave_no_half_move(new_server, some):
    luck = Random(9)
    server = new_server(workers=2).start()
    tables = [Table(server) for _ in range(TABLES)]

    def answered():
        return [move for table in tables for move in table.answered]

    for _ in some(range(KILLS), 2):
        enough = len(answered()) + luck.randrange(20, 80)
        with ThreadPoolExecutor(TABLES) as pool:
            playing = [pool.submit(table.play_until_cut_off) for table in tables]
            while len(answered()) < enough and not any(each.done() for each in playing):
                time.sleep(luck.uniform(0, 0.02))
            server.kill()
        assert [each.result() for each in playing] == [None] * TABLES
        assert len(answered()) >= enough
        server.start()

    moves = audit(server)["move"]
    kept = {(f"/games/{move['game']}/", move["version"], move["action"]) for move in moves}
    # A lost move would have been answered twice, once before the kill and once after.
    assert len({move[:2] for move in answered()}) == len(answered())
    assert set(answered()) <= kept
    for table in some(tables, 2):
        play_to_the_end(table.browser, table.game)
    for table in tables:
        table.browser.close()


def test_a_kill_after_each_write_of_the_last_move_leaves_no_trace_of_it(new_server):
    server = new_server(env={"DJANGO_SETTINGS_MODULE": "tests.durability.mortal"}).start()
    with Visitor(server) as player:
        game, before = reach_the_bonus_answer(player)
        for writes in count(1):
            player.cookies["die_after"] = str(writes)
            with suppress(httpx.TransportError):
                player.move(game, "pass", before["version"]).raise_for_status()
                break
            server.kill()
            server.start()
            assert player.state(game) == before
    assert writes > 3, "The game, its move and its entry are three writes at least."
    assert audit(server)["leaderboardentry"]


def test_the_same_wedge_waits_after_a_kill_between_a_spin_and_its_letter(new_server):
    with new_server(workers=2) as server, Visitor(server) as player:
        game = player.start_game()
        spun = play_until(lambda state: state["wedge"], player, game)

        server.kill()
        server.start()

        assert player.state(game) == spun
        assert player.move(game, "spin", spun["version"]).status_code == 422
        call = sensible_move(spun)
        player.move(game, version=spun["version"], **call).raise_for_status()
        called = player.state(game)
        paid = spun["wedge"] * called["board"].count(call["letter"])
        assert called["players"][spun["turn"]]["score"] == paid

        play_to_the_end(player, game)
        secrets = [game.split("/")[2], *player.cookies.values(), *KNOWN]
        assert not [secret for secret in secrets if secret in server.output]


def test_a_kill_during_a_toss_up_loses_no_answered_buzz_and_the_clock_runs_on(new_server):
    server = new_server(workers=2).start()
    with Visitor(server) as table:
        game = table.start_game(rules="quickfire", pace="slow")
        table.move(game, "next", 1)
        table.move(game, "next", 2)
        assert table.move(game, "buzz", 2, seat=2).status_code == 200
        before = table.state(game)
        server.kill()
        server.start()
        assert table.state(game) == before
        assert (before["phase"], before["active_seats"]) == ("toss_up_answer", [2])

        table.move(game, "pass", before["version"])
        server.kill()
        server.start()
        with screen(server, id_of(game), seen="0.0") as watching:
            tiles = [int(watching.next_frame().cue("tiles")) for _ in range(2)]
        assert before["toss_up"]["turned"] <= tiles[0] < tiles[1]
        assert table.move(game, "buzz", 2, seat=2).status_code == 422
    audit(server)
