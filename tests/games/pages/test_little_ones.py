import re

import pytest
from django.test import Client

from games.models import LeaderboardEntry
from games.play import storage
from games.rules.state import Deeds
from games.stage.praise import praise
from puzzles.builtin import add_builtin_banks
from puzzles.models import Bank
from tests.games.lists.teacher import Teacher
from tests.games.pages.conftest import Screen
from tests.games.rules.table import Table
from tests.games.rules.test_little_ones import after_a_lap, children
from tests.games.saved_table import new_bank
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db
UNKIND = re.compile(r"\blos[et]|wrong|sorry|\$|dollar|money|bankrupt|\bbuy|\bbank(ed)?\b", re.I)


def started(client, **fields):
    reply = client.post("/", {"rules": "little_ones", **fields})
    return Screen(client, reply.url.split("/")[2])


def peek(screen, client=None):
    return (client or screen.client).post(f"{screen.url}peek/", headers={"HX-Request": "true"})


def test_the_kids_bank_is_its_default(client):
    add_builtin_banks()
    game = started(client)
    assert (game.saved.bank_name, game.state["rules"]) == ("Kids", "little_ones")
    assert game.state["hint"]
    food = Bank.objects.get(name__startswith="Food")
    assert started(client, bank=food.pk).saved.bank_id == food.pk


def test_a_lists_money_wheel_and_toss_ups_do_not_apply():
    teacher = Teacher()
    saved = teacher.saved
    saved.settings |= {"own_wheel": "on", "currency": "euros", "minimum": "1000"}
    saved.rows = [row | {"toss_up": "on"} for row in saved.rows]
    saved.save()
    teacher.open("game/").press(rules="little_ones")
    state = storage.load(teacher.start().id).state
    assert (state.rules.currency, state.rules.puzzles_needed, state.phase) == ("points", 5, "turn")
    assert max(wedge.dollars for wedge in state.round.wheel) == 5


def test_no_page_of_a_whole_game_is_unkind_and_the_game_is_not_listed(client):
    new_bank(["BABY RABBIT", "BIG RABBIT", "OLD RABBIT"])
    game, said = started(client, rounds="2"), []

    def read(page):
        for part in page.select("template#texts, #ask-give-up"):
            part.decompose()
        said.append(page.get_text(" "))

    for _round in range(2):
        for letter in "BZT":
            for action in ("spin", "call"):
                assert game.move(action, letter=letter).status_code == 200
                read(game.page())
                said.append(game.state["status"])
        for action in ("help", "solve", "wrong", "right", "next"):
            assert game.move(action, answer="a rude word").status_code == 200
            read(game.page())
    read(soup(client.get(f"{game.url}record/")))
    read(soup(client.get(f"/how-to-play/?back={game.url}")))
    assert game.state["over"]
    assert not LeaderboardEntry.objects.exists()
    assert UNKIND.findall(" ".join(said)) == []
    assert "rude" not in " ".join(said).lower()
    assert "Good thinking, Player 1! Not yet." in " ".join(said)
    assert len(game.page().select(".praise li p b")) == 3


def test_the_word_is_in_no_page_until_the_table_peeks(show):
    game = show(after_a_lap())
    for reply in (game.client.get(f"{game.url}?open=solve"), game.move("wrong")):
        assert b"rabbit" not in reply.content.lower()
    version = game.saved.version
    assert (peek(game).text, game.saved.version) == ("baby rabbit", version)
    assert soup(game.client.post(f"{game.url}peek/")).select_one("#peeked").text == "baby rabbit"


def test_only_the_table_of_little_ones_rules_or_peeks(show):
    game, watcher = show(after_a_lap()), Client()
    assert not soup(watcher.get(game.url)).select("#spoken")
    assert Screen(watcher, game.id).move("right").status_code == 403
    assert game.move("set_total", seat=0, amount=99).status_code == 422
    closed = show(after_a_lap(), bank=new_bank(1, open_to_hosts=False))
    classic = show(Table())
    refused = [peek(game, watcher), peek(closed), peek(classic), peek(show(children()))]
    assert [reply.status_code for reply in refused] == [403, 403, 403, 422]


def test_a_podium_shows_all_the_points_so_far(show):
    game = show(after_a_lap(totals=[10, 0, 0]))
    assert [each.text for each in game.page().select(".totals .total b")] == ["18", "4", "1"]
    game.move("right")
    assert [each.text for each in game.page().select(".totals .total b")] == ["23", "4", "1"]


def test_each_child_is_praised_for_something_true_and_if_possible_their_own():
    deeds = [Deeds(1, 4, 0, 3), Deeds(2, 1, 0, 3), Deeds(0, 2, 1, 3), Deeds(0, 0, 0, 2), Deeds()]
    assert praise(deeds) == [
        ("Word wizard", "You solved 1 puzzle!"),
        ("Letter finder", "You found 1 letter!"),
        ("Super spinner", "You spun a 5!"),
        ("Brave explorer", "You had a go!"),
        ("Good friend", "Thank you for playing!"),
    ]
