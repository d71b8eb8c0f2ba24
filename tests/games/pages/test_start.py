from dataclasses import replace

import pytest
from django.test import Client

from games import models
from games.rules import CLASSIC, SHOW
from games.rules.rulebook import Pay
from puzzles.models import Bank
from tests.games.pages.conftest import Screen
from tests.games.saved_table import new_bank, new_list
from tests.puzzles.pages import soup

NAMES = {"player1": "Owls", "player2": "Foxes", "player3": "Otters"}


@pytest.fixture(autouse=True)
def bank(db):
    return new_bank(12)


def start(client, **fields):
    reply = client.post("/", fields)
    assert reply.status_code == 303, soup(reply).select(".errorlist")
    return Screen(client, reply.url.split("/")[2])


def refusal(client, **fields):
    reply = client.post("/", fields)
    assert (reply.status_code, models.Game.objects.count()) == (422, 0)
    return soup(reply)


def test_one_press_starts_a_classic_game_for_three(client):
    state = start(client).saved.state
    assert [player.name for player in state.players] == ["Player 1", "Player 2", "Player 3"]
    assert (state.rules, state.casual) == (CLASSIC, False)


def test_the_usual_numbers_may_be_spelled_out(client):
    state = start(client, players="3", rounds="4", wedges="24").saved.state
    assert (len(state.players), state.rules, state.casual) == (3, CLASSIC, False)


@pytest.mark.parametrize("name", ["Zoë", "李", "O'Neil", "<b>x</b>", "=1+1", "🦉", "{{ 7 }}"])
def test_a_name_shows_as_typed(client, name):
    page = start(client, player1=name).page()
    assert page.select_one(".podium bdi").text == name
    assert f"{name}: spin or solve." in page.select_one("#status").text
    assert soup(client.get("/")).select_one(".unfinished bdi").text == name


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("x" * 500, "at most 20 characters; this one has 500"),
        ("a\0b", "Null characters"),
        ("OWLS", "Two players cannot both be called OWLS"),
        ("Big Badger", "does not allow a word"),
    ],
)
def test_a_bad_name_gets_a_message_and_the_form_keeps_its_values(client, name, says):
    models.BlockedWord.objects.create(word="badger")
    page = refusal(client, **NAMES | {"player2": name, "rules": "show"})
    assert says in page.select_one(".seat-1 .errorlist").text
    assert page.select_one("#id_player3")["value"] == "Otters"
    assert page.select_one("[name=rules][checked]")["value"] == "show"


def test_each_house_rule_reaches_the_game(client):
    chosen = {"rounds": 2, "vowel_price": 0, "wheel": "random", "wedges": 8, "pay": "once"}
    state = start(client, rules="show", players=6, clock="off", **chosen).saved.state
    assert state.rules == replace(
        SHOW, rounds=2, vowel_price=0, wheels=(), random_wedges=8, pay=Pay.ONCE, bonus_seconds=None
    )
    assert (len(state.players), len(state.round.wheel), state.casual) == (6, 8, True)


def test_a_house_rule_that_changes_nothing_does_not_make_a_game_casual(client):
    assert not start(client, rules="show", vowel_price=250, wedges=8).saved.state.casual


def test_the_page_remembers_the_last_table(client):
    assert not soup(client.get("/")).select_one("#more-options").has_attr("open")
    start(client, **NAMES, rounds=2, seat3="hard")
    page = soup(client.get("/"))
    assert page.select_one("#id_player2")["value"] == "Foxes"
    assert page.select_one("#id_seat3 [selected]")["value"] == "hard"
    assert page.select_one("#id_rounds [selected]").text == "2"
    assert page.select_one("#more-options").has_attr("open")


def test_a_bank_that_is_too_small_is_refused_with_both_numbers(client):
    page = refusal(client, bank=new_bank(3, name="Short").pk)
    assert "needs 5 puzzles and that bank has 3" in page.select_one(".errorlist").text


def test_a_bank_that_is_switched_off_cannot_be_chosen(client):
    bank = new_bank(9, "Off", is_active=False)
    assert "no longer offered" in refusal(client, bank=bank.pk).text


def test_with_no_bank_at_all_the_page_says_so(client):
    Bank.objects.all().delete()
    assert "There is no puzzle bank yet" in refusal(client).text


