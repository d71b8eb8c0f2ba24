"""What a browser may do in a game that it runs. A guest's rights are in `games.rooms`."""

from enum import Enum, auto

from django.utils.crypto import constant_time_compare

from games.models import Guest
from games.play.storage import SavedGame
from games.rules import Action
from games.rules.moves import HOST_ACTIONS
from games.rules.state import Mode
from games.visitors.browsers import Visitor


class Permission(Enum):
    RUN = auto()  # play for any seat, skip, undo, quit and take a break
    RUN_THE_ROOM = auto()  # open the lobby, and change the look
    CORRECT = auto()  # the host's moves, such as rulings and corrections
    SEE_ANSWERS = auto()
    OWN = auto()  # play again, remove the game, and read its results
    HAND_OVER = auto()  # give out the private links


# What each brings with it in a game that other screens can share.
_WITH_OTHER_SCREENS = {
    Permission.RUN: Permission.RUN_THE_ROOM,
    Permission.OWN: Permission.HAND_OVER,
}


def permissions_of(visitor: Visitor, game: SavedGame) -> set[Permission]:
    granted = set()
    if visitor.owns(game.owner):
        if not game.puzzle_set_id:  # An attempt is not its player's to remove.
            granted.add(Permission.OWN)
        if visitor.browser == game.owner or not _is_a_guest(visitor, game):
            granted.add(Permission.RUN)
            if game.state.rules.for_children and game.state.mode is Mode.HOT_SEAT:
                granted.add(Permission.CORRECT)  # An adult rules on spoken answers.
        if game.state.mode is Mode.SPINNER:
            granted.add(Permission.CORRECT)
    has_desk_key = visitor.desk_key and constant_time_compare(visitor.desk_key, game.desk_key)
    if has_desk_key and game.state.mode is Mode.HOSTED:
        granted |= {Permission.RUN, Permission.CORRECT, Permission.SEE_ANSWERS}
    if game.state.mode is not Mode.SOLO:
        granted |= {_WITH_OTHER_SCREENS[each] for each in granted & _WITH_OTHER_SCREENS.keys()}
    return granted


def _is_a_guest(visitor: Visitor, game: SavedGame) -> bool:
    """The owner's phone may join the owner's table, and then plays as any guest does."""
    guests = Guest.objects.filter(room_id=game.room_id, browser=visitor.browser)
    return bool(game.room_id) and guests.exists()


def may(visitor: Visitor, permission: Permission, game: SavedGame) -> bool:
    return permission in permissions_of(visitor, game)


def needed_for(action: Action) -> Permission:
    return Permission.CORRECT if action in HOST_ACTIONS else Permission.RUN
