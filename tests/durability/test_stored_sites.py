"""Whatever a past release stored, this one upgrades and plays to the end."""

import re

import pytest

from games.rules import Phase
from tests.durability.contestant import play_to_the_end, play_until
from tests.durability.stored import BROWSER_COOKIE, FOLDER, LIST_TITLE, unpack
from tests.servers import ON_POSTGRESQL
from tests.site.moving import move_to_postgresql
from tests.site.visitor import PASSWORD, Visitor

DUMPS = sorted(FOLDER.glob("*.sql"))
STALE = "Was a migration rewritten? Before a release, run python -m tests.durability.store_site"


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_every_game_of_a_stored_site_is_played_to_its_end(dump, new_server):
    server = new_server(database_url="")
    games = unpack(dump, server)
    if ON_POSTGRESQL:
        server.start().stop()
        server = move_to_postgresql(server, new_server())

    with server, Visitor(server) as player:
        player.cookies.set(*BROWSER_COOKIE.split("="))
        assert player.get("/").is_success, STALE
        for stored in games:
            finish(player, stored)
            if stored.get("title") == LIST_TITLE:
                check_the_list_and_its_room(player, stored)

        assert "Owls" in player.get("/leaderboard/").text
        admin = player.submit(
            "/admin/login/?next=/admin/", username="quizmaster", password=PASSWORD
        )
        assert "Backstage" in admin.text


def finish(player, stored):
    game = f"/games/{stored['id']}/"
    player.get(game).raise_for_status()
    state = player.state(game)
    clock_ran_out = stored["phase"] == "bonus_solve" and state["over"]
    if stored["phase"] in ("toss_up", "toss_up_answer") and '"off"' not in stored["rules"]:
        assert state["round_kind"] == "toss_up"  # Its clock has run on.
    else:
        assert state["version"] == stored["version"] + clock_ran_out
        assert state["turn"] == stored["turn"]
    assert state["over"] == (clock_ran_out or stored["phase"] in ("won", "quit"))

    if stored["phase"] in ("turn", "round_over") and stored["version"] > 1:
        player.move(game, "undo", state["version"]).raise_for_status()
    if stored["mode"] == "spinner" and not state["over"]:  # It has no last round.
        later = play_until(lambda now: now["version"] > state["version"] + 4, player, game)
        player.move(game, "next", later["version"]).raise_for_status()
        player.move(game, "quit", later["version"] + 1).raise_for_status()
    play_to_the_end(player, game)
    player.get(game).raise_for_status()


def check_the_list_and_its_room(player, stored):
    guests = player.get(f"/games/{stored['id']}/room.json").json()["guests"]
    assert [(guest["name"], guest["seat"], guest["stars"]) for guest in guests] == [
        ("Lark", 0, 0),
        ("Wren", 0, 0),
        ("Mole", 1, 0),
        ("Heron", None, 100),
    ]
    editor = player.get(re.search(r"/lists/edit/\w+/", player.get("/").text)[0]).text
    assert editor.index("PRACTICE MAKES") < editor.index("Said to a latecomer")


def test_the_stored_sites_have_a_game_in_every_phase(new_server):
    games = [game for dump in DUMPS for game in unpack(dump, new_server(database_url=""))]
    assert {game["phase"] for game in games} == set(Phase)
    assert LIST_TITLE in {game.get("title") for game in games}
