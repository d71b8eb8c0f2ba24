"""A program written against release 1.0.0's games app."""

import subprocess
import sys
from importlib import import_module
from unittest.mock import patch

import pytest
from django.conf import settings
from django.db import connection

from games import models, service
from games.rules import CLASSIC, Action, Move
from puzzles import chance
from tests.games.rules.table import Rigged, Table
from tests.games.saved_table import BROWSER, PEOPLE, SavedTable, new_bank


def test_old_modules_import_in_a_program_that_has_not_set_django_up():
    program = """
from games.rules import rounds
from games.rules.turns import *
from games.rules.moves import Refused
import sys
assert rounds.win_round and call_consonant and "django" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=settings.ASSETS_DIR, check=True)


def test_a_name_that_no_release_had_is_still_an_error():
    with pytest.raises(ImportError):
        import_module("games.nothing")
    assert not hasattr(import_module("games.dealing"), "nothing")


def test_setting_an_old_name_reaches_todays_code():
    before, rigged = chance.rng, Rigged()
    with patch.object(service, "luck", rigged):
        assert chance.rng is rigged
    assert chance.rng is before
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(service, "luck", rigged)
        assert chance.rng is rigged
    assert chance.rng is before


def test_a_game_is_started_and_looked_at_by_the_old_names(db):
    starting = import_module("games.starting")
    game_id = starting.start(starting.Table(PEOPLE, CLASSIC, new_bank(5)), BROWSER)
    assert service.look(game_id).state.players == PEOPLE


def test_the_functions_that_took_a_cursor_still_write_their_rows(db):
    saving, statements = (import_module(f"games.storage.{n}") for n in ("saving", "statements"))
    game = SavedTable.of(Table()).game
    with connection.cursor() as cursor:
        saving.advance(cursor, game, {"turn": 1})
        saving.log(cursor, game, Move(Action.PASS), False, None)
        assert statements.update(cursor, models.Player, {"score": 5}, game_id=game.id, seat=1)
    rows = statements.select_game(game.id)
    assert (rows.game["version"], rows.game["turn"], rows.players[1]["score"]) == (2, 1, 5)
    assert models.Move.objects.get().action == "pass"


def test_the_stages_old_pieces_of_english_are_there():
    wording = import_module("games.stage.wording")
    assert wording.listed(["spin", "buy", "solve"]) == "spin, buy or solve"
    assert wording.WEDGE_NAMES["lose_a_turn"] == "Lose a Turn"
