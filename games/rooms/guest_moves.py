"""Which moves a guest may make from a phone."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games import service
from games.models import Guest
from games.play.permissions import Permission, may
from games.play.storage import SavedGame
from games.rooms.first_lobby import phones_wait
from games.rooms.roles import guest_of
from games.rooms.team_turns import mover_of
from games.rules import Action, Move, Phase
from games.rules.moves import PLAYER_ACTIONS
from games.visitors.browsers import Visitor


def play(game: SavedGame, version: int, move: Move, visitor: Visitor) -> SavedGame:
    """As `service.play_loaded`, for a visitor who may be a guest."""
    is_a_guest = game.is_current and not may(visitor, Permission.RUN, game)
    if not (is_a_guest and (guest := guest_of(visitor, game))):
        return service.play_loaded(game, version, move, visitor)
    if guest.seat is not None:
        service.check_version(game, version, move)
    if reason := why_not(guest, game, move.action):
        raise service.NotYours(reason)
    if move.action is Action.BUZZ:
        move = replace(move, seat=guest.seat)
    return service.make_move(game, version, move, guest.pk)


def why_not(guest: Guest, game: SavedGame, action: Action) -> str:
    """Empty if the action is this guest's to ask for. The rules then say whether it is open."""
    state = game.state
    if guest.seat is None:
        return _("You are in the audience, which makes no moves.")
    if phones_wait(game):
        return _("The game has not begun yet. Wait for the main screen.")
    if action is Action.BUZZ:
        return ""
    # Once the game is over, the rules tell its last player so.
    seats = (state.turn,) if state.over else state.active_seats
    turns_a_tile = action is Action.NEXT and state.phase is Phase.TOSS_UP
    if guest.seat not in seats or action not in PLAYER_ACTIONS or turns_a_tile:
        return _("That move is not yours to make now.")
    if game.teams and state.phase is Phase.TOSS_UP_READY:
        return _("The main screen or the host begins the toss-up.")
    if state.in_bonus and not state.over and guest.first_position >= state.round.position:
        return _("You joined too late to play the bonus round.")
    mover = mover_of(game)
    if mover and mover.guest_id != guest.pk and mover.keeps_the_turn():
        return _("%(name)s plays for your team now.") % {"name": mover.name}
    return ""


def has_the_move(visitor: Visitor, game: SavedGame) -> bool:
    """Whether the player's controls are this visitor's now."""
    if may(visitor, Permission.RUN, game):
        return True
    guest = guest_of(visitor, game) if game.is_current else None
    return guest is not None and not why_not(guest, game, Action.SPIN)
