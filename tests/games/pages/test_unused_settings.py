"""A setting on the start page works, or says why not beside its field."""

import pytest
from django.test import Client

from games.models import Game
from puzzles.models import Bank
from tests.games.pages.test_start import NAMES, bank, refusal, start  # noqa: F401
from tests.games.saved_table import new_bank
from tests.puzzles.pages import soup

START, SOLO = {"start": "page"}, {"solo": "page"}
SIX_TEAMS = {"players": "6"} | {f"player{seat}": f"Team {seat}" for seat in range(1, 7)}

UNUSED = [
    (START | {"rules": "show", "wedges": "6"}, {"wedges"}),
    (START | {"wheel": "2", "wedges": "6"}, {"wedges"}),
    (START | {"player4": "Bats", "seat5": "hard"}, {"player4", "seat5"}),
    (START | NAMES | {"players": "2"}, {"player3"}),
    (START | {"player2": "\u3164"}, {"player2"}),
    (SOLO | SIX_TEAMS, set(SIX_TEAMS) - {"player1"}),
    (SOLO | {"hosted": "on"}, {"hosted"}),
    (SOLO | {"seat1": "easy"}, {"seat1"}),
]


def notes(page):
    return {note["id"][len("id_") : -len("_error")] for note in page.select(".errorlist[id]")}


def press(page, label):
    [button] = [each for each in page.select("#start button, [form=start]") if label in each.text]
    return {button["name"]: button["value"]}


def test_the_pages_buttons_tell_its_submissions_from_a_scripts(client):
    page = soup(client.get("/"))
    assert (press(page, "Start game"), press(page, "Play solo")) == (START, SOLO)


@pytest.mark.parametrize(("fields", "unused"), UNUSED)
def test_the_page_says_beside_a_setting_that_it_would_have_no_effect(client, fields, unused):
    assert notes(refusal(client, **fields)) == unused


@pytest.mark.parametrize(("fields", "unused"), UNUSED)
def test_a_script_still_starts_its_game_with_those_settings(client, fields, unused):
    scripted = {name: "1" if value == "page" else value for name, value in fields.items()}
    assert not start(client, **scripted).state["over"]


@pytest.mark.parametrize(("fields", "unused"), UNUSED)
def test_a_second_press_plays_without_them_and_they_are_not_remembered(client, fields, unused):
    warned = refusal(client, **fields).select_one("[name=warned]")["value"]
    game = start(client, **fields, warned=warned)
    assert not unused & set(Game.objects.get(pk=game.id).setup)


def test_a_warning_covers_only_what_it_was_about(client):
    warned = refusal(client, **START, player4="Bats").select_one("[name=warned]")["value"]
    assert "wedges" in notes(refusal(client, **START, wheel=1, wedges=6, warned=warned))
    assert notes(refusal(client, **SOLO, player4="Bats", warned=warned)) == {"player4"}


def test_a_refused_solo_game_keeps_what_was_typed(client):
    page = refusal(client, **SOLO, **SIX_TEAMS)
    assert [box["value"] for box in page.select(".seat > input")] == [f"Team {n}" for n in "123456"]
    assert page.select_one("#id_players [selected]").text == "6 players"
    assert page.select_one("#id_seat2 [selected]").text == "Person"


@pytest.mark.parametrize(
    "fields",
    [
        START | SIX_TEAMS,
        START | {"wedges": "6"},
        START | {"rules": "show", "wheel": "random", "wedges": "6"},
        START | {"rules": "show", "wedges": "24", "player4": " "},
        SOLO | {"player1": "Owls", "player2": "Robo", "seat2": "hard", "players": "3"},
    ],
)
def test_settings_that_all_work_start_at_the_first_press(client, fields):
    assert not start(client, **fields).state["over"]


def test_a_mistyped_price_reaches_the_server_and_comes_back_with_its_reason(client):
    page = refusal(client, **START, vowel_price="50-")
    box = page.select_one("#id_vowel_price")
    # A browser sends a number input's text as empty if it is no number.
    assert (box["type"], box["value"], notes(page)) == ("text", "50-", {"vowel_price"})


def test_nothing_that_hides_or_reverses_a_name_reaches_the_game(client):
    state = start(client, player1="\u3164", player2="Fo\u202exes", player3="Ot\u3164ters").state
    assert [player["name"] for player in state["players"]] == ["Player 1", "Foxes", "Ot ters"]


@pytest.mark.parametrize("choice", [START | {"players": "2"}, SOLO], ids=["two players", "solo"])
def test_what_the_page_filled_in_itself_is_not_objected_to(client, choice):
    start(client, **NAMES)
    names = {
        box["name"]: box.get("value", "") for box in soup(client.get("/")).select(".seat > input")
    }
    assert NAMES.items() <= names.items()
    retyped = client.post("/", names | choice | {"player3": "Bats"})
    assert notes(soup(retyped)) == {"player3"}
    assert start(client, **names | choice).state["players"][0]["name"] == "Owls"


def test_the_language_switch_keeps_what_was_typed_and_starts_no_game(client):
    button = soup(client.get("/")).select_one(".languages [lang=es]")
    assert button["form"] == "start"
    page = soup(client.post("/", NAMES | {"players": "4", button["name"]: button["value"]}))
    assert (page.html["lang"], page.select_one("#id_player2")["value"]) == ("es", "Foxes")
    assert page.select_one("#id_players [selected]")["value"] == "4"
    assert soup(client.get("/")).html["lang"] == "es"
    assert not Game.objects.exists()


def test_the_language_switch_changes_the_bank_only_if_none_was_chosen(bank):  # noqa: F811
    chosen, spanish = new_bank(5, name="Zoo"), new_bank(5, name="Zumos")
    Bank.objects.filter(pk=spanish.pk).update(language="es")
    for sent, offered in ((bank, "Zumos"), (chosen, "Zoo")):
        page = soup(Client().post("/", {"bank": sent.pk, "language": "es"}))
        assert page.select_one("#id_bank [selected]").text == offered
