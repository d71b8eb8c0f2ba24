"""Phones and clocks wait while the table has the lobby open before a game's first move."""

import time

from games.models import Room
from games.play import storage
from games.play.storage import SavedGame
from games.rooms.services import room_transaction
from games.rules import State, clock


def phones_wait(game: SavedGame) -> bool:
    if game.version > 1 or not game.is_current:
        return False
    return Room.objects.filter(pk=game.room_id, lobby=Room.Lobby.OPEN).exists()


def enter(game: SavedGame) -> None:
    _change(game, Room.Lobby.UNSEEN, Room.Lobby.OPEN, clock.hold(game.state))


def leave(game: SavedGame) -> None:
    _change(game, Room.Lobby.OPEN, Room.Lobby.LEFT, clock.start(game.state, time.time()))


def _change(game: SavedGame, old: Room.Lobby, new: Room.Lobby, clocks: State) -> None:
    room = Room.objects.filter(game=game.id, lobby=old)
    if game.version == 1 and room.exists():
        with room_transaction(game.id):
            room.update(lobby=new)
            storage.save_clocks(game, clocks)
