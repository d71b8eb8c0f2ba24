"""Tells a game's screens of a change that is not a move, such as a guest joining or a new look."""

from django.db import connection, transaction

from games import live
from games.models import plain_sql

# On SQLite, the transaction itself is the lock.
_LOCK = "FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
_COUNT = f"""
    INSERT INTO games_roomchanges AS changes (game_id, count, rearranged)
    SELECT id, 1, %s FROM games_game WHERE id = %s {_LOCK}
    ON CONFLICT (game_id) DO UPDATE
    SET count = changes.count + 1, rearranged = changes.rearranged + excluded.rearranged
    RETURNING count
"""


@transaction.atomic(savepoint=False)
def room_changed(game_id: str, rearranged: bool = True) -> None:
    """The version stays, so moves in flight are still valid. This locks the game against moves.

    An arrival or a lock-in does not rearrange anything: the game's and the room's rows stay.
    """
    if plain_sql.rows(_COUNT, int(rearranged), game_id):
        live.announce(game_id)
