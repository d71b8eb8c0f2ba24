import pytest
from django.contrib.admindocs.views import extract_views_from_urlpatterns
from django.test import Client

from games import urls
from games.models import LeaderboardEntry, Move, Room
from games.play import storage
from games.screens.channels import snapshot_of
from tests.games.saved_table import new_bank, new_list
from tests.games.solo.player import Solo, assignment, text_of
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

ANSWERS = ["BLACK HOLE", "SOLAR WIND", "RED DWARF", "STAR DUST", "MOON ROCK", "DARK MATTER"]


@pytest.fixture
def game():
    new_bank(ANSWERS)
    return Solo(rules="solo", player1="Ana", player2="Ben", seat3="hard", hosted="on")


def test_a_quick_game_is_five_puzzles_for_one_player_and_stays_off_the_leaderboard(game):
    state = game.state
    assert (state["round_kind"], state["rules"], state["chances"]) == ("solo", "solo", 6)
    assert [player["name"] for player in state["players"]] == ["Ana"]
    assert game.spin().finish().state["players"][0]["total"] == 485
    assert [grade for _, grade, _ in game.grades] == ["helped"] + ["knew"] * 4
    assert "485 ★ You solved 5 of 5." in text_of(game.page)
    assert not LeaderboardEntry.objects.exists()


def test_other_games_have_no_chances_and_do_not_start_from_a_quick_games_fields(game):
    assert soup(game.client.get("/")).select_one("[name=player1]").get("value") is None
    assert Solo(client=game.client).state["chances"] is None


def test_no_page_holds_the_answer_the_seed_or_a_later_puzzle(game):
    state = storage.load(game.spin().id).state
    replies = [game.client.get(game.url + path) for path in ("", "state.json", "news", "role")]
    replies += [game.send("undo"), game.client.get(game.url, headers={"HX-Request": "true"})]
    seen = "".join(reply.text for reply in replies)
    seen += "".join(snapshot_of(storage.load(game.id), None).shared.values())
    assert [each for each in (*ANSWERS, state.seed) if each in seen] == []


def test_a_game_that_is_quit_keeps_its_puzzle_a_secret(game):
    assert game.answer not in game.play("quit").page.text + str(game.state)


def test_undo_is_refused_and_nothing_is_kept_for_it(game):
    assert game.spin().send("undo").status_code == 422
    assert game.state["table_actions"] == ["quit"]
    assert not Move.objects.filter(before__isnull=False).exists()


def test_another_browser_can_neither_move_nor_see_the_page(game):
    stranger = Client()
    move = {"action": "pass", "version": 1}
    assert stranger.post(f"{game.url}moves/", move).status_code == 403
    assert "someone else's game" in text_of(stranger.get(game.finish().url))


def test_play_again_starts_another_and_the_record_is_the_ending(game):
    again = Solo(f"{game.finish().url}again/", game.client)
    assert (again.id != game.id, again.state["rules"]) == (True, "solo")
    assert game.client.get(f"{game.url}record/")["Location"] == game.url


def test_a_play_link_gives_a_quick_game_in_one_press_and_no_other_key():
    saved = new_list(["COMET", "NEBULA"])
    button = soup(Client().get(link := f"/play/{saved.play_key}/")).select_one("[form=alone]")
    game = Solo(link, **{button["name"]: button["value"]}).finish()
    assert sorted(answer for answer, *_ in game.grades) == ["COMET", "NEBULA"]
    assert saved.copy_key not in game.page.text
    assert Solo(f"{game.url}again/", game.client).state["round_kind"] == "solo"


@pytest.mark.parametrize("is_finished", [False, True])
@pytest.mark.parametrize("is_an_attempt", [False, True])
def test_no_route_of_a_game_gives_solo_a_room_or_fails(game, is_an_attempt, is_finished):
    game = Solo(assignment()[1], name="Ana") if is_an_attempt else game
    if is_finished:
        game.finish()
    routes = {route for _, route, *_ in extract_views_from_urlpatterns(urls.urlpatterns)}
    paths = {route.partition("games/<slug:game_id>/")[2] for route in routes} - {"remove/"}
    for path in sorted(path for path in paths if "<" not in path):
        assert game.client.get(game.url + path).status_code < 500
        assert game.client.post(game.url + path, {"name": "Al"}).status_code < 500
        assert not Room.objects.exists(), path
