from dataclasses import replace
from unittest.mock import patch

import pytest

from games.models import Game, Player
from games.play import deck, storage
from games.play.game_setup import GameSetup, start
from games.rules import CLASSIC, SHOW, Phase
from games.rules.state import Mode
from puzzles.services import delete_bank
from tests.games.saved_table import BROWSER, PEOPLE, SavedTable, at_once, new_bank, new_list

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return GameSetup(PEOPLE, CLASSIC, new_bank(8, language="de"), setup={"player_1": "Owls"})


def test_a_new_game_has_its_players_its_rules_and_the_language_of_its_bank(table):
    game = storage.load(start(table, BROWSER))
    assert (game.state.players, game.state.rules) == (PEOPLE, CLASSIC)
    assert (game.version, game.state.phase, game.state.language.code) == (1, Phase.TURN, "de")
    assert (game.owner, game.bank_name, game.pasted) == (BROWSER, "Phrases", False)


def test_a_game_on_a_pasted_list_is_marked_so(table):
    pasted = deck.ListDeck.of(new_list(5))
    assert storage.load(start(replace(table, source=pasted), BROWSER)).pasted


def test_the_spinner_needs_no_bank():
    game = storage.load(start(GameSetup(PEOPLE, SHOW, None, Mode.SPINNER), BROWSER))
    assert (game.state.phase, game.bank_id) == (Phase.TURN, None)


def test_a_form_sent_twice_starts_one_game_and_deals_it_once(table):
    first = storage.load(start(table, BROWSER, "ticket"))
    assert storage.load(start(table, BROWSER, "ticket")) == first
    assert (Game.objects.count(), Player.objects.count()) == (1, 3)


@pytest.mark.django_db(transaction=True)
def test_a_form_sent_many_times_at_once_starts_one_game(table):
    assert set(at_once(6, lambda: start(table, BROWSER, "ticket"))) == {Game.objects.get().pk}


def test_another_ticket_browser_or_table_is_another_game(table):
    games = {
        start(table, BROWSER, "ticket"),
        start(table, BROWSER, "another ticket"),
        start(table, "another browser", "ticket"),
        start(replace(table, setup={"player_1": "Herons"}), BROWSER, "ticket"),
        start(replace(table, players=PEOPLE[:2]), BROWSER, "ticket"),
        start(table, BROWSER),
        start(table, BROWSER),
    }
    assert len(games) == 7


def test_a_page_kept_open_starts_one_more_game_for_each_double_click(table):
    for games in (1, 2, 3):
        game_id = start(table, BROWSER, "ticket")
        assert start(table, BROWSER, "ticket") == game_id
        assert Game.objects.count() == games
        SavedTable(game_id).pass_turn()


@pytest.mark.django_db(transaction=True)
def test_a_bank_deleted_as_the_game_starts_is_a_bank_with_too_few_puzzles(table):
    def deal_then_delete(bank, *rest, deal=deck.deal):
        dealt = deal(bank, *rest)
        delete_bank(bank)
        return dealt

    with patch.object(deck, "deal", deal_then_delete), pytest.raises(deck.TooFewPuzzles):
        start(table, BROWSER)
    assert not Game.objects.exists()
