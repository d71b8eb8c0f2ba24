import pytest
from django.test import Client

from tests.games.saved_table import new_bank
from tests.games.solo.player import Solo, assignment, text_of
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    new_bank(["QUICK BROWN FOX", "SILVER LINING"])
    return Solo(rules="solo")


def link_from(game, **fields):
    return game.client.post(f"{game.url}challenge/", fields)["Location"]


def standings(page):
    return [row.get_text(" ").split() for row in soup(page).select("#standings tbody tr")]


def test_a_challenge_has_the_same_puzzles_and_spins_and_its_link_shows_none(game, settings):
    after_two_spins = game.spin().spin().state["board"]
    link = link_from(game.finish(), name="Ana")
    settings.WOF_SITE_PASSWORD = "sesame"
    page = Client().get(link)
    assert "Ana challenges you" in text_of(page)
    assert not any(secret in page.text for secret in ("QUICK", "SILVER", "Phrase", game.id))
    friend = Solo(link, name="Ben").spin().spin()
    assert friend.state["board"] == after_two_spins
    assert friend.finish().grades == game.grades
    assert link_from(game) == link_from(friend) == link


def test_those_who_have_finished_see_each_others_first_tries_puzzle_by_puzzle(game):
    link = link_from(game.spin().finish(), name="Ana")
    ben, cy = Solo(link, name="Ben").play("pass").finish(), Solo(link, name="Cy").solve()
    Solo(link, ben.client, name="Ben").finish()
    expected = [["1.", "Ana", "85", "100", "185"], ["2.", "Ben", "0", "100", "100"]]
    assert standings(ben.page) == standings(game.client.get(link)) == expected
    assert standings(cy.client.get(link)) == standings(Client().get(link)) == []


def test_a_challenge_outlasts_the_game_that_it_was_made_from(game):
    link = link_from(game.finish())
    assert game.client.post(f"{game.url}remove/").status_code == 303
    assert standings(Solo(link, name="Ben").finish().page) == [["1.", "Ben", "100", "100", "200"]]


def test_only_its_player_makes_one_once_it_is_finished_and_never_from_an_assignment(game):
    pupil = Solo(assignment()[1], name="Ana").finish()
    assert pupil.client.post(f"{pupil.url}challenge/").status_code == 403
    assert game.client.post(f"{game.url}challenge/").status_code == 403
    assert Client().post(f"{game.finish().url}challenge/").status_code == 403
    assert game.client.post(f"{game.url}challenge/", {"name": "A" * 21}).status_code == 422
