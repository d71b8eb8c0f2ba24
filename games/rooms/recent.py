"""Loads a game and its room once for a crowd of guests, whose requests leave both as they are."""

import time
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from django.db import connection

from games import service
from games.models import Game, Room, plain_sql
from games.play import storage
from games.play.storage import SavedGame

# For the changes that no counter shows, such as an admin deleting the game's bank.
KEPT_SECONDS = 30

_COUNTERS = """
    SELECT game.version, COALESCE(changes.rearranged, 0), COALESCE(changes.count, 0)
    FROM games_game game LEFT JOIN games_roomchanges changes ON changes.game_id = game.id
    WHERE game.id = %s
"""


class Recent(NamedTuple):
    game: SavedGame
    room: Room | None  # shared between threads, and only to be read
    key: tuple[str, int, int]  # changes whenever either of them does


def load(game_id: str) -> Recent:
    """As `service.load_current` gives the game, for one small query while nothing has changed."""
    key, changes = counters(game_id)
    # What a transaction has read may be rolled back, so it is not kept.
    read = _read.__wrapped__ if connection.in_atomic_block else _read
    game, room = read(key, time.time() // KEPT_SECONDS)
    return Recent(
        service.as_of_now(replace(game, room_changes=changes, known_guests={})), room, key
    )


def counters(game_id: str) -> tuple[tuple[str, int, int], int]:
    """A game's `Recent.key`, and its count of all changes to the room."""
    for version, rearranged, changes in plain_sql.rows(_COUNTERS, game_id):
        return (game_id, version, rearranged), changes
    raise Game.DoesNotExist


@lru_cache(maxsize=128)
def _read(key: tuple[str, int, int], _period: float) -> tuple[SavedGame, Room | None]:
    game = storage.load(key[0])
    return game, Room.objects.filter(pk=game.room_id).first()
