"""Change a game's look or a player's face. Neither is a move, so the version stays."""

from django.db import transaction

from games.models import Game, Player
from games.play import notices, storage


@transaction.atomic
def set_look(game_id: str, look: str) -> None:
    notices.room_changed(game_id)  # locks the game
    Game.objects.filter(pk=game_id).update(look=look)
    storage.change_setup(game_id, "look", look)


@transaction.atomic
def set_face(game_id: str, seat: int, face: str) -> None:
    notices.room_changed(game_id)
    Player.objects.filter(game_id=game_id, seat=seat).update(face=face)
    storage.change_setup(game_id, f"face{seat + 1}", face)
