"""The keys of the desk's link, and of the link that hands a game to another device."""

from django.db.models import Q
from django.utils.crypto import constant_time_compare

from games.models import Game, Guest, Room
from games.models.game import new_key
from games.play import notices
from games.rooms.seats import name_seats
from games.rooms.services import room_transaction


def is_carry_key(game_id: str, carry_key: str) -> bool:
    room = Room.objects.filter(games=game_id).first()
    return room is not None and constant_time_compare(carry_key, room.carry_key)


def carry_on(game_id: str, carry_key: str, browser: str) -> bool:
    """Make this browser the table, if the key is valid. A key works once."""
    with room_transaction(game_id) as game:
        if not is_carry_key(game_id, carry_key):
            return False
        Room.objects.filter(pk=game.room_id).update(carry_key=new_key(), owner=browser)
        Guest.objects.filter(room_id=game.room_id, browser=browser).delete()
        # The room may have gone on since the link was made.
        for each in dict.fromkeys([game.id, game.next_game_id or game.id]):
            notices.room_changed(each)
            Game.objects.filter(pk=each).update(owner=browser)
        name_seats(game.next_game_id or game.id)
    return True


def renew_carry_key(game_id: str) -> None:
    Room.objects.filter(games=game_id).update(carry_key=new_key())


def renew_desk_key(game_id: str) -> None:
    """Of the room's earlier games too, as Play again passes one key along."""
    with room_transaction(game_id) as game:
        Game.objects.filter(Q(pk=game_id) | Q(room=game.room_id or "")).update(desk_key=new_key())


def renew_all(game_id: str) -> None:
    renew_carry_key(game_id)
    renew_desk_key(game_id)
