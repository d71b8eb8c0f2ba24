from importlib import import_module

from django.apps import apps

from games.models import Room
from games.rules import SHOW
from games.rules.state import Mode
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable

flag = import_module("games.migrations.0003_flag_stored_games").flag


def test_a_stored_player_who_was_called_by_the_seats_number_can_still_be_named(db):
    table = SavedTable.of(Table(mode=Mode.HOSTED))
    table.play("rename", seat=0, name="Owls").play("rename", seat=1, name="Player 1")
    flag(apps, None)
    assert [player.unnamed for player in table.look().state.players] == [False, False, True]


def test_a_stored_game_that_another_has_replaced_cannot_be_undone(db):
    ended, followed = (SavedTable.of(Table(mode=Mode.HOSTED)).play("quit") for _ in range(2))
    reset = SavedTable.of(Table(rules=SHOW, mode=Mode.SPINNER)).play("quit")
    Room.objects.create(game_id=followed.game.id, next_game_id=ended.game.id)
    flag(apps, None)
    assert [each.look().game.can_undo for each in (ended, followed, reset)] == [True, False, False]
