"""Where a rude name shows, and where it does not."""

import pytest
from django.urls import reverse

from games.leaderboard import moderation
from games.models import BlockedWord, Game, LeaderboardEntry, Player
from games.visitors import browsers
from tests.games.leaderboard.winners import ONE_ROUND, Match, a_bank
from tests.games.rooms.party import browser

pytestmark = pytest.mark.django_db
BOARD = "/leaderboard/?board=casual"
PLACING = "Rank 1 on the Casual leaderboard"


def match_of(*names):
    match = Match(ONE_ROUND)
    for seat, name in enumerate(names):
        Player.objects.filter(game=match.id, seat=seat).update(name=name)
    return match.look()


def pages_with(name, match):
    Game.objects.update(owner=browsers.hashed("table"))
    game = f"/games/{match.id}/"
    paths = ["/", "/games/", BOARD, game, f"{game}record/", f"{game}state.json"]
    return [
        path.replace(game, "game/") for path in paths if name in browser("table").get(path).text
    ]


def test_the_table_may_give_a_stock_word_as_a_name(client):
    assert client.post("/", {"player1": "Shithead", "bank": a_bank().pk}).status_code == 303


def test_a_winner_with_a_stock_word_keeps_the_name_and_is_not_listed():
    match = match_of("Shithead").win()
    assert pages_with("Shithead", match) == [
        *("/", "/games/", "game/", "game/record/", "game/state.json")
    ]
    assert pages_with(PLACING, match) == []


def test_a_winner_with_an_allowed_word_is_listed():
    BlockedWord.objects.create(word="cock", allowed=True)
    match = match_of("Jan de Cock").win()
    assert BOARD in pages_with("Jan de Cock", match)
    assert pages_with(PLACING, match) == ["game/", "game/record/"]


def test_a_winner_cannot_add_a_stock_word_as_their_name():
    match = match_of("Player 1").win()
    Player.objects.filter(seat=0).update(unnamed=True)
    Game.objects.update(owner=browsers.hashed("table"))
    reply = browser("table").post(reverse("name-winner", args=[match.id]), {"name": "Shithead"})
    assert "does not allow a word" in reply.text
    assert LeaderboardEntry.objects.get().name == "Player 1"


def test_a_hidden_entrys_name_is_on_no_page():
    match = match_of("Twit").win()
    assert len(pages_with("Twit", match)) == 6
    moderation.set_hidden(LeaderboardEntry.objects.all(), True)
    assert pages_with("Twit", match) == []


@pytest.mark.parametrize("is_won", [True, False])
def test_a_losers_name_is_on_no_page_once_its_word_is_blocked(is_won):
    match = match_of("Owls", "Big Twit")
    match.win() if is_won else match.play("quit")
    Game.objects.update(setup={"player1": "Owls", "player2": "Big Twit"})
    assert len(pages_with("Big Twit", match)) == 5
    BlockedWord.objects.create(word="twit")
    assert pages_with("Big Twit", match) == []
    assert len(pages_with("Owls", match)) == 5 + is_won
