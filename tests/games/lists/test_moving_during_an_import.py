from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection

from games import service
from games.models import Move as MoveRow
from games.play import storage
from games.rules import Action, Move
from puzzles.batches import BATCH
from puzzles.importing import Entry
from puzzles.services import store
from tests.games.saved_table import SavedTable, new_bank
from tests.puzzles.banks import answers

ROWS = 20 * BATCH
PATIENCE_SECONDS = 60


@pytest.mark.django_db(transaction=True)
def test_two_games_move_while_a_large_list_is_imported_into_their_bank():
    bank = new_bank(10)
    tables = [SavedTable.start(bank) for _ in range(2)]
    has_moved = [Event(), Event()]
    rows_before = MoveRow.objects.count()

    def insist_on_moves(done, total):
        if done % (4 * BATCH) == 0:
            for moved in has_moved:
                moved.clear()
                assert moved.wait(PATIENCE_SECONDS)

    def import_list():
        try:
            store(bank.name, "en", [Entry(answer) for answer in answers(ROWS)], insist_on_moves)
        finally:
            connection.close()

    def keep_passing(table, moved):
        moves, game = 0, table.game
        try:
            while not importing.done():
                game = service.play(game.id, game.version, Move(Action.PASS), table.visitor)
                moves += 1
                moved.set()
                assert bank.puzzles.count() in (10, 10 + ROWS)
        finally:
            connection.close()
        return moves

    with ThreadPoolExecutor(3) as pool:
        importing = pool.submit(import_list)
        counts = list(pool.map(keep_passing, tables, has_moved))
    importing.result()

    for table, moves in zip(tables, counts, strict=True):
        assert storage.load(table.game.id).version == table.game.version + moves
    assert MoveRow.objects.count() == rows_before + sum(counts)
    assert bank.puzzles.count() == 10 + ROWS
