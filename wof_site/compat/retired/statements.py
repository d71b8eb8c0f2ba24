"""The storage functions that took a cursor, from before moves went through the ORM."""

from typing import Any

from django.db import models
from django.db.backends.utils import CursorWrapper

from games.rules import Move
from games.storage import SavedGame, load_save
from games.storage.columns import Columns

Table = type[models.Model]


def update(cursor: CursorWrapper, table: Table, changes: Columns, **where: Any) -> bool:
    return bool(changes and table._default_manager.filter(**where).update(**changes))


def insert(cursor: CursorWrapper, table: Table, row: Columns) -> None:
    table._default_manager.create(**row)


def advance(cursor: CursorWrapper, game: SavedGame, changes: Columns) -> None:
    load_save.raise_version(game, changes)


def log(
    cursor: CursorWrapper, game: SavedGame, move: Move, by_computer: bool, before: Columns | None
) -> None:
    load_save.log_move(game, move, by_computer, before)
