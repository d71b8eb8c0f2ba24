"""Tells a game's screens of a change that is not a move, such as a guest joining or a new look."""

from django.db import transaction

from games import live
from games.models import plain_sql

_LOCK = "UPDATE games_game SET version = version WHERE id = %s RETURNING version"
_COUNT = """
    INSERT INTO games_roomchanges AS changes (game_id, count, rearranged) VALUES (%s, 1, %s)
    ON CONFLICT (game_id) DO UPDATE
    SET count = changes.count + 1, rearranged = changes.rearranged + excluded.rearranged
    RETURNING count
"""


@transaction.atomic(savepoint=False)
def room_changed(game_id: str, rearranged: bool = True) -> None:
    """The version stays, so moves in flight are still valid. This locks the game against moves.

    An arrival or a lock-in does not rearrange anything: the game's and the room's rows stay.
    """
    if plain_sql.rows(_LOCK, game_id):
        plain_sql.rows(_COUNT, game_id, int(rearranged))
        live.announce(game_id)
