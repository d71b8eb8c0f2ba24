"""The code on the stage, a game's name, and going on to the next class."""

import pytest

from games.models import Game, Room
from tests.games.rooms.party import Party, browser
from tests.games.rooms.test_time import start
from tests.games.rules.table import PHRASE
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def test_the_code_is_on_the_table_and_the_desk_alone_until_the_room_is_locked():
    party = Party.hosted()
    others = [party.seat(0), party.join("Fan"), browser("watcher")]
    code, own = party.code, [party.url, party.desk, f"{party.url}phones/code/"]
    for paused in ("pause", "resume"):
        party.move(party.table, paused)
        assert all(code in party.table.get(url).text for url in own)
        for path in ("", "news", "news?wait=0", "state.json", "phones/code/"):
            assert not any(code in each.get(party.url + path).text for each in others)
    party.arrange("lock", on="1")
    assert not any(code in party.table.get(url).text for url in own)


def test_the_lobby_names_a_game_and_the_same_people_keep_the_name():
    party = start()
    party.join("Ann")
    assert party.arrange("name", lesson="  Period\t2\0").status_code == 303
    assert "Period 2" in party.table.get(f"{party.url}phones/").text
    assert party.arrange("name", lesson="x" * 500).status_code == 422
    party.move(party.table, "quit")
    party.go_to(party.table.post(f"{party.url}again/").url)
    assert (party.game.lesson, party.guests) == ("Period 2", {"Ann": None})


def test_the_next_class_gets_the_same_game_in_a_new_room_and_goes_straight_to_its_lobby():
    party = start(rules="show", turn_clock="30", teams="on")
    ann = party.join("Ann", 0)
    party.arrange("name", lesson="Period 2")
    party.arrange("make-up-names", on="1")
    party.move(party.table, "quit")
    last, code, last_url = party.game, party.code, party.url
    lobby, twice = (party.table.post(f"{last_url}next-class/").url for _ in range(2))
    assert (lobby, lobby.endswith("/phones/")) == (twice, True)
    assert 'id="room-code"' in party.table.get(lobby).text

    party.go_to(lobby.removesuffix("phones/"))
    game = party.game
    assert (game.state.rules, game.bank_id, game.teams) == (last.state.rules, last.bank_id, True)
    assert (party.guests, game.lesson, party.code == code) == ({}, "", False)
    assert Room.objects.get(game=game.id).made_up_names
    assert last.desk_key not in Game.objects.values_list("desk_key", flat=True)
    assert "next" not in ann.get(f"{last_url}role").json()


def test_without_javascript_a_phones_one_field_solves_on_its_turn_and_otherwise_locks_in():
    party = Party()
    for phone, route in ((party.seat(1), "lock-in/"), (party.seat(0), "moves/")):
        [field] = soup(phone.get(party.url)).select("[name=answer]")
        form = field.find_parent("form")
        assert form["action"] == party.url + route
        sent = {each["name"]: each.get("value") for each in form.select("input")}
        assert phone.post(form["action"], sent | {"answer": PHRASE}).status_code == 303
    assert party.game.state.round.solver == 0