def test_a_short_list_gets_an_offer_of_fewer_rounds_for_that_game_only(client):
    new_list(3, copy_key="secret")
    page = soup(client.get("/?list=secret"))
    assert "enough for 2 rounds and the bonus round" in page.select_one(".offer").text
    assert page.select_one("#id_rounds [selected]").text == "2"
    assert start(client, list="secret", rounds=2).saved.pasted
    assert soup(client.get("/")).select_one("#id_rounds [selected]").text == "4"


def test_a_bank_that_is_kept_off_desks_cannot_be_hosted(client):
    bank = new_bank(9, "Ranked", open_to_hosts=False)
    assert "kept off hosts' desks" in refusal(client, bank=bank.pk, hosted="on").text


def test_play_solo_seats_two_computers(client):
    state = start(client, **NAMES, seat3="hard", players=5, solo=1).saved.state
    seated = [(player.name, player.computer) for player in state.players]
    assert seated == [("Owls", None), ("Bolt", "normal"), ("Otters", "hard")]


def test_one_seat_must_be_a_persons(client):
    assert "must be a person" in refusal(client, seat1="easy", seat2="easy", seat3="hard").text


def test_computers_say_at_the_start_that_they_lack_a_language(client):
    bank = new_bank(9, "Polish", language="pl")
    assert "no Polish word list" in refusal(client, bank=bank.pk, solo=1).text


def test_only_this_browsers_unfinished_games_are_offered(client):
    start(Client())
    start(client).move("quit")
    unfinished = start(client)
    links = soup(client.get("/")).select(".unfinished a")
    assert [link["href"] for link in links] == [unfinished.url]


def test_play_again_seats_the_same_table_once_and_only_for_its_own_screen(client):
    first = start(client, **NAMES, rules="show")
    first.move("quit")
    assert Client().post(f"{first.url}again/").status_code == 403
    urls = {client.post(f"{first.url}again/").url for _ in range(2)}
    [again] = [Screen(client, url.split("/")[2]).saved.state for url in urls]
    assert ([player.name for player in again.players], again.rules) == ([*NAMES.values()], SHOW)


def test_one_address_may_start_only_so_many_games_an_hour(client, settings):
    settings.WOF_GAMES_AN_HOUR = 2
    assert [client.post("/").status_code for _ in range(3)] == [303, 303, 429]
    assert client.post("/", REMOTE_ADDR="192.0.2.7").status_code == 303


def test_play_again_makes_the_end_of_the_game_before_final(client):
    first = start(client, hosted="on")
    first.move("quit")
    assert first.saved.can_undo
    client.post(f"{first.url}again/")
    assert first.move("undo").status_code == 422
    assert first.state["over"]


def test_play_again_says_plainly_that_its_list_was_deleted(client):
    pasted = new_list(9, copy_key="secret")
    first = start(client, list="secret")
    first.move("quit")
    pasted.delete()
    reply = client.post(f"{first.url}again/")
    assert (reply.status_code, models.Game.objects.count()) == (410, 1)
    assert "list has been deleted" in soup(reply).select_one(".lead").text
    assert first.saved.can_undo


def test_three_names_and_start_game_come_first_and_the_number_of_players_is_in_sight(client):
    page = soup(client.get("/"))
    names = [each["name"] for each in page.select("main :is(input.field, select, button)[name]")]
    assert {name.rstrip("123456") for name in names[: names.index("start")]} == {
        "players",
        "player",
        "seat",
        "team_clock",  # hidden until the game is in teams
    }
    assert not page.select("details #id_players")


def test_play_with_phones_starts_the_game_at_its_join_code(client):
    page = soup(client.post("/", {"phones": "1", **NAMES}, follow=True))
    assert page.select(".qr")


def test_a_game_in_teams_starts_at_its_join_code_unless_a_script_starts_it(client):
    assert client.post("/", {"occasion": "phones", "teams": "on"}).url.endswith("/phones/")
    assert not client.post("/", {"start": "page"}).url.endswith("/phones/")
    assert not client.post("/", {"teams": "on"}).url.endswith("/phones/")


def test_only_the_start_page_links_the_admin(client):
    assert not soup(client.get("/")).select('header [href="/admin/"]')
    pages = ("/", "/join/", "/how-to-play/", "/leaderboard/")
    assert [url for url in pages if soup(client.get(url)).select('[href="/admin/"]')] == ["/"]
