"""Tells a room's screens of a change that is not a move."""

from django.db.models import F

from games import live
from games.models import Game

NO_GUEST = 2**53  # for `announce_roles`, when only the table and the host need to look


def room_changed(game_id: str) -> None:
    """In a transaction, this also locks the game against moves."""
    live.publish_room_change(game_id)


def announce_roles(game_id: str, guest_id: int = 0) -> None:
    """Tell the screens that one guest's standing has changed, or else that anyone's may have."""
    game = Game.objects.filter(pk=game_id)
    game.update(role_changes=F("role_changes") + 1, changed_guest=guest_id)
