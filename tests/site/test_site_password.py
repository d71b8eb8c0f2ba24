import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns
from django.test import Client

from games.models import Game, PuzzleList
from games.visitors.site_password import TRIES
from puzzles.builtin import add_builtin_banks
from tests.site.visitor import form_in
from wof_site import urls

PASSWORD = "blue otter"


@pytest.fixture(autouse=True)
def password(db, settings):
    settings.WOF_SITE_PASSWORD = PASSWORD


def answer(client, path, asking, typed=PASSWORD):
    assert "This site has a password" in asking.text
    return client.post(path, form_in(asking.text)[1] | {"site_password": typed})


def test_a_start_asks_once_and_keeps_what_was_typed(client, settings):
    add_builtin_banks()
    form = form_in(client.get("/").text)[1] | {"rounds": "2"}
    asking = client.post("/", form)
    wrong = answer(client, "/", asking, "red otter")
    assert (asking.status_code, wrong.status_code, Game.objects.count()) == (403, 403, 0)
    assert "That is not the password." in wrong.text

    game = answer(client, "/", wrong)["Location"]
    assert Game.objects.get().rules["rounds"] == 2
    assert PASSWORD not in str(Game.objects.get().setup)
    assert Client().get(game).status_code == Client().get("/join/").status_code == 200
    assert client.post("/", form).status_code == 303

    settings.WOF_SITE_PASSWORD = "another"
    assert client.post("/", form).status_code == 403


def test_the_page_for_a_new_list_asks_before_anything_is_pasted(client):
    assert client.post("/lists/new/", {"text": "owl"}).status_code == 403
    reply = answer(client, "/lists/new/", client.get("/lists/new/"))
    assert (reply["Location"], PuzzleList.objects.count()) == ("/lists/new/", 0)
    assert client.get("/lists/new/").status_code == 200


def test_a_lists_links_start_no_game_and_make_no_copy_without_it(client):
    add_builtin_banks()
    words = "owl\nfox\notter\nbadger\nheron"
    client.post("/lists/new/", {"text": words, "site_password": PASSWORD})
    saved, friend = PuzzleList.objects.get(), Client()
    editing = f"/lists/edit/{saved.edit_key}/"
    for tab in ("", "reading/", "game/", "wheel/", "start/", "share/", "copy/"):
        friend.post(editing + tab, {"start": "page"})
    friend.post(f"/play/{saved.play_key}/", {"start": "page"})
    assert (Game.objects.count(), PuzzleList.objects.count()) == (0, 1)

    assert friend.post(f"{editing}game/", {"title": "Animals"}).status_code == 303
    asking = friend.post(f"{editing}game/", {"start": "page"})
    assert answer(friend, f"{editing}game/", asking).status_code == 303
    assert Game.objects.count() == 1


def test_guessing_is_stopped(client):
    for _ in range(TRIES.times):
        client.post("/", {"site_password": "guess"})
    assert client.post("/", {"site_password": PASSWORD}).status_code == 429


def test_no_route_makes_a_game_or_a_list_without_it(client):
    add_builtin_banks()
    form = form_in(client.get("/").text)[1] | {"text": "owl\nfox\notter", "empty": "1"}
    routes = {route for _, route, *_ in extract_views_from_urlpatterns(urls.urlpatterns)}
    paths = {f"/{route}" for route in routes if "<" not in route and "admin" not in route}
    paths.remove("/daily/")  # which is for everyone
    asked = {path for path in paths if Client().post(path, form).status_code == 403}
    assert {"/", "/lists/new/", "/games/new-spinner/look/", "/games/new-spinner/moves/"} <= asked
    assert (Game.objects.count(), PuzzleList.objects.count()) == (0, 0)
