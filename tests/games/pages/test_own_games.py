"""The games that a browser has played: on the start page, and on the leaderboard."""

import pytest
from django.test import Client

from games.models import Game, LeaderboardEntry
from games.start import past_games
from games.visitors import browsers
from tests.games.leaderboard.winners import ONE_ROUND, Match, entry, listed
from tests.games.pages.test_start import bank, start  # noqa: F401
from tests.puzzles.pages import soup


def links(client, selector, path="/"):
    return [link["href"] for link in soup(client.get(path)).select(selector)]


def won_by(client):
    match = Match(ONE_ROUND).win()
    client.get("/")
    Game.objects.filter(pk=match.id).update(
        owner=browsers.hashed(client.cookies[browsers.COOKIE].value)
    )
    return match


def test_nine_games_are_all_offered_with_the_latest_played_first(client):
    first, *others = [start(client) for _ in range(9)]
    first.move("pass")
    assert links(client, ".unfinished a") == [game.url for game in [first, *others[::-1]]]


def test_only_the_latest_waiting_game_stands_above_start_game(client):
    older, latest = start(client), start(client)
    page = client.get("/").text
    assert page.index(latest.url) < page.index("Start game") < page.index(older.url)


def test_games_beyond_the_start_pages_share_are_a_link_away(client, monkeypatch):
    monkeypatch.setattr(past_games, "GAMES_SHOWN", 2)
    urls = [start(client).url for _ in range(5)][::-1]
    assert links(client, ".unfinished li a") == urls[:2]
    found, pages = [], links(client, "a.all-games")
    while pages:
        found += links(client, ".games a", pages[0])
        pages = [f"/games/{query}" for query in links(client, "a[rel=next]", pages[0])]
    assert found == urls


def test_won_and_quit_games_link_to_their_records(client):
    won, given_up = won_by(client), start(client)
    given_up.move("quit")
    start(Client()).move("quit")
    assert links(client, ".finished a") == [f"/games/{game.id}/record/" for game in (given_up, won)]


def test_a_removed_game_is_gone_but_its_leaderboard_entry_stays(client):
    won, kept = won_by(client), start(client)
    action = soup(client.get("/")).select_one(".finished form")["action"]
    assert [client.post(action).status_code for _ in range(2)] == [303, 303]
    assert links(client, ".games a") == [kept.url]
    assert client.get(f"/games/{won.id}/").status_code == 404
    assert LeaderboardEntry.objects.get().name == "Owls"


def test_another_browser_cannot_remove_a_game(client):
    game = start(client)
    assert Client().post(f"{game.url}remove/").status_code == 403
    assert links(client, ".games a") == [game.url]


@pytest.mark.parametrize("higher_scores", [0, 3], ids=["on the podium", "in the table"])
def test_only_a_browsers_own_leaderboard_entries_link_to_their_records(client, higher_scores):
    listed(*(entry(10**6, board="casual") for _ in range(higher_scores)))
    own, other = won_by(client), Match(ONE_ROUND).win()
    path = "/leaderboard/?board=casual"
    assert links(client, ".entry a", path) == [f"/games/{own.id}/record/"]
    reply = client.get(path)
    assert other.id not in reply.text
    assert "private" in reply["Cache-Control"]
    assert own.id not in Client().get(path).text
