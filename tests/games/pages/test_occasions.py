"""The start page's occasions, words and cards, sent as a browser without JavaScript sends them."""

from dataclasses import replace

import pytest
from django.test import Client

from games.models import Game, PuzzleList
from games.rules import CLASSIC, SHOW
from puzzles.models import Bank
from tests.games.lists.teacher import Teacher, game_on, submit
from tests.games.pages.conftest import Screen
from tests.games.pages.test_start import NAMES, bank, refusal, start  # noqa: F401
from tests.games.saved_table import new_bank
from tests.puzzles.pages import soup

START = {"start": "page"}
HINTED = "comet - it has a tail\norbit - a way round\nstar - a far-off sun"
TEAMS = {"occasion": "phones", "teams": "on", "phones_rules": "classic"}


def notes(page):
    return {note["id"][len("id_") : -len("_error")] for note in page.select(".errorlist[id]")}


def press_start(client, **changes):
    return submit(client, client.get("/"), "Start game", selector="#start", **changes)


@pytest.mark.parametrize(
    ("choices", "rules", "seated", "in_lobby"),
    [
        ({}, "classic", ["Owls", "Foxes", "Otters"], False),
        ({"rules": "everyone"}, "everyone", None, False),
        ({"occasion": "phones", "rules": "show"}, "everyone", None, True),
        (TEAMS, "classic", ["Owls", "Foxes", "Otters"], True),
        ({"occasion": "alone"}, "solo", ["Owls"], False),
        (
            {"occasion": "alone", "alone_rules": "classic"},
            "classic",
            ["Owls", "Bolt", "Gizmo"],
            False,
        ),
    ],
)
def test_each_occasion_starts_its_own_card(client, choices, rules, seated, in_lobby):
    page = press_start(client, **NAMES, **choices)
    state = game_on(page).state
    names = [player.name for player in state.players]
    assert (state.rules.name, page.request["PATH_INFO"].endswith("/phones/")) == (rules, in_lobby)
    assert names == seated if seated else "Owls" not in names


def test_the_page_left_alone_starts_plain_classic(client):
    game = game_on(press_start(client))
    assert (game.state.rules, game.state.casual, game.teams) == (CLASSIC, False, False)


@pytest.mark.parametrize(
    "hidden",
    [
        {"wedges": "6"},
        {"pace": "nonsense"},
        {"player4": "Owls", "seat5": "hard"},
        {"teams": "on", "team_clock": "15"},
        {"text": "comet", "own_list": "gone", "phones_rules": "quickfire"},
    ],
)
def test_a_hidden_control_is_ignored_and_not_remembered(client, hidden):
    game = game_on(press_start(client, rules="show", **NAMES, **hidden))
    assert (game.state.rules, len(game.state.players), game.teams) == (SHOW, 3, False)
    assert not hidden.keys() & Game.objects.get().setup.keys()


def test_a_script_may_send_a_field_that_has_no_effect(client):
    assert start(client, rules="show", wedges=6, pace="slow").saved.state.rules == SHOW


def test_teams_on_phones_have_a_turn_clock_from_the_page_alone(client):
    assert game_on(press_start(client, **TEAMS)).state.rules == replace(CLASSIC, turn_seconds=30)
    assert game_on(press_start(client)).state.rules == CLASSIC
    assert game_on(press_start(client, **TEAMS, team_clock="off")).state.rules == CLASSIC
    assert start(client, teams="on", phones="1").saved.state.rules == CLASSIC


def test_the_controls_show_the_values_of_the_game_that_is_chosen(client):
    start(client, rules="prime_time")
    page = soup(client.get("/"))
    selected = [page.select_one(f"#id_{name} [selected]").text for name in ("rounds", "clock")]
    typed = [page.select_one(f"#id_{name}")["placeholder"] for name in ("minimum", "vowel_price")]
    assert selected + typed == ["3", "30 seconds", "1000", "250"]


