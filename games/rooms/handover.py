"""Hand a game to another device, and a room to its next game."""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games import live
from games.models import Game, Guest, Player, Room
from games.models.game import new_key
from games.play import storage
from games.play.storage import SavedGame
from games.rooms import access
from games.rooms.arranging import keep_one_to_a_seat
from games.rooms.services import announce_roles, room_of, room_transaction, seats_of, settle_seats
from games.rules.state import OVER, Mode
from games.visitors.browsers import Visitor

# How long after its last move a finished game's room still follows its table to a new game.
WAITS_FOR = timedelta(hours=6)


def is_carry_key(game_id: str, carry_key: str) -> bool:
    room = Room.objects.filter(games=game_id).first()
    return room is not None and constant_time_compare(carry_key, room.carry_key)


def carry_on(game_id: str, carry_key: str, browser: str) -> bool:
    """Make this browser the table, if the key is valid. A key works once."""
    with room_transaction(game_id) as game:
        if not is_carry_key(game_id, carry_key):
            return False
        renew_carry_key(game_id)
        Guest.objects.filter(room_id=game.room_id, browser=browser).delete()
        # The room may have gone on since the link was made.
        for each in dict.fromkeys([game.id, game.next_game_id or game.id]):
            live.publish_room_change(each)
            Game.objects.filter(pk=each).update(owner=browser)
            announce_roles(each)
        settle_seats(game.next_game_id or game.id)
    return True


def renew_carry_key(game_id: str) -> None:
    Room.objects.filter(games=game_id).update(carry_key=new_key())


def renew_desk_key(game_id: str) -> None:
    with room_transaction(game_id):
        Game.objects.filter(pk=game_id).update(desk_key=new_key())


def include_screen(game: SavedGame) -> SavedGame:
    """The game with a room, so that a second screen follows it to the next one."""
    if game.room_id or game.state.mode is Mode.SPINNER:
        return game
    if game.state.over and not Game.objects.filter(pk=game.id, **_played_lately()).exists():
        return game
    room_of(game.id)
    return storage.load(game.id)


def waiting_room(browser: str, leaving: str = "") -> Room | None:
    """The room that follows this table to a new game.

    That is the room of the game that it is `leaving`, or else one whose game has lately ended.
    """
    rooms = Room.objects.filter(game__owner=browser)
    if leaving.isalnum() and (room := rooms.filter(games=leaving).first()):
        return room
    ended = Game.objects.filter(owner=browser, phase__in=OVER, **_played_lately())
    return rooms.filter(game__in=ended).order_by("-game__moved_at").first()


def move_room_to_sequel(game_id: str, next_game_id: str) -> None:
    """At Play again, the names are kept as they stand, but for those that guests take along."""
    with room_transaction(game_id) as game:
        has_screens = game.room_id or game.state.mode is Mode.HOSTED
        if not has_screens or game.next_game_id or not game.state.over:
            return
        for player in Player.objects.filter(game_id=game_id, named_by=""):
            row = Player.objects.filter(game_id=next_game_id, seat=player.seat)
            row.update(name=player.name, unnamed=player.unnamed)
        move_room(room_of(game_id).pk, next_game_id)


def move_room(room_id: str, game_id: str) -> None:
    """Make this the room's current game. Its code, guests, watchers and desk all follow."""
    with room_transaction(game_id) as game:
        if game.is_current or game.room_id not in (None, room_id):
            return
        guests = Guest.objects.filter(room_id=room_id)
        room = Room.objects.filter(pk=room_id)
        left_id = None
        # Asked again under the old game's lock, as another new game may have come first.
        while (current := room.values_list("game_id", flat=True).get()) not in (None, left_id):
            _leave(left_id := current, game_id)
        room.update(game_id=game_id)
        Game.objects.filter(pk=game_id).update(room_id=room_id)
        peoples = [seat.place for seat in seats_of(game) if not seat.computer]
        guests.exclude(seat__in=peoples).update(seat=None)
        if not game.teams:
            keep_one_to_a_seat(guests, game)
        settle_seats(game_id)


def sequel_for(game: SavedGame, visitor: Visitor) -> str | None:
    """The game that this visitor is sent on to. The table alone may stay at an earlier one."""
    if game.next_game_id and access.may_hand_over(visitor, game):
        still_the_table = Game.objects.filter(pk=game.next_game_id, owner=visitor.browser).exists()
        return None if still_the_table else game.next_game_id
    return game.next_game_id


def _leave(game_id: str, next_id: str) -> None:
    with room_transaction(game_id) as game:
        announce_roles(game_id)
        Game.objects.filter(pk=next_id).update(desk_key=game.desk_key)
        Player.objects.filter(game_id=game_id).update(holder="")


def _played_lately() -> dict[str, object]:
    return {"moved_at__gt": timezone.now() - WAITS_FOR}
