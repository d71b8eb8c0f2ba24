from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from games.models import Game, GuestScore, PuzzleList
from games.solo import attempts, views
from tests.games.solo.player import WORDS, Solo, assignment, go_forward, text_of
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def test_the_link_asks_only_a_name_and_shows_no_word():
    page = Client().get(assignment()[1])
    assert [field["name"] for field in soup(page).select("main .field")] == ["name"]
    assert not any(word in page.text for word in WORDS)


def test_each_first_go_is_graded_and_a_word_that_comes_round_again_is_not():
    words = ["COMET", "BLACK HOLE", "NEBULA", "PULSAR", "QUASAR", "GALAXY"]
    game = Solo(assignment(words)[1], name="Ana").solve().play("next").spin().solve().play("next")
    game.solve("nebulas").solve().play("next").solve("pulsor").play("pass").play("next")
    game.solve("quasor").solve("planet").play("pass").play("next").play("pass").play("next")
    assert (game.answer, "Once more" in text_of(game.page)) == ("PULSAR", True)
    grades = ["knew", "helped", "helped", "almost", "wrong", "none"]
    assert game.finish().grades == list(zip(words, grades, [100, 85, 85, 0, 0, 0], strict=True))
    assert GuestScore.objects.values_list("name", "stars").get() == ("Ana", 270)


def test_an_assignment_may_hold_only_some_words_and_no_edit_reaches_it():
    _, link = assignment(only={"NEBULA"})
    PuzzleList.objects.update(rows=[])
    assert Solo(link, name="Ana").finish().grades == [("NEBULA", "knew", 100)]


def test_a_pupil_who_comes_back_goes_on_from_the_same_place():
    _, link = assignment()
    game = Solo(link, name="Ana").solve().play("next").play("spin")
    GuestScore.objects.update(name="Ana B")
    assert "Go on as Ana" in text_of(game.client.get(link))
    assert Solo(link, game.client, name=" ana ").url == game.url


def test_on_a_shared_tablet_the_next_pupil_starts_under_their_own_name():
    _, link = assignment()
    ana = Solo(link, name="Ana").solve()
    ben = Solo(link, ana.client, name="Ben")
    assert (ben.state["board"], ben.state["players"][0]["total"]) == ("_____", 0)
    assert Solo(link, ana.client, name="Ana").url == ana.url
    assert ana.id not in ana.client.get("/").text


def test_the_same_name_in_another_browser_sees_nothing_of_the_first():
    _, link = assignment()
    first = Solo(link, name="Sam").solve()
    assert "Sam" not in Client().get(link).text
    assert Solo(link, name="Sam").url != first.url


def test_a_further_try_is_shown_as_one():
    _, link = assignment()
    first = Solo(link, name="Ana").finish()
    second = Solo(link, first.client, name="Ana")
    assert "Try 2" in text_of(second.page)
    assert "This was try 2" in text_of(second.finish().page)
    assert "handed in" in text_of(first.page)


def test_two_presses_at_once_start_one_attempt():
    puzzles, _ = assignment()
    assert attempts.start(puzzles, "tablet", "Ana") == attempts.start(puzzles, "tablet", "ANA")
    assert (Game.objects.count(), GuestScore.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("name", "says"),
    [("", "Type your name"), ("A" * 21, "at most 20"), ("A\0", "control"), ("fuck", "not allow")],
)
def test_a_bad_name_is_refused_with_the_reason(name, says):
    page = Client().post(assignment()[1], {"name": name})
    assert (page.status_code, says in text_of(page), Game.objects.count()) == (422, True, 0)


def test_it_is_open_on_its_last_day_and_then_says_that_it_has_closed(monkeypatch):
    _, link = assignment(last_day=timezone.localdate())
    late, done = Solo(link, name="Ana").solve(), Solo(link, name="Ben").finish()
    go_forward(monkeypatch, days=1)
    pages = [Client().get(link), Client().post(link, {"name": "Cy"}), late.page, late.send("next")]
    assert [page.status_code for page in pages] == [410, 410, 410, 422]
    assert all("This assignment has closed" in text_of(page) for page in pages)
    assert (len(late.grades), "300 ★" in text_of(done.page)) == (1, True)


def test_a_deleted_assignment_says_so():
    puzzles, link = assignment()
    game = Solo(link, name="Ana")
    puzzles.puzzle_list.delete()
    for page in (game.client.get(link), game.client.post(link, {"name": "Ana"}), game.page):
        assert (page.status_code, "has been deleted" in text_of(page)) == (404, True)


def test_neither_remove_nor_quit_nor_prune_deletes_an_attempt(monkeypatch):
    _, link = assignment()
    games = [Solo(link, name=name).solve() for name in ("Ana", "Ben", "Cy")]
    games[0].play("next").play("quit")
    games[1].finish()
    assert [game.client.post(f"{game.url}remove/").status_code for game in games] == [403] * 3
    go_forward(monkeypatch, days=400)
    call_command("prune", "--finished", stdout=StringIO())
    assert [len(game.grades) for game in games] == [2, 3, 1]


def test_neither_the_site_password_nor_the_limit_on_games_stops_a_pupil(settings):
    settings.WOF_SITE_PASSWORD, settings.WOF_GAMES_AN_HOUR = "sesame", 0
    assert Solo(assignment()[1], name="Ana").finish().page.status_code == 200
    assert views.STARTS.times >= 10 * 1000


def test_a_full_assignment_takes_further_tries_but_no_more_people(monkeypatch):
    monkeypatch.setattr(attempts, "MOST_PEOPLE", 2)
    _, link = assignment()
    ana = Solo(link, name="Ana").finish()
    Solo(link, ana.client, name="Ana").finish()
    Solo(link, name="Ben")
    page = Client().post(link, {"name": "Cy"})
    assert (page.status_code, "it takes 2 people" in text_of(page)) == (409, True)
    assert Solo(link, ana.client, name="Ana").state["version"] == 1
