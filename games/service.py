"""The one door through which a game changes.

A move is worked out from the rows as they were read, with no lock held. Saving it is one short
transaction, whose first statement takes the game only if it still has that version.
"""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games import leaderboard, live, rules
from games.models import Game
from games.play import clock, deck, storage
from games.play.signals import move_saved
from games.play.storage import SavedGame
from games.rooms import access
from games.rooms.access import Role
from games.rules import Action, Move, Phase, Refused, arguments, toss_up
from games.rules.moves import PLAYER_ACTIONS
from games.rules.refusals import Why
from games.rules.state import OVER
from games.stage.wording import with_labels
from games.visitors.blocked_words import why_blocked
from games.visitors.browsers import Visitor
from puzzles import chance


class NotYours(Exception):
    """The visitor may not make this move."""


class OldVersion(Exception):
    """The move was made on a page that is out of date."""


def play(game_id: str, version: int, move: Move, visitor: Visitor) -> SavedGame:
    """The game after the move. On `NotYours`, `OldVersion` or `Refused` the move left no mark."""
    now = time.time()
    game = _load_at(game_id, now)
    role = access.role_of(visitor, game)
    if role is Role.AUDIENCE:
        raise NotYours(_("You are in the audience, which makes no moves."))
    if role is Role.WATCHER:
        raise NotYours(_("You are watching: this game is played on another screen."))
    is_buzz = move.action is Action.BUZZ
    tiles_are_up = game.state.phase in (Phase.TOSS_UP, Phase.TOSS_UP_ANSWER)
    oldest = game.round_version if is_buzz and tiles_are_up else game.version
    if not oldest <= version <= game.version:
        raise OldVersion(_("The game had already moved on."))
    if not access.may_play(visitor, game, move.action):
        if teammate := access.teammate_to_move(visitor, game):
            raise NotYours(_("%(name)s plays for your team now.") % {"name": teammate.name})
        raise NotYours(_("That move is not yours to make now."))
    try:
        return (
            _buzz(game, move, visitor, now)
            if is_buzz
            else _play(game, move, now, _guest_id(game, visitor))
        )
    except storage.VersionConflict:
        if not is_buzz:
            raise OldVersion(_("The game had already moved on.")) from None
    # What was saved first may have been a tile or a correction, and not another buzz.
    return play(game_id, version, move, visitor)


def load_current(game_id: str) -> SavedGame:
    """The game as it stands, with the tiles that have turned and the deadlines that have passed."""
    return _load_at(game_id, time.time())


def load_followed(game_id: str) -> SavedGame:
    """For a screen that follows the game, which also lets a computer make its due move."""
    now = time.time()
    game = _load_at(game_id, now)
    if move := clock.due_move(game, now):
        with suppress(storage.VersionConflict):
            return _apply(game, move, now, by_computer=True)
    return game


def play_due(game_id: str) -> float | None:
    """Make the changes that are due, and say when the next one is."""
    now = time.time()
    return clock.next_due(load_followed(game_id), now)


def forbid_undo(game_id: str) -> None:
    """Make a game's end final, as another game has taken its place."""
    with transaction.atomic():
        if Game.objects.filter(pk=game_id, phase__in=OVER, undoable__gt=0).update(undoable=0):
            live.publish_room_change(game_id)


def _load_at(game_id: str, now: float) -> SavedGame:
    game = storage.load(game_id).at(now)
    if not game.state.out_of_time(now):
        return game
    with suppress(storage.VersionConflict):
        # Undo passes over a toss-up's deadlines, to the buzz or the press that set them.
        _apply(game, Move(Action.NEXT), now, by_computer=not game.state.in_bonus)
    return _load_at(game_id, now)


def _buzz(game: SavedGame, move: Move, visitor: Visitor, now: float) -> SavedGame:
    state = game.state
    if access.role_of(visitor, game) is Role.SEAT:
        move = replace(move, seat=access.seat_of(visitor, game))
    if state.phase in (Phase.TOSS_UP, Phase.TOSS_UP_ANSWER):
        seat = arguments.seat(state, move)
        if state.players[seat].computer:
            raise Refused(Why.COMPUTERS_TURN(name=state.players[seat].name))
        if reason := toss_up.why_no_buzz(state, seat):
            raise Refused(reason)
    if state.phase is Phase.TOSS_UP_ANSWER:
        raise OldVersion(_("%(name)s buzzed first.") % {"name": state.player.name})
    return _apply(game, move, now, guest_id=_guest_id(game, visitor))


def _guest_id(game: SavedGame, visitor: Visitor) -> int | None:
    guest = access.guest_of(visitor, game)
    return guest.pk if guest else None


def _play(game: SavedGame, move: Move, now: float, guest_id: int | None) -> SavedGame:
    _refuse_blocked_names(game, move)
    if game.state.over and not game.can_undo:
        raise Refused(Why.GAME_OVER())
    if move.action is Action.UNDO and game.can_undo:
        with transaction.atomic():
            undone = storage.undo(game, now).at(now)
            storage.rename_guests(game, undone)
            move_saved.send(Game, before=game, after=undone, move=move, guest_id=None)
            live.publish_move(undone)
        return undone
    if move.action is Action.NEXT and (computers := clock.asked_move(game)):
        return _apply(game, computers, now, by_computer=True)
    if game.state.computer_to_move and move.action in PLAYER_ACTIONS:
        raise Refused(Why.COMPUTERS_TURN(name=game.state.player.name))
    return _apply(game, move, now, guest_id=guest_id)


def _refuse_blocked_names(game: SavedGame, move: Move) -> None:
    if move.action not in (Action.RENAME, Action.CORRECT):
        return
    old_names = {player.name for player in game.state.players}
    for renamed in [move] if move.action is Action.RENAME else move.corrections:
        if renamed.name and renamed.name not in old_names and why_blocked([renamed.name]):
            raise Refused(Why.BLOCKED_NAME(seat=renamed.seat, field="name"))


def _apply(
    game: SavedGame, move: Move, now: float, by_computer: bool = False, guest_id: int | None = None
) -> SavedGame:
    draw = partial(deck.one_more, game)
    outcome = rules.apply(game.state, move, chance.rng, now, draw)
    if move.action in (Action.RENAME, Action.CORRECT):
        with translation.override(game.interface):
            outcome = outcome._replace(state=with_labels(outcome.state, game.teams))
    with transaction.atomic():
        played = storage.save(game, move, outcome, by_computer)
        if played.state.phase is Phase.WON:
            leaderboard.record(played)
        storage.rename_guests(game, played)
        move_saved.send(Game, before=game, after=played, move=move, guest_id=guest_id)
        live.publish_move(played)
    return played
