"""Publishes a game's changes to its screens, after the commit."""

from django.db import transaction
from django.db.models import F

from games.live.cursor import Cursor
from games.live.frames import FrameEvent
from games.live.hub import hub
from games.live.listener import notify_other_processes
from games.models import Game
from games.play.storage import SavedGame


def publish_move(played: SavedGame) -> None:
    """Call it in the transaction that saved the move."""

    def send() -> None:
        if hub.has_subscribers(played.id):
            hub.publish(played.id, FrameEvent.of(played, seen=Cursor(played.version - 1)))

    notify_other_processes(played.id)
    transaction.on_commit(send, robust=True)


def publish_room_change(game_id: str) -> None:
    """For a change that is no move, such as a guest joining. Screens hear of these in batches.

    The version stays, so pending moves are still valid. In a transaction, this locks the game.
    """
    Game.objects.filter(pk=game_id).update(room_changes=F("room_changes") + 1)
    notify_other_processes(game_id, room_only=True)
    transaction.on_commit(lambda: hub.refresh_in_batch(game_id))
