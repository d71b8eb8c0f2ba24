import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings

from games import models
from games.play import storage
from games.rules import SHOW, Action, Move, Refused, apply, events
from games.rules.state import Mode
from games.rules.wedges import Kind
from tests.games.rules.chance import JUNK, eventful_move, seeds, tables
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable

pytestmark = pytest.mark.django_db


def wander(table, rng, moves):
    """Play at a table of the rules and save each move. Gives the game as each is loaded back."""
    game = SavedTable.of(table).game
    yield game
    for _ in range(moves):
        move = eventful_move(table, rng)
        with suppress(Refused):
            outcome = apply(table.state, move, table.rng, table.wait(rng.random()).now, table.draw)
            table.state, table.events = outcome
            saved, game = storage.save(game, move, outcome), storage.load(game.id)
            assert saved == game
            yield game


@settings(max_examples=40)
@given(tables(), seeds)
def test_a_saved_state_loads_back_equal(table, seed):
    for game in wander(table, Random(seed), moves=60):
        assert (game.state, list(game.events)) == (table.state, table.events)
        # A plain string equals its enum, but the rules tell them apart.
        assert repr(_in_order(game.state)) == repr(_in_order(table.state))


def _in_order(state):
    return replace(state, claimed=sorted(state.claimed), language=state.language.code)


@pytest.mark.parametrize("mode", [mode for mode in Mode if mode is not Mode.SOLO])
def test_every_special_wedge_loads_back_equal(mode):
    claimed, every = set(), {Kind.MYSTERY, Kind.MILLION, Kind.WILD, Kind.GIFT, Kind.PRIZE}
    for seed in range(60):
        table = Table(rules=SHOW, wheels=(5,), rounds=2, mode=mode, seed=seed)
        for game in wander(table, Random(seed), moves=90):
            assert game.state == table.state
            claimed |= game.state.claimed
        if seed >= 7 and claimed == every:  # How soon depends on the list of actions.
            break
    assert claimed == every


def test_the_same_wedge_waits_after_a_restart():
    table = SavedTable.of(Table(rules=SHOW)).spin(850)
    restarted = SavedTable(table.game.id)
    assert "call a consonant" in restarted.refusal("spin")
    assert restarted.call("T").scores == [3400, 0, 0]


def test_a_game_is_rows_that_anyone_can_query():
    table = SavedTable.of(Table(rules=SHOW)).spin(600).call("T").solve().next()
    game = models.Game.objects.get()
    assert list(game.players.values_list("score", "total")) == [(0, 2400), (0, 0), (0, 0)]
    assert list(game.rounds.values_list("number", "called", "solver", "totals")) == [
        (1, "T", 0, [2400, 0, 0]),
        (2, "", None, [2400, 0, 0]),
    ]
    assert list(game.moves.order_by("version").values_list("version", "action", "arguments")) == [
        (1, "spin", {}),
        (2, "call", {"letter": "T"}),
        (3, "solve", {"answer": table.answer}),
        (4, "next", {}),
    ]


def test_a_game_is_read_from_its_rows_and_not_replayed():
    table = SavedTable.of(Table(rules=SHOW)).spin(600).call("T")
    models.Move.objects.all().delete()
    assert storage.load(table.game.id) == table.game


def test_a_game_is_loaded_in_one_statement_so_that_its_rows_are_of_one_version():
    game = SavedTable.of(Table(players=6)).game
    with CaptureQueriesContext(connection) as queries:
        storage.load(game.id)
    assert len(queries) == 1


@pytest.mark.parametrize("game_id", ["", "0" * 24, "' OR ''='", "\0", "\ud800", "x" * 500])
def test_an_unknown_id_is_no_game(game_id):
    SavedTable.of(Table())
    with pytest.raises(models.Game.DoesNotExist):
        storage.load(game_id)


@pytest.mark.parametrize("junk", [*JUNK[:-1], pytest.param("x" * 60_000, id="long")], ids=ascii)
def test_what_a_move_carries_needlessly_neither_stops_it_nor_fills_the_log(junk):
    table = SavedTable.of(Table(rules=SHOW))
    table.play("pass", letter=junk, letters=junk, answer=junk, name=junk)
    assert table.turn == 1
    assert len(json.dumps(models.Move.objects.get().arguments)) < 2000


def test_text_is_kept_as_typed():
    attempt = 'Zoë\'s "李" \\ %s 🦉 <b>'
    table = SavedTable.of(Table()).solve(attempt).look()
    assert table.events == [events.AnsweredWrong(0, attempt)]
    assert table.view.wrong_answers == (attempt,)


def test_of_two_moves_made_on_one_version_the_second_is_not_saved():
    table = SavedTable.of(Table())
    stale, move = table.game, Move(Action.PASS)
    rows = table.pass_turn().rows()
    with pytest.raises(storage.VersionConflict):
        storage.save(stale, move, apply(stale.state, move, Random(0)))
    with pytest.raises(storage.VersionConflict):
        storage.undo(stale)
    assert table.rows() == rows


@pytest.mark.parametrize(
    ("rows", "change"),
    [
        (models.Game, {"turn": 6}),
        (models.Game, {"owner": ""}),
        (models.Game, {"version": -1}),
        (models.Player, {"seat": 0}),
        (models.Player, {"name": ""}),
        (models.Player, {"score": -1}),
        (models.Player, {"total": -1}),
        (models.Round, {"position": 1}),
        (models.Move, {"version": 1}),
    ],
)
def test_the_database_refuses_rows_that_no_game_could_have(rows, change):
    SavedTable.of(Table()).solve().next()
    with pytest.raises(IntegrityError), transaction.atomic():
        rows.objects.update(**change)


def test_deleting_a_game_takes_its_rows_and_leaves_its_leaderboard_entry():
    SavedTable.of(Table()).to_bonus().pass_turn()
    models.Game.objects.all().delete()
    assert not any(rows.objects.exists() for rows in (models.Player, models.Round, models.Move))
    assert models.LeaderboardEntry.objects.get().game is None
