"""Finds or makes a game's room, and locks it for a change. The game's version stays as it is."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal
from django.utils import translation

from games.models import Game, Room
from games.play import notices, storage
from games.play.storage import SavedGame

# Sent inside the transaction in which guests join, are renamed or are moved. It carries `game_id`,
# the room's current game, and `browser` if only one guest has changed. When "That's me" gives a
# guest a new browser it also carries `old_browser`.
guests_changed = Signal()


class RoomRefused(Exception):
    """Its message is shown to whoever asked."""


def room_of(game_id: str) -> Room:
    """The room that plays or played this game, made now if there is none."""
    if room := Room.objects.filter(games=game_id).first():
        return room
    with room_transaction(game_id) as game:
        if game.room_id:
            return Room.objects.get(pk=game.room_id)
        room = Room.objects.create(game_id=game_id, owner=game.owner)
        Game.objects.filter(pk=game_id).update(room=room)
        return room


@contextmanager
def room_transaction(game_id: str) -> Iterator[SavedGame]:
    """Locks and loads the game, speaks its language, and tells its screens after the commit."""
    with transaction.atomic():
        notices.room_changed(game_id)
        game = storage.load(game_id)
        with translation.override(game.interface):
            yield game
