"""Who may do what. Nothing else decides it."""

import time
from enum import StrEnum

from django.utils.crypto import constant_time_compare

from games.models import Guest
from games.play.storage import SavedGame
from games.rooms.team_turns import Mover, mover_of
from games.rules import Action, Phase
from games.rules.moves import PLAYER_ACTIONS, TABLE_ACTIONS
from games.rules.state import Mode
from games.visitors.browsers import Visitor


class Role(StrEnum):
    HOST = "host"  # has the desk's link
    TABLE = "table"  # the browser that started the game, or carried it on
    SEAT = "seat"  # a guest in a seat, alone or in a team
    AUDIENCE = "audience"  # a guest with no seat
    WATCHER = "watcher"  # has the game's link


def role_of(visitor: Visitor, game: SavedGame) -> Role:
    has_desk_key = visitor.desk_key and constant_time_compare(visitor.desk_key, game.desk_key)
    if has_desk_key and game.state.mode is Mode.HOSTED:
        return Role.HOST
    if visitor.browser == game.owner:
        return Role.TABLE
    if seat_of(visitor, game) is not None:
        return Role.SEAT
    return Role.AUDIENCE if game.is_current and guest_of(visitor, game) else Role.WATCHER


def guest_of(visitor: Visitor, game: SavedGame) -> Guest | None:
    """Who this is in the game's room, even if the room has gone on to another game."""
    browser = visitor.browser
    if not (browser and game.room_id) or browser == game.owner:
        return None
    if browser not in game.known_guests:
        found = Guest.objects.filter(room_id=game.room_id, browser=browser).order_by()
        game.known_guests[browser] = next(iter(found), None)
    return game.known_guests[browser]


def seat_of(visitor: Visitor, game: SavedGame) -> int | None:
    if visitor.browser and visitor.browser in game.holders:
        return game.holders.index(visitor.browser)
    guest = guest_of(visitor, game) if game.is_current else None
    return guest.seat if guest else None


def may_play(visitor: Visitor, game: SavedGame, action: Action) -> bool:
    """Whether the action is this visitor's to ask for. The rules then say if it is open."""
    state = game.state
    match role_of(visitor, game):
        case Role.HOST:
            return True
        case Role.TABLE:
            return state.mode is Mode.SPINNER or action in PLAYER_ACTIONS + TABLE_ACTIONS
        case Role.SEAT:
            if action is Action.BUZZ:
                return True  # The rules say why a buzz does not count.
            turns_a_tile = action is Action.NEXT and state.phase is Phase.TOSS_UP
            # Once the game is over, the rules tell its last player so.
            seats = (state.turn,) if state.over else state.active_seats
            is_the_seats = seat_of(visitor, game) in seats and action in PLAYER_ACTIONS
            return is_the_seats and not turns_a_tile and not teammate_to_move(visitor, game)
        case Role.AUDIENCE | Role.WATCHER:
            return False


def teammate_to_move(visitor: Visitor, game: SavedGame) -> Mover | None:
    """The other member of this guest's team who alone may move now."""
    guest = guest_of(visitor, game) if game.teams else None
    if not guest or guest.seat != game.state.turn or not (mover := mover_of(game)):
        return None
    return mover if mover.guest_id != guest.pk and mover.keeps_the_turn(time.time()) else None


def has_the_move(visitor: Visitor, game: SavedGame) -> bool:
    """Whether the player's controls are this visitor's now."""
    return may_play(visitor, game, Action.SPIN)


def may_run_the_room(visitor: Visitor, game: SavedGame) -> bool:
    return role_of(visitor, game) in (Role.HOST, Role.TABLE)


def may_take_a_seat(visitor: Visitor, game: SavedGame) -> bool:
    """Given the room's code. One browser has one role, and so at most one seat."""
    return bool(visitor.browser) and role_of(visitor, game) is Role.WATCHER


def may_hand_over(visitor: Visitor, game: SavedGame) -> bool:
    """Whether the private links are this visitor's to give out, and to take back."""
    return visitor.browser == game.owner


def may_play_again(visitor: Visitor, game: SavedGame) -> bool:
    return visitor.browser == game.owner


def may_remove(visitor: Visitor, game: SavedGame) -> bool:
    return visitor.browser == game.owner


def may_see_results(visitor: Visitor, game: SavedGame) -> bool:
    """Every guest's answers. The best solvers are for all to see."""
    return visitor.browser == game.owner


def may_name_winner(visitor: Visitor, game: SavedGame) -> bool:
    is_theirs = visitor.browser == game.owner or seat_of(visitor, game) in game.state.winners
    return is_theirs and game.state.phase is Phase.WON


def may_see_answers(visitor: Visitor, game: SavedGame) -> bool:
    return role_of(visitor, game) is Role.HOST
