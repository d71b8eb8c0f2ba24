"""Clocks and breaks in a saved game, through its routes."""

import time
from unittest.mock import patch

import pytest

from games import service
from games.models import Game
from games.play import schedule
from games.rooms.team_turns import mover_of
from games.rules import QUICKFIRE, SHOW, Phase
from tests.games.rooms.party import Party, browser
from tests.games.rules.table import PHRASE, Table
from tests.games.rules.test_time import with_computers
from tests.games.saved_table import SavedTable, new_bank, new_list
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db


@pytest.fixture
def wait():
    """Moves the site's time on. Until then it stands still."""
    with patch("time.time", return_value=time.time()) as now:

        def move_on(seconds):
            now.return_value += seconds

        yield move_on


def start(**fields):
    party = Party()
    reply = party.table.post("/", {"bank": new_bank(12).pk, **fields})
    assert reply.status_code == 303
    party.go_to(reply.url.removesuffix("phones/"))
    return party


def state_of(party):
    return party.table.get(f"{party.url}state.json").json()


def seconds_left(party):
    return round(state_of(party)["deadline"] - time.time())


@pytest.mark.parametrize("fields", [{}, {"turn_clock": "off"}, {"teams": "on"}])
def test_a_start_that_names_no_turn_clock_has_none(fields):
    state = state_of(start(**fields))
    assert (state["deadline"], state["paused"], state["casual"]) == (None, False, False)


@pytest.mark.parametrize(
    "fields", [{"turn_clock": "20"}, {"minutes": "9"}, {"minutes": "91"}, {"minutes": "soon"}]
)
def test_a_length_that_is_not_offered_starts_no_game(client, fields):
    assert client.post("/", {"bank": new_bank(12).pk, **fields}).status_code == 422
    assert not Game.objects.exists()


def test_a_lists_game_has_the_clocks_of_its_game_tab(client):
    saved = new_list(5, settings={"turn_clock": "30", "minutes": "20"})
    rules = SavedTable(client.post(f"/play/{saved.play_key}/").url.split("/")[2]).state.rules
    assert (rules.turn_seconds, rules.minutes) == (30, 20)


def test_the_turn_clock_runs_from_the_start_and_undo_gives_back_a_whole_turn(wait):
    party = start(turn_clock="15")
    assert seconds_left(party) == 15
    wait(20)
    assert (state_of(party)["turn"], seconds_left(party)) == (1, 10)
    party.move(party.table, "undo")
    assert (state_of(party)["turn"], seconds_left(party)) == (0, 15)


def test_a_move_that_comes_after_its_time_is_not_played(wait):
    party = start(turn_clock="15")
    wait(16)
    assert party.move(party.table, "spin").status_code == 409
    assert party.game.state.round.pointer is None


def test_the_clocks_wait_while_the_first_lobby_is_open(wait):
    party = start(turn_clock="15", minutes="10")
    party.table.get(f"{party.url}phones/")
    wait(900)
    assert (state_of(party)["version"], state_of(party)["deadline"]) == (1, None)
    party.table.get(party.url)
    assert (seconds_left(party), party.game.state.ends_at) == (15, time.time() + 600)


def test_the_clocks_wait_while_the_table_is_asked_who_plays(wait):
    party = start()
    party.join("Ann", 0)
    fields = {"bank": party.game.bank_id, "turn_clock": "15"}
    party.go_to(party.table.post("/", fields).url)
    assert "Who plays this game?" in party.table.get(party.url).text
    wait(60)
    party.table.post(f"{party.url}who-plays/", {"people": "same"})
    assert (state_of(party)["version"], seconds_left(party)) == (1, 15)


def test_the_time_limit_outlasts_an_undo(wait):
    party = start(minutes="10")
    party.move(party.table, "pass")
    wait(601)
    assert state_of(party)["rounds"] == 1
    party.move(party.table, "undo")
    assert (state_of(party)["turn"], state_of(party)["rounds"]) == (0, 1)


