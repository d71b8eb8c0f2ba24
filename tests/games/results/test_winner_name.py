"""A winner who typed no name may give one."""

import pytest
from django.test import Client

from games.models import BlockedWord, Game, LeaderboardEntry
from games.visitors import browsers
from tests.games.leaderboard.winners import Match, a_bank
from tests.games.pages.test_start import start
from tests.games.rooms.party import seat_guest
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


def won_by_seat_2(client, **fields):
    game = start(client, bank=a_bank().pk, rounds=1, player1="Owls", **fields)
    Match.of_saved(game.id).win(seat=1)
    return game


def phone_in(game, seat):
    phone = Client()
    phone.cookies[browsers.COOKIE] = token = f"phone {seat}"
    seat_guest(game.id, seat, browsers.hashed(token))
    return phone


def give_name(client, game, name):
    return client.post(f"{game.url}winner/", {"name": name})


def offers_a_name(client, game):
    return bool(soup(client.get(f"{game.url}record/")).select("[name=name]"))


def entry_name():
    return LeaderboardEntry.objects.get().name


def test_the_entry_is_listed_at_once_and_the_name_then_shows_everywhere(client):
    game = won_by_seat_2(client)
    assert (entry_name(), offers_a_name(client, game)) == ("Player 2", True)
    assert soup(client.get(game.page().select_one(".name-winner")["href"])).select("[name=name]")
    before = game.saved

    assert give_name(client, game, " Zo\u202eë ").url == game.url
    assert entry_name() == game.state["players"][1]["name"] == "Zoë"
    assert game.page().select_one(".winner bdi").text == "Zoë"
    assert soup(client.get(f"{game.url}record/")).select_one(".verdict bdi").text == "Zoë"
    assert (game.saved.version, game.saved.room_changes) == (before.version, 1)
    assert not game.page().select(".name-winner")
    assert not offers_a_name(client, game)


def test_play_again_keeps_the_name(client):
    game = won_by_seat_2(client)
    give_name(client, game, "Zoe")
    sequel = client.post(f"{game.url}again/").url
    assert client.get(f"{sequel}state.json").json()["players"][1]["name"] == "Zoe"


def test_only_the_table_and_the_winners_phone_may_give_it(client):
    game = won_by_seat_2(client)
    for other in (Client(), phone_in(game, 0)):
        assert (give_name(other, game, "Eve").status_code, offers_a_name(other, game)) == (
            403,
            False,
        )
    winner = phone_in(game, 1)
    assert offers_a_name(winner, game)
    assert (give_name(winner, game, "Zoe").status_code, entry_name()) == (303, "Zoe")
    assert "player2" not in Game.objects.get().setup


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("", "Type a name"),
        ("\u3164", "Type a name"),
        ("x" * 21, "at most 20 characters"),
        ("OWLS", "cannot both be called"),
        ("Big Badger", "does not allow a word"),
    ],
)
def test_a_bad_name_is_refused_beside_its_field_and_kept_there(client, name, says):
    BlockedWord.objects.create(word="badger")
    reply = give_name(client, won_by_seat_2(client), name)
    assert (reply.status_code, entry_name()) == (422, "Player 2")
    assert says in soup(reply).select_one("#id_name_error").text
    assert soup(reply).select_one("#id_name").get("value", "") == name


def test_a_name_is_given_once_and_a_second_one_is_told_so(client):
    game = won_by_seat_2(client)
    assert [give_name(client, game, "Zoe").status_code for _ in range(2)] == [303, 303]
    late = give_name(client, game, "Eve")
    assert (late.status_code, entry_name()) == (409, "Zoe")
    assert "can no longer be changed" in late.text


def test_a_name_typed_at_the_start_stays(client):
    game = won_by_seat_2(client, player2="Foxes")
    assert not offers_a_name(client, game)
    assert (give_name(client, game, "Eve").status_code, entry_name()) == (409, "Foxes")
