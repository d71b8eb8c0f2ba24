import pytest

from tests.games.rules.table import Table
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

STAGE = "/games/0a1b/"
DESK = f"{STAGE}desk/5ec2e7/"


def ways_back(client, back, referer=""):
    page = soup(client.get("/how-to-play/", {"back": back}, headers={"Referer": referer}))
    return {link["href"] for link in page.select("a") if link.text.startswith("Back to")}


@pytest.mark.parametrize("path", [STAGE, "/spinner/"])
def test_how_to_play_leads_back_to_the_game(client, path):
    assert ways_back(client, path) == {path}


@pytest.mark.parametrize(
    "back",
    ["", "https://example.com/", "//example.com/", "/\\example.com", "javascript:1", "/admin/"],
)
def test_it_leads_back_to_nothing_but_a_game_of_ours(client, back):
    assert ways_back(client, back) == set()


def test_a_host_gets_back_to_the_desk_that_they_came_from(client):
    assert ways_back(client, STAGE, referer=f"http://testserver{DESK}?find=x") == {DESK}
    assert "no-store" in client.get("/how-to-play/")["Cache-Control"]


@pytest.mark.parametrize("referer", ["http://testserver/games/ffff/desk/5ec2e7/", "http://[", "/"])
def test_any_other_page_that_they_came_from_is_passed_over(client, referer):
    assert ways_back(client, STAGE, referer) == {STAGE}


@pytest.mark.parametrize("opened_from", ["", "record/"])
def test_help_is_in_the_language_of_the_game_that_it_was_opened_from(client, show, opened_from):
    game = show(Table().play("quit"), interface="es")
    link = game.page(opened_from).select_one("[href^='/how-to-play/']")
    page = soup(client.get(link["href"], headers={"Accept-Language": "en"}))
    assert (page.html["lang"], page.h1.text) == ("es", "Cómo se juega")
    assert not page.select(".languages")
