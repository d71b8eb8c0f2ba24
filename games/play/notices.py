"""Tells a game's screens of a change that is not a move, such as a guest joining or a new look."""

from django.db import transaction
from django.db.models import F

from games import live
from games.models import Game, RoomChanges


@transaction.atomic(savepoint=False)
def room_changed(game_id: str) -> None:
    """The version stays, so moves in flight are still valid. This locks the game against moves."""
    if not Game.objects.filter(pk=game_id).update(version=F("version")):
        return
    if not RoomChanges.objects.filter(game=game_id).update(count=F("count") + 1):
        RoomChanges.objects.create(game_id=game_id, count=1)
    live.announce(game_id)
