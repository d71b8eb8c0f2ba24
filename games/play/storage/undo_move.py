"""Take a move back by restoring the columns that it changed. The caller holds the transaction."""

import time
from dataclasses import replace

from games import models
from games.models import plain_sql
from games.play.storage.columns import Columns, events_to_json
from games.play.storage.load_save import load, log_move, raise_version, save_clocks
from games.play.storage.saved_game import SavedGame
from games.rules import Action, Move, clock
from games.rules.events import Undone

NEVER_UNDONE = ("casual", "paused_at", "ends_at")


def undo(game: SavedGame, now: float | None = None) -> SavedGame:
    """Undo the last move that a person made, and the computers' moves since."""
    changes = {"events": events_to_json([Undone(game.state.turn)]), "casual": True}
    raise_version(game, changes, undoable=game.undoable)  # Play again may have come since.
    standing = models.Move.objects.filter(game_id=game.id, before__isnull=False)
    persons = standing.filter(by_computer=False).latest("version")
    taken_back = standing.filter(version__gte=persons.version)
    position = game.state.round.position
    stopped_a_clock = False
    for before in filter(None, taken_back.order_by("-version").values_list("before", flat=True)):
        for column in NEVER_UNDONE:
            before["game"].pop(column, None)
        position = before["game"].get("position", position)
        _restore(game.id, position, before)
        stopped_a_clock |= "phase" in before["game"] or "toss_up" in before["round"]
    taken_back.update(before=None)
    log_move(game, Move(Action.UNDO), by_computer=False, before=None)
    rounds = models.Round.objects.filter(game_id=game.id)
    rounds.filter(position__gt=position).delete()
    undone = load(game.id)
    # The clocks start again: their old deadlines may be long past.
    now = time.time() if now is None else now
    state = clock.restart_turn(undone.state, now)
    if state.turn_deadline:
        save_clocks(undone, state)
    if stopped_a_clock and state.round.deadline is not None:
        state = clock.restart(state, now)
        rounds.filter(position=position).update(deadline=state.round.deadline)
    return replace(undone, state=state)


def _restore(game_id: str, position: int, before: Columns) -> None:
    plain_sql.update(models.Game, before["game"], id=game_id)
    plain_sql.update(models.Round, before["round"], game_id=game_id, position=position)
    for seat, columns in enumerate(before["players"]):
        plain_sql.update(models.Player, columns, game_id=game_id, seat=seat)
