"""Change a game's look or a player's face. Neither is a move, so the version stays."""

from django.db import transaction

from games import live
from games.models import Game, Player


@transaction.atomic
def set_look(game_id: str, look: str) -> None:
    live.publish_room_change(game_id)  # locks the game
    Game.objects.filter(pk=game_id).update(look=look)
    _keep_for_next_game(game_id, "look", look)


@transaction.atomic
def set_face(game_id: str, seat: int, face: str) -> None:
    live.publish_room_change(game_id)
    Player.objects.filter(game_id=game_id, seat=seat).update(face=face)
    _keep_for_next_game(game_id, f"face{seat + 1}", face)


def _keep_for_next_game(game_id: str, field: str, value: str) -> None:
    game = Game.objects.filter(pk=game_id)
    for setup in game.values_list("setup", flat=True):
        game.update(setup=setup | {field: value})
