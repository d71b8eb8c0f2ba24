"""The parts of a screen: the stage's, the room's, and those for one browser alone."""

import threading
from functools import lru_cache
from typing import NamedTuple

from django.urls import reverse
from django.utils import translation
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.live import ANYONE, Cursor
from games.lock_ins import phone
from games.lock_ins.guests_strip import along_of, strip_parts
from games.lock_ins.standings import guest_parts
from games.models import Guest
from games.play.storage import SavedGame
from games.rooms import roles
from games.rooms.first_lobby import phones_wait
from games.rooms.roles import Role
from games.rooms.seats import head_counts
from games.rules import Phase
from games.rules.state import TILES_TURN
from games.stage import Screen, screen_of
from games.stage.frame import Parts, as_html, frame, may_change_the_wheel
from games.visitors.browsers import Visitor

# Not templates, which are many times slower, as these are made for every guest.
STANDING = '<div id="standing" hx-swap-oob="true" hidden data-role="{}" {}></div>'
ROOM_CUE = '<div id="room-cue" hx-swap-oob="true" hidden {}></div>'
RESULT = (
    '<div id="new-result" hx-swap-oob="true" hidden data-version="{}"><template>{}</template></div>'
)

_this_thread = threading.local()


class Rendered(NamedTuple):
    screen: Screen
    parts: Parts
    guests: int


def cursor_of(game: SavedGame) -> Cursor:
    """Neither a change to the room nor a tile that time turns is a move, so the version stays."""
    current = game.state.round
    runs = game.state.phase in TILES_TURN and current.deadline is not None
    tiles = current.toss_up.turned if runs and current.toss_up else 0
    return Cursor(game.version, game.room_changes, tiles)


def screen_in_room(game: SavedGame) -> Screen:
    return screen_of(game, head_counts(game))


def shared_parts(game: SavedGame, screen: Screen | None = None, refusal: str = "") -> Parts:
    """The same for every screen, and in the game's language."""
    with translation.override(game.interface):
        screen, along = screen or screen_in_room(game), along_of(game)
        parts = frame(screen, refusal) | strip_parts(game, along)
        return parts | guest_parts(game, screen, along) | _room_cue(game)


def _room_cue(game: SavedGame) -> Parts:
    """What a phone needs in order to offer only the moves that `guest_moves` would take."""
    state = game.state
    attributes = [
        "data-lobby" * phones_wait(game),
        "data-table-begins" * (game.teams and state.phase is Phase.TOSS_UP_READY),
        f'data-bonus="{state.round.position}"' * (state.in_bonus and not state.over),
    ]
    return {"room_cue": SafeString(ROOM_CUE.format(" ".join(filter(None, attributes))))}


def rendered_once(game: SavedGame) -> Rendered:
    """A move's thread needs its parts twice: for the other screens, and then for its reply."""
    if getattr(_this_thread, "game", None) is not game:
        counts = head_counts(game)
        screen = screen_of(game, counts)
        _this_thread.rendered = Rendered(screen, shared_parts(game, screen), sum(counts.values()))
        _this_thread.game = game
    rendered: Rendered = _this_thread.rendered
    return rendered


def html_since(game: SavedGame, version: int) -> str:
    """Every shared part, but for a wheel that a page at that version has already."""
    screen, parts, _guests = rendered_once(game)
    moves = game.version - version
    if moves == 0 or (moves == 1 and not may_change_the_wheel(screen)):
        parts = {name: html for name, html in parts.items() if name != "wheel"}
    return as_html(parts)


def standing(game: SavedGame, browser: str) -> SafeString:
    """A page reloads when its role, seat or name changes, and follows the room to its next game."""
    visitor = Visitor(browser)
    if game.is_current and (guest := roles.guest_of(visitor, game)):
        return guests_standing(guest.name, guest.seat)
    return SafeString(STANDING.format(roles.role_of(visitor, game), _room_attributes(game)))


def standings(game: SavedGame) -> dict[str, str]:
    """Each browser's `standing`."""
    rows = Guest.objects.filter(room=game.room_id).order_by().values_list("browser", "name", "seat")
    guests = rows if game.is_current else ()
    room = _room_attributes(game)
    return {browser: guests_standing(name, seat) for browser, name, seat in guests} | {
        ANYONE: STANDING.format(Role.WATCHER, room),
        game.owner: STANDING.format(Role.TABLE, room),
    }


def new_results(game: SavedGame) -> dict[str, str]:
    """By browser. A phone shows its own once its board has caught up."""
    with translation.override(game.interface):
        results = phone.own_results(game) if game.is_current else {}
    return {browser: RESULT.format(game.version, html) for browser, html in results.items()}


def own_html_since(game: SavedGame, version: int, browser: str) -> str:
    """For a poll that no channel answers."""
    guest = roles.guest_of(Visitor(browser), game) if game.is_current else None
    with translation.override(game.interface):
        result = guest and version != game.version and phone.own_result(game, guest)
    return standing(game, browser) + (RESULT.format(game.version, result) if result else "")


@lru_cache(maxsize=8192)  # A room is read again for each batch of arrivals.
def guests_standing(name: str, seat: int | None) -> SafeString:
    role, number = (Role.AUDIENCE, "") if seat is None else (Role.SEAT, seat)
    return SafeString(STANDING.format(role, f'data-seat="{number}" data-name="{escape(name)}"'))


def _room_attributes(game: SavedGame) -> str:
    """These are for the table and the host, whose stream has no key to tell it from others."""
    if game.next_game_id:
        return f'data-next="{reverse("stage", args=[game.next_game_id])}"'
    claimed = Guest.objects.filter(room=game.room_id).exclude(claimed_by="")
    ids = claimed.values_list("pk", flat=True) if game.room_id else ()
    return f'data-claims="{" ".join(map(str, ids))}" data-rearranged="{game.rearranged}"'
