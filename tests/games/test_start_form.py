"""The start page's form. Parts of it are cached, and must never be stale or another browser's."""

import pytest
from django.test import Client

from games.models import Game
from puzzles.models import Bank
from tests.games.saved_table import new_bank, new_list
from tests.puzzles.pages import soup


@pytest.fixture(autouse=True)
def bank(db):
    return new_bank(12, name="Birds")


def texts(client, selector, **headers):
    return [each.text.strip() for each in soup(client.get("/", headers=headers)).select(selector)]


def test_a_change_to_the_banks_shows_at_once(client, bank):
    assert texts(client, "#id_bank option") == ["Birds"]
    Bank.objects.filter(pk=bank.pk).update(name="Bees")
    new_bank(5, name="Trees")
    assert texts(client, "#id_bank option") == ["Bees", "Trees"]


def test_each_browser_gets_its_own_names_and_language(client):
    client.post("/", {"player1": "Owls"})
    assert soup(client.get("/")).select_one("#id_player1")["value"] == "Owls"
    assert "Owls" not in Client().get("/").text
    english, spanish = (texts(Client(), ".go", accept_language=code)[0] for code in ("en", "es"))
    assert english == "Start game" != spanish


def test_a_listed_game_follows_its_moves(client):
    url = client.post("/").url
    assert "Round 1" in texts(client, ".games a")[0]
    client.post(f"{url}moves/", {"version": 1, "action": "quit"})
    assert "Ended early" in texts(client, ".games a")[0]


def test_a_new_browser_costs_one_query(client, django_assert_num_queries):
    Client().get("/")
    with django_assert_num_queries(1):
        client.get("/")


def test_four_rounds_of_a_list_with_clues_are_four_though_that_is_classics_number(client):
    saved = new_list(9)
    saved.rows = [row | {"hint": "a clue"} for row in saved.rows]
    saved.save()
    client.post("/", {"list": saved.copy_key, "phones": "on", "rounds": "4"})
    rules = Game.objects.get().rules
    assert (rules["name"], rules["rounds"]) == ("everyone", 4)


def test_one_player_alone_may_have_the_name_of_a_seat_that_is_empty(client):
    assert client.post("/", {"rules": "solo", "player1": "Player 2"}).status_code == 303
    assert Game.objects.get().players.get().name == "Player 2"
