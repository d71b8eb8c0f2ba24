"""Which language a page is in: the switch's, the browser's, or its game's."""

import re

import pytest
from django.test import Client
from django.utils import translation

from games.play import storage
from games.rooms import codes
from puzzles.models import Bank
from tests.games.lists.teacher import Teacher, game_on, submit
from tests.games.rooms.party import Party
from tests.puzzles.pages import soup

HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def banks(db):
    for position, (name, language) in enumerate([("Things", "en"), ("Cosas", "es")]):
        bank = Bank.objects.create(name=name, language=language, position=position)
        for word in ("LAMP", "DRUM", "KITE", "SOFA", "BELT", "FORK"):
            bank.puzzles.create(category="Thing", answer=word)


def browser(language=""):
    return Client(headers={"Accept-Language": language} if language else {})


def language_of(reply):
    assert soup(reply).html["lang"] == reply["Content-Language"]
    return reply["Content-Language"]


def state(url):
    return Client().get(f"{url}state.json").json()


def move(client, url, action, **fields):
    fields = {"version": state(url)["version"], "action": action} | fields
    return client.post(f"{url}moves/", fields, headers=HTMX)


@pytest.mark.parametrize(
    ("asked", "language", "button"),
    [
        ("", "en", "Start game"),
        ("es-MX,es;q=0.9,en;q=0.8", "es", "Empezar partida"),
        ("it,fr-CH;q=0.8", "fr", "Lancer la partie"),
        ("de-AT", "de", "Spiel starten"),
        ("ja", "en", "Start game"),
    ],
)
def test_pages_follow_the_browser(asked, language, button):
    page = browser(asked).get("/")
    assert language_of(page) == language
    assert soup(page).select_one("[name=start]").get_text().strip() == button
    assert "Accept-Language" in page["Vary"]
    assert translation.get_language() == "en"


def test_the_switch_overrides_the_browser_and_stays_on_the_page():
    visitor = browser("fr")
    page = visitor.get("/leaderboard/?board=show")
    page = submit(visitor, page, "Deutsch", selector=".languages form")
    assert page.redirect_chain == [("/leaderboard/?board=show", 302)]
    assert language_of(page) == language_of(visitor.get("/join/")) == "de"
    assert soup(page).select_one(".languages [aria-current]").text == "Deutsch"
    names = [button.text for button in soup(page).select(".languages button")]
    assert names == ["English", "Español", "Français", "Deutsch"]


def test_the_start_page_offers_puzzles_in_its_language_but_a_script_gets_the_first_bank():
    assert soup(browser("es").get("/")).select_one("[name=bank] [selected]").text == "Cosas"
    assert state(browser("es").post("/").url)["language"] == "en"


@pytest.mark.parametrize(
    ("asked", "fields", "prompt"),
    [
        ("", {}, "Player 1: spin or solve."),
        ("es", {}, "Jugador 1: gira o resuelve."),
        ("es", {"interface": "en"}, "Player 1: spin or solve."),
        ("", {"interface": "de"}, "Spieler 1: drehen oder lösen."),
    ],
)
def test_a_game_speaks_the_language_chosen_at_its_start_to_everyone(asked, fields, prompt):
    url = browser(asked).post("/", fields).url
    page = browser("fr").get(url)
    assert prompt in soup(page).select_one("#status").get_text()
    assert language_of(page) == fields.get("interface", asked or "en")
    assert soup(page).select_one("#board .tiles")["lang"] == "en"


def test_a_screen_reader_hears_english_letters_as_english_on_a_spanish_stage():
    party = Party(interface="es")
    party.play().spin(600).call("T")
    assert soup(party.table.get(party.url)).select_one("#board p span[lang=en]").text == "T"


def test_an_unknown_interface_starts_no_game_and_says_why():
    reply = browser().post("/", {"interface": "tlh"})
    assert reply.status_code == 422
    assert "The controls do not come in that language." in reply.text


def test_the_keys_and_codes_of_state_json_are_the_same_in_every_language(luck):
    def played(interface):
        luck.seed(1)
        table = browser()
        names = {f"player{seat}": f"Team {seat}" for seat in (1, 2, 3)}
        url = table.post("/", names | {"interface": interface, "rules": "show"}).url
        move(table, url, "spin")
        return state(url)

    english, french = played("en"), played("fr")
    assert english.pop("status") != french.pop("status")
    assert english == french


def test_refusals_are_in_the_games_language():
    table = browser("fr")
    url = table.post("/", {"interface": "es"}).url
    assert "Gira antes de decir una consonante." in move(table, url, "call", letter="T").text
    assert "La partida ya había avanzado." in move(table, url, "spin", version=9).text
    assert "Estás mirando" in move(browser("de"), url, "spin").text


def test_play_again_keeps_the_language_for_the_table_and_its_phones():
    table, phone = browser("de"), browser("fr")
    url = table.post("/").url
    code = codes.room_with_code(url.split("/")[2]).code
    assert language_of(phone.post("/join/", {"code": code, "seat": 1}, follow=True)) == "de"
    move(table, url, "quit")
    table.post("/language/", {"language": "es"})
    again = table.post(f"{url}again/").url
    assert again != url
    assert language_of(table.get(again)) == language_of(phone.get(url, follow=True)) == "de"
    assert state(again)["players"][0]["name"] == "Spieler 1"
    assert state(table.post("/").url)["players"][0]["name"] == "Jugador 1"


def test_a_list_may_settle_the_language_for_all_who_play_it():
    teacher = Teacher()
    assert game_on(browser("fr").post(teacher.play_link, follow=True)).interface == "fr"
    assert teacher.start(interface="es").interface == "es"
    assert game_on(browser("fr").post(teacher.play_link, follow=True)).interface == "es"


def test_a_name_that_is_cleared_goes_back_to_its_seat_in_the_games_language():
    table = browser()
    url = table.post("/", {"interface": "fr", "hosted": "on", "player1": "Owls"}).url
    move(table, url, "rename", seat=0, name="", desk=storage.load(url.split("/")[2]).desk_key)
    assert state(url)["players"][0]["name"] == "Joueur 1"


def test_a_spinner_follows_the_switch():
    host = browser("de")
    host.get("/spinner/")
    host.post("/games/new-spinner/moves/", {"action": "spin", "version": 1}, follow=True)
    assert "Spieler 1" in host.get("/spinner/").text
    host.post("/language/", {"language": "es"})
    page = host.get("/spinner/")
    url = re.search(r"/games/\w+/", page.text)[0]
    assert language_of(page) == language_of(browser().get(url)) == "es"
    assert [player["name"] for player in state(url)["players"]][:2] == ["Jugador 1", "Jugador 2"]


def test_the_readers_messages_come_from_a_worker_in_each_visitors_language():
    def refusal(language):
        return browser(language).post("/lists/new/", {"text": '{"a": [1,,2]}'}).text

    assert "in Zeile 1 ungültig" in refusal("de")
    assert "no es válido en la línea 1" in refusal("es")
    assert "not valid at line 1" in refusal("")
