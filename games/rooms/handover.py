"""Hand a game to another device, and a room to its next game."""

from django.utils.crypto import constant_time_compare

from games.access import Visitor
from games.models import Game, Player, Room
from games.models.game import new_key
from games.rooms.services import room_of, room_transaction
from games.rules.state import Mode
from games.storage import SavedGame


def is_carry_key(game_id: str, carry_key: str) -> bool:
    room = Room.objects.filter(pk=game_id).first()
    return room is not None and constant_time_compare(carry_key, room.carry_key)


def carry_on(game_id: str, carry_key: str, browser: str) -> bool:
    """Make this browser the table, if the key is valid. A key works once."""
    with room_transaction(game_id):
        if not is_carry_key(game_id, carry_key):
            return False
        renew_carry_key(game_id)
        Game.objects.filter(pk=game_id).update(table=browser)
        Player.objects.filter(game_id=game_id, holder=browser).update(holder="")
    return True


def renew_carry_key(game_id: str) -> None:
    Room.objects.filter(pk=game_id).update(carry_key=new_key())


def renew_desk_key(game_id: str) -> None:
    with room_transaction(game_id):
        Game.objects.filter(pk=game_id).update(desk_key=new_key())


def move_room_to_sequel(game_id: str, sequel_id: str) -> None:
    """At Play again, the code, the phones with their names, and the desk's key are kept."""
    with room_transaction(game_id) as game:
        hosted = game.state.mode is Mode.HOSTED
        room = room_of(game_id) if hosted else Room.objects.filter(pk=game_id).first()
        if room is None or room.sequel_id or not game.state.over:
            return
        Room.objects.filter(pk=game_id).update(code=None, sequel_id=sequel_id)
        Room.objects.update_or_create(
            game_id=sequel_id, defaults={"code": room.code, "locked": room.locked}
        )
        Game.objects.filter(pk=sequel_id).update(desk_key=game.desk_key)
        for seat, (player, holder) in enumerate(zip(game.state.players, game.holders, strict=True)):
            row = Player.objects.filter(game_id=sequel_id, seat=seat)
            row.update(name=player.name, unnamed=player.unnamed, holder=holder)
        Player.objects.filter(game_id=game_id).update(holder="")


def sequel_of(game: SavedGame) -> str | None:
    if not game.state.over:
        return None
    return Room.objects.filter(pk=game.id).values_list("sequel_id", flat=True).first()


def sequel_for(game: SavedGame, visitor: Visitor) -> str | None:
    """The next game, if this visitor's seat has moved there."""
    sequel = sequel_of(game) if visitor.browser else None
    seated = sequel and Player.objects.filter(game_id=sequel, holder=visitor.browser).exists()
    return sequel if seated else None
