"""Toss-ups on two workers: buzzes at once, due changes, and `kill -9`."""

from contextlib import ExitStack

from tests.durability.audit import audit
from tests.durability.test_races import (  # noqa: F401
    ONE_PLAYED,
    STOP_THE_CLOCKS,
    at_once,
    player,
    servers,
    statuses,
)
from tests.games.live.screens import id_of, screen
from tests.site.visitor import Visitor

# ruff: noqa: F811

SEATS = 6


def test_of_buzzes_at_once_one_wins_and_the_others_are_told_who(servers, player, at_once):
    game = player.start_game(rules="quickfire", pace="off", players=SEATS)
    for _ in range(5):
        player.move(game, "next", player.state(game)["version"])
        begun = player.state(game)["version"]
        replies = at_once(
            lambda url, n, v=begun: player.move(url + game, "buzz", v, seat=n % SEATS)
        )
        state = player.state(game)
        assert (statuses(replies), state["version"]) == (ONE_PLAYED, begun + 1)
        told = f"Player {state['turn'] + 1} buzzed first."
        assert all(told in reply.text for reply in replies if reply.status_code == 409)
        player.move(game, "skip", state["version"])
    assert sum(move["action"] == "buzz" for move in audit(servers[0])["move"]) == 5


def test_each_due_change_is_applied_once(servers, player, at_once):
    game = player.start_game(rules="quickfire", pace="slow")
    player.move(game, "next", 1)
    player.move(game, "buzz", 2, seat=1)
    servers[0].wof("shell", "-c", STOP_THE_CLOCKS)

    seen = at_once(lambda url, _: player.state(url + game))

    # The answer was late, and then the tiles ran out.
    assert {(state["phase"], state["version"]) for state in seen} == {("round_over", 5)}

    solo = player.start_game(rules="classic", pace="", seat1="easy", seat2="easy")
    with ExitStack() as open_screens:
        screens = [open_screens.enter_context(screen(each, id_of(solo))) for each in servers * 2]
        for watching in screens:
            while int(watching.next_frame().cue("version")) < 3:
                pass
    moves = [move for move in audit(servers[0])["move"] if move["game"] == id_of(solo)]
    assert [move["action"] for move in moves][:1] == ["spin"]
    assert all(move["by_computer"] for move in moves)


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
