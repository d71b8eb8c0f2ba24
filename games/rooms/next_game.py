"""Takes a room, with its code and its screens, from one game to the next."""

from datetime import timedelta

from django.db import transaction
from django.db.models.functions import Coalesce
from django.utils import timezone

from games import service
from games.models import Game, Guest, Player, Room
from games.models.lesson import set_results_aside
from games.models.linked_browser import same_owner
from games.play import notices, storage
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms import private_links
from games.rooms.arranging import change_settings, keep_one_to_a_seat
from games.rooms.seats import name_seats, peoples_seats
from games.rooms.services import guests_changed, room_of, room_transaction
from games.rules.state import OVER, Mode
from games.visitors.browsers import Visitor

# How long after its last move a room is still offered to its table's new games.
WAITS_FOR = timedelta(hours=6)


def include_screen(game: SavedGame) -> SavedGame:
    """The game with a room, so that a second screen follows it to the next one."""
    if game.room_id or not game.state.mode.may_have_a_room:
        return game
    if game.state.over and game.moved_at < (timezone.now() - WAITS_FOR).timestamp():
        return game
    room_of(game.id)
    return storage.load(game.id)


def next_game_for(game: SavedGame, visitor: Visitor) -> str | None:
    """The game that this visitor is sent on to. The table alone may stay at an earlier one."""
    if game.next_game_id and may(visitor, Permission.RUN, game):
        still_theirs = Room.objects.filter(pk=game.room_id, owner__in=same_owner(visitor.browser))
        return None if still_theirs.exists() else game.next_game_id
    return game.next_game_id


def room_to_ask_about(game: SavedGame, visitor: Visitor) -> Room | None:
    """The table's last room, if it has guests and this game is new and has no room of its own."""
    is_new = game.version == 1 and not game.room_id and game.state.mode.may_have_a_room
    if not (is_new and may(visitor, Permission.OWN, game)):
        return None
    room = _last_room(game.owner)
    return room if room and room.guests.exists() else None


def leave_behind(room: Room, game_id: str) -> None:
    """Give the game a room of its own. If the old room has finished, its private links end."""
    room_of(game_id)
    if room.game and room.game.phase in OVER:
        service.forbid_undo(room.game.pk)
        private_links.renew_all(room.game.pk)


def bring_watchers(browser: str, game_id: str, leaving: str) -> None:
    """A room with no guests follows unasked, if its game is over or the table is `leaving` it."""
    room = _last_room(browser)
    if not room or room.guests.exists():
        return
    if not room.game or room.game.pk == leaving or room.game.phase in OVER:
        move_room(room.pk, game_id)


def play_again(game_id: str, next_id: str) -> None:
    """The private links go on working, and the names stay but for those that guests take along."""
    service.forbid_undo(game_id)
    with room_transaction(game_id) as game:
        has_screens = game.room_id or game.state.mode is Mode.HOSTED
        if not has_screens or game.next_game_id or not game.state.over:
            return
        for player in Player.objects.filter(game_id=game_id, named_by=""):
            row = Player.objects.filter(game_id=next_id, seat=player.seat)
            row.update(name=player.name, unnamed=player.unnamed)
        Game.objects.filter(pk=next_id).update(desk_key=game.desk_key, lesson=game.lesson)
        move_room(room_of(game_id).pk, next_id, keep_links=True)


def next_class(game_id: str, next_id: str) -> None:
    """A room of its own, which makes up names if the last one did."""
    if last := Room.objects.filter(games=game_id).first():
        leave_behind(last, next_id)
        change_settings(next_id, made_up_names=last.made_up_names)
    else:
        room_of(next_id)


def move_room(room_id: str, game_id: str, keep_links: bool = False) -> None:
    """Make this the room's current game. Its code, guests and watchers all follow."""
    with room_transaction(game_id) as game:
        if game.is_current or game.room_id not in (None, room_id):
            return
        guests, room = Guest.objects.filter(room_id=room_id), Room.objects.filter(pk=room_id)
        left_id = None
        # Asked again under the old game's lock, as another new game may have come first.
        while (current := room.values_list("game_id", flat=True).get()) not in (None, left_id):
            notices.room_changed(left_id := current)
            service.forbid_undo(left_id)
        room.update(game_id=game_id, lobby=Room.Lobby.UNSEEN)
        Game.objects.filter(pk=game_id).update(room_id=room_id)
        if not keep_links:
            private_links.renew_all(game_id)
        guests.update(first_position=0)
        guests.exclude(seat__in=peoples_seats(game)).update(seat=None)
        if not game.teams:
            keep_one_to_a_seat(guests, game)
        name_seats(game_id)
        guests_changed.send(Guest, game_id=game_id)


@transaction.atomic
def remove_game(game_id: str) -> None:
    """Delete a game and its record. Its guests wait, and a lesson or a winner stays listed."""
    notices.room_changed(game_id)
    set_results_aside(game_id)
    Room.objects.filter(game=game_id).update(code_shown_at=timezone.now())
    Game.objects.filter(pk=game_id).delete()
    delete_unused_rooms()


def delete_unused_rooms() -> None:
    """Those with no game left, once no guest can be waiting for the next."""
    without_games = Room.objects.filter(game=None, games=None)
    without_games.filter(guests=None).delete()
    without_games.filter(code_shown_at__lt=timezone.now() - WAITS_FOR).delete()


def _last_room(browser: str) -> Room | None:
    rooms = Room.objects.filter(owner__in=same_owner(browser)).alias(
        used=Coalesce("game__moved_at", "code_shown_at")
    )
    return rooms.filter(used__gt=timezone.now() - WAITS_FOR).order_by("-used").first()