def test_new_words_start_their_game_at_once_and_are_kept(client):
    lobby = press_start(client, occasion="phones", words="new", text=HINTED)
    rules = game_on(lobby).state.rules
    assert lobby.request["PATH_INFO"].endswith("/phones/")
    assert (rules.name, rules.rounds, PuzzleList.objects.get().puzzle_count) == ("everyone", 3, 3)
    assert Game.objects.get().by_list_owner


def test_new_words_with_a_fault_open_the_editor_and_the_choices_are_kept(client):
    text = f"{HINTED}\n{'x' * 80} - too long"
    page = press_start(client, words="new", text=text, rules="show", **NAMES)
    assert not Game.objects.exists()
    tab = soup(client.get(page.request["PATH_INFO"] + "game/"))
    assert tab.select_one("#id_player2")["value"] == "Foxes"
    assert tab.select_one("[name=rules][checked]")["value"] == "show"


def test_the_names_outlast_a_start_with_no_words(client):
    page = press_start(client, words="new", **NAMES)
    assert "Paste a list first" in page.text
    submit(client, page, "Check my list", text=HINTED)
    assert PuzzleList.objects.get().settings["player2"] == "Foxes"


def test_one_of_my_lists_is_played_as_the_page_says_and_is_not_changed(client):
    teacher = Teacher(HINTED, client).open("game/").press(player1="Bats", vowel_price="50")
    settings = teacher.saved.settings
    state = game_on(press_start(client, words="mine", rules="show", **NAMES)).state
    assert (state.players[0].name, state.rules.name, state.rules.vowel_price) == (
        "Owls",
        "show",
        50,
    )
    assert teacher.saved.settings == settings


def test_a_list_that_is_not_mine_is_refused_and_the_names_stay(client):
    page = soup(press_start(client, words="mine", own_list=Teacher().edit_key, **NAMES))
    assert page.select_one(".problem").text == "Choose one of your lists."
    assert page.select_one("#id_player2")["value"] == "Foxes"


def test_a_lists_game_tab_plays_it_alone_and_keeps_its_teams(client):
    teacher = Teacher(HINTED).open("game/").press(**NAMES).press("Start game", occasion="alone")
    assert game_on(teacher.page).state.rules.name == "solo"
    assert teacher.saved.settings["player2"] == "Foxes"


def test_a_game_tab_starts_the_card_that_it_shows_though_another_occasions_was_changed():
    teacher = Teacher(HINTED).open("game/").press("Start game", rules="show", occasion="phones")
    assert game_on(teacher.page).state.rules.name == "everyone"


def test_play_again_follows_the_game_that_the_list_has_now():
    teacher = Teacher(HINTED).open("game/").press("Start game")
    first = Screen(teacher.client, game_on(teacher.page).id)
    first.move("quit")
    teacher.open("game/").press(rules="show")
    again = teacher.client.post(f"{first.url}again/", follow=True)
    assert game_on(again).state.rules.name == "show"


@pytest.mark.parametrize("text", [HINTED, "comet\norbit"])
def test_an_untitled_list_gives_the_stage_no_name(client, text):
    page = press_start(client, words="new", text=text)
    assert game_on(page).state.round.puzzle.category == ""
    assert "Our list" not in page.text


def test_a_mistyped_price_reaches_the_server_and_comes_back_with_its_reason(client):
    page = refusal(client, **START, vowel_price="50-")
    box = page.select_one("#id_vowel_price")
    # A browser sends a number input's text as empty if it is no number.
    assert (box["type"], box["value"], notes(page)) == ("text", "50-", {"vowel_price"})


def test_nothing_that_hides_or_reverses_a_name_reaches_the_game(client):
    state = start(client, player1="\u3164", player2="Fo\u202exes", player3="Ot\u3164ters").state
    assert [player["name"] for player in state["players"]] == ["Player 1", "Foxes", "Ot ters"]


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
