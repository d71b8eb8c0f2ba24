"""Take a move back by restoring the columns that it changed. The caller holds the transaction."""

import time

from django.db import connection
from django.db.backends.utils import CursorWrapper

from games import models
from games.rules import Action, Move
from games.rules.events import Undone
from games.storage.columns import Columns, events_to_json
from games.storage.loading import SavedGame, load
from games.storage.saving import advance, log
from games.storage.statements import update


def undo(game: SavedGame, now: float | None = None) -> SavedGame:
    """Undo the last move that a person made, and the computers' moves since."""
    with connection.cursor() as cursor:
        advance(cursor, game, {"events": events_to_json([Undone(game.state.turn)])})
        standing = models.Move.objects.filter(game_id=game.id, before__isnull=False)
        persons = standing.filter(by_computer=False).latest("version")
        taken_back = standing.filter(version__gte=persons.version)
        position = game.state.round.position
        for before in taken_back.order_by("-version").values_list("before", flat=True):
            position = _restore(cursor, game.id, position, before or {})
        taken_back.update(before=None)
        update(cursor, models.Game, {"casual": True}, id=game.id)
        log(cursor, game, Move(Action.UNDO), by_computer=False, before=None)
    models.Round.objects.filter(game_id=game.id, position__gt=position).delete()
    undone = load(game.id)
    seconds = undone.state.rules.bonus_seconds
    if game.state.over and undone.state.round.deadline and seconds:
        # The clock starts again: its old deadline would end the game at once.
        reopened = models.Round.objects.filter(game_id=game.id, position=position)
        reopened.update(deadline=(time.time() if now is None else now) + seconds)
        return load(game.id)
    return undone


def _restore(cursor: CursorWrapper, game_id: str, position: int, before: Columns) -> int:
    """Returns the position of the round that is up afterwards."""
    update(cursor, models.Game, before["game"], id=game_id)
    update(cursor, models.Round, before["round"], game_id=game_id, position=position)
    for seat, columns in enumerate(before["players"]):
        update(cursor, models.Player, columns, game_id=game_id, seat=seat)
    return int(before["game"].get("position", position))
