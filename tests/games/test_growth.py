"""The database does no more work for a game on a large site than on a small one."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.urls import reverse

from games import models
from games.play import storage
from games.results import services as records
from games.rules import SHOW, Refused, running_order
from puzzles.models import Puzzle
from tests.games.saved_table import BROWSER, SavedTable, new_bank

pytestmark = pytest.mark.django_db
# Even the small site is past the size at which PostgreSQL would rather read a whole table.
SMALL, LARGE = 1000, 10_000


def copy(model, where, numbers, **own):
    """Repeat the rows that `where` picks, once for each `n`. The ORM would take minutes."""
    quote = connection.ops.quote_name
    names = [field.column for field in model._meta.fields if not field.auto_created]
    with connection.cursor() as cursor:
        cursor.execute(f"""
            WITH RECURSIVE numbers(n) AS (
                SELECT {numbers.start} UNION ALL SELECT n + 1 FROM numbers WHERE n < {numbers[-1]}
            )
            INSERT INTO {model._meta.db_table} ({", ".join(map(quote, names))})
            SELECT {", ".join(own.get(name, quote(name)) for name in names)}
            FROM numbers, {model._meta.db_table} WHERE {where}
        """)


def grow(game_id, games):
    """Add these games, a tenth of them this browser's, and twice as many puzzles."""
    browser = f"CASE WHEN n % 10 = 0 THEN {BROWSER!r} ELSE 'browser ' || n END"
    copy(models.Game, f"id = '{game_id}'", games, id="'game ' || n", owner=browser)
    for part in (models.Player, models.Round, models.Move):
        copy(part, f"game_id = '{game_id}'", games, game_id="'game ' || n")
    puzzles = range(games.start * 2, games.stop * 2)
    place = "n * 618 % 1009 / 1009.0"
    copy(Puzzle, "answer = 'QUICK FOX 0'", puzzles, answer="'LAZY DOG ' || n", place=place)
    if connection.vendor == "postgresql":  # which does so by itself, given time
        connection.cursor().execute("ANALYZE")


@contextmanager
def work_counter():
    """Gives a reading of the work so far: SQLite's steps, or the rows that PostgreSQL has read."""
    if connection.vendor == "postgresql":
        yield _rows_read
        return
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        yield steps.__len__
    finally:
        connection.connection.set_progress_handler(None, 1)


def _rows_read():
    with connection.cursor() as cursor:
        cursor.execute("SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables")
        return int(cursor.fetchone()[0])


def work_of_a_game(bank):
    with work_counter() as so_far:
        readings = {"": so_far()}
        table = SavedTable.start(bank, rules=SHOW, rounds=1)
        readings["start"] = so_far()
        table.spin(600).call("Z").solve("WRONG")
        readings["moves"] = so_far()
        table.play("skip")
        readings["skip"] = so_far()
        table.undo()
        readings["undo"] = so_far()
    _, *steps = readings
    return {step: readings[step] - was for step, was in zip(steps, readings.values(), strict=False)}


def test_a_start_a_move_a_skip_and_an_undo_do_not_grow_with_the_games_or_the_bank():
    bank = new_bank(5)
    pattern = SavedTable.start(bank).solve().next().game.id
    grow(pattern, range(SMALL))
    small = work_of_a_game(bank)
    grow(pattern, range(SMALL, LARGE))
    large = work_of_a_game(bank)
    assert min(small.values()) > 0
    assert {step: work for step, work in large.items() if work > 1.5 * small[step]} == {}


def test_an_undo_does_not_grow_with_the_undos_before_it():
    def work_of_an_undo_after(undone):
        models.Game.objects.all().delete()  # PostgreSQL reads a table of few rows whole.
        table = SavedTable.start(new_bank(5, name=f"Bank {undone}")).pass_turn()
        where = f"game_id = '{table.game.id}' AND version = 1"
        copy(models.Move, where, range(2, 2 + undone), version="n", before="NULL")
        models.Game.objects.filter(pk=table.game.id).update(version=2 + undone)
        table.game = storage.load(table.game.id)
        if connection.vendor == "postgresql":
            connection.cursor().execute("ANALYZE")
        with work_counter() as so_far:
            before = so_far()
            table.undo()
            return so_far() - before

    assert work_of_an_undo_after(SMALL) * 1.5 > work_of_an_undo_after(LARGE)


def test_skips_end_at_a_stated_number_of_puzzles(monkeypatch):
    monkeypatch.setattr(running_order, "MOST_PUZZLES_SHOWN", 3)
    table = SavedTable.start(new_bank(9)).play("skip").play("skip")
    with pytest.raises(Refused, match="until it has shown 3 puzzles"):
        table.play("skip")
    assert table.solve().next().game.state.round.number == 2


def test_the_record_of_a_very_long_game_shows_its_last_rounds(client, monkeypatch):
    monkeypatch.setattr(records, "MOST_ROUNDS", 2)
    table = SavedTable.start(new_bank(9)).solve().next().solve().next().solve().play("quit")
    assert [each.number for each in records.Record(table.game).rounds] == [2, 3]
    assert "only its last rounds" in client.get(reverse("record", args=[table.game.id])).text
