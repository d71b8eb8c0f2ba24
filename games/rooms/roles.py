"""A browser's role in a game's room."""

from enum import StrEnum

from games.models import Guest, plain_sql
from games.play import storage
from games.play.permissions import Permission, may, permissions_of
from games.play.storage import SavedGame
from games.rules import Phase
from games.rules.state import Mode
from games.visitors.browsers import Visitor

_FIELDS = [field.attname for field in Guest._meta.fields]
_GUEST = f"SELECT {', '.join(_FIELDS)} FROM games_guest WHERE room_id = %s AND browser = %s"


class Role(StrEnum):
    HOST = "host"  # has the desk's link
    TABLE = "table"  # the browser that started the game, or carried it on
    SEAT = "seat"  # a guest in a seat, alone or in a team
    AUDIENCE = "audience"  # a guest with no seat
    WATCHER = "watcher"  # has the game's link


def role_of(visitor: Visitor, game: SavedGame) -> Role:
    if Permission.RUN in (granted := permissions_of(visitor, game)):
        return Role.HOST if Permission.SEE_ANSWERS in granted else Role.TABLE
    if not (game.is_current and (guest := guest_of(visitor, game))):
        return Role.WATCHER
    return Role.AUDIENCE if guest.seat is None else Role.SEAT


def guest_of(visitor: Visitor, game: SavedGame) -> Guest | None:
    """Who this is in the game's room, even if the room has gone on to another game."""
    browser = visitor.browser
    if not (browser and game.room_id) or browser == game.owner:
        return None
    if browser not in game.known_guests:
        found = plain_sql.rows(_GUEST, game.room_id, browser)
        game.known_guests[browser] = Guest.from_db("default", _FIELDS, found[0]) if found else None
    return game.known_guests[browser]


def seat_of(visitor: Visitor, game: SavedGame) -> int | None:
    guest = guest_of(visitor, game) if game.is_current else None
    return guest.seat if guest else None


def may_still(visitor: Visitor, permission: Permission, game: SavedGame) -> bool:
    """Whoever ran an earlier game may have handed the room on since."""
    current = storage.load(game.next_game_id) if game.next_game_id else game
    return may(visitor, permission, game) and may(visitor, permission, current)


def may_join(visitor: Visitor, game: SavedGame) -> bool:
    """Given the room's code. One browser has one role, and so at most one seat."""
    if visitor.browser in ("", game.owner):
        return False
    return role_of(visitor, game) in (Role.WATCHER, Role.TABLE)  # the owner's other browser


def may_name_winner(visitor: Visitor, game: SavedGame) -> bool:
    is_theirs = may(visitor, Permission.OWN, game) or seat_of(visitor, game) in game.state.winners
    return is_theirs and game.state.phase is Phase.WON and game.state.mode is not Mode.SOLO