def test_teammates_may_play_after_half_the_turn_clock_and_a_break_is_not_counted(wait):
    party = start(turn_clock="60", teams="on")
    party.join("Ann", 0)
    mate = party.join("Abe", 0)
    wait(29)
    party.move(party.table, "pause")
    wait(100)
    party.move(party.table, "resume")
    assert party.move(mate, "pass").status_code == 403
    assert mover_of(party.game).name == "Ann"
    wait(2)
    assert party.move(mate, "pass").status_code == 303


def test_a_break_takes_no_answer_and_no_lock_in_and_only_the_table_ends_it():
    party = Party()
    seat, fan = party.seat(0), party.join("Fan")
    party.move(party.table, "pause")
    state = state_of(party)
    assert (state["paused"], state["actions"], state["letters"]) == (True, [], "")
    assert party.move(seat, "solve", answer=PHRASE).status_code == 422
    refused = fan.post(f"{party.url}lock-in/", {"answer": PHRASE})
    assert (refused.status_code, "on a break" in refused.text) == (422, True)
    assert party.move(seat, "resume").status_code == 403
    party.move(party.table, "resume")
    assert fan.post(f"{party.url}lock-in/", {"answer": PHRASE}).status_code == 303


def test_a_break_in_everyone_answers_stops_its_clock_and_shows_the_guests_who_lead(wait):
    party = start(rules="everyone", minutes="10")
    ann, _bob = party.join("Ann"), party.join("Bob")
    party.move(party.table, "spin")
    ann.post(f"{party.url}lock-in/", {"answer": party.game.state.round.puzzle.answer})
    for action in ("reveal", "next", "spin", "pause"):
        party.move(party.table, action)
    board = state_of(party)["board"]
    wait(3600)
    assert (state_of(party)["board"], state_of(party)["rounds"]) == (board, 10)
    assert [name.text for name in soup(party.table.get(party.url)).select(".break bdi")] == ["Ann"]
    party.move(party.table, "resume")
    assert (state_of(party)["phase"], state_of(party)["board"]) == ("everyone", board)
    wait(601)
    assert state_of(party)["rounds"] == 2


def test_the_desk_takes_a_break_and_ends_it():
    party = Party.hosted()
    for action, paused in (("pause", True), ("resume", False)):
        party.move(browser("host"), action, party.desk)
        assert state_of(party)["paused"] is paused


def test_a_break_is_taken_from_a_page_that_is_a_move_behind():
    party = Party()
    party.move(party.table, "pass")
    party.table.post(f"{party.url}moves/", {"version": 1, "action": "pause"})
    assert state_of(party)["paused"]


def test_computers_stop_in_a_break(wait):
    party = Party(with_computers(Table(), 0))
    party.move(party.table, "pause")
    wait(60)
    assert party.move(party.table, "next").status_code == 422
    game = service.load_followed(party.id)
    assert (game.version, schedule.next_due(game, game.now)) == (2, None)


def test_undo_passes_over_a_break_and_does_not_end_one():
    table = SavedTable.of(Table(turn_seconds=30)).pass_turn().wait(10).play("pause").wait(500)
    assert (table.undo().turn, table.view.paused, table.game.can_undo) == (0, True, False)
    assert table.play("resume").view.deadline == 540


def test_undo_after_a_break_leaves_the_bonus_the_time_that_it_had():
    table = SavedTable.of(Table(rules=SHOW, totals=[9]).to_bonus().spin().pick("BCDA"))
    table.next().solve("WRONG").wait(10).play("pause").wait(100).play("resume").undo().look()
    assert (table.phase, table.view.deadline) == (Phase.BONUS_SOLVE, 130)


def test_the_tiles_that_had_turned_stay_through_a_break_that_is_loaded_again():
    table = SavedTable.of(Table(rules=QUICKFIRE)).next().wait(4.5).play("pause").wait(99).look()
    assert table.view.toss_up.turned == 4
    assert table.refusal("buzz", seat=0) == "The game is on a break."
    assert table.play("resume").wait(1).look().view.toss_up.turned == 5
