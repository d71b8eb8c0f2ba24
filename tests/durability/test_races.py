"""Requests that arrive at the same moment, at different processes."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle, islice
from threading import Barrier

import pytest

from tests.durability.audit import audit
from tests.durability.contestant import reach_the_bonus_answer, sensible_move
from tests.games.live.screens import id_of, screen
from tests.site.visitor import Visitor

COPIES = 8
SEATS = 6
ONE_PLAYED = [200] + [409] * (COPIES - 1)
pytestmark = pytest.mark.matrix(sample=1)
STOP_THE_CLOCKS = "from games.models import Round; Round.objects.update(deadline=0)"


@pytest.fixture(params=["two workers", "two servers"])
def servers(request, new_server):
    if request.param == "two workers":
        return [new_server(workers=2).start()]
    first = new_server().start()
    return [first, new_server(beside=first).start()]


@pytest.fixture
def player(servers):
    with Visitor(servers[0]) as visitor:
        yield visitor


@pytest.fixture
def at_once(servers):
    """Calls `send(url, number)` on eight threads, with each server's URL in turn."""
    urls = list(islice(cycle(server.url for server in servers), COPIES))

    def send_all(send):
        start = Barrier(COPIES)
        return list(pool.map(lambda url: send(url, start.wait()), urls))

    with ThreadPoolExecutor(COPIES) as pool:
        yield send_all


def statuses(replies):
    return sorted(reply.status_code for reply in replies)


@pytest.mark.long
def test_eight_copies_of_each_move_of_a_game_apply_once(servers, player, at_once):
    def send_copies(move):
        return at_once(lambda url, _: player.move(url + game, **move))

    game = player.start_game()
    while not (state := player.state(game))["over"]:
        replies = send_copies({"version": state["version"], **sensible_move(state)})
        assert statuses(replies) == ONE_PLAYED
        assert player.state(game)["version"] == state["version"] + 1
    assert len(audit(servers[0])["leaderboardentry"]) == 1


def test_eight_clicks_on_start_game_start_one(servers, player, at_once):
    action, form = player.fill("/")
    replies = at_once(lambda url, _: player.post(url + action, data=form).raise_for_status())
    assert len({reply.url.path for reply in replies}) == 1
    assert len(audit(servers[0])["game"]) == 1


def test_a_game_that_ends_in_several_ways_at_once_is_listed_once(servers, player, at_once):
    game, state = reach_the_bonus_answer(player)
    endings = ["pass", "solve"] * (COPIES // 2)

    replies = at_once(
        lambda url, n: player.move(url + game, endings[n], state["version"], answer="no")
    )

    assert statuses(replies) == ONE_PLAYED
    assert len(audit(servers[0])["leaderboardentry"]) == 1


def test_eight_screens_that_find_the_clock_run_out_end_the_game_once(servers, player, at_once):
    game, before = reach_the_bonus_answer(player, rules="show")
    servers[0].wof("shell", "-c", STOP_THE_CLOCKS)

    seen = at_once(lambda url, _: player.state(url + game))

    assert {(state["over"], state["version"]) for state in seen} == {(True, before["version"] + 1)}
    assert len(audit(servers[0])["leaderboardentry"]) == 1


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
