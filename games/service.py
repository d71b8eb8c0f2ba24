"""Every move goes through here.

A move is worked out from the rows as they were read, with no lock held. Saving it is one short
transaction, whose first statement takes the game only if it still has that version.
"""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import cast

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games import leaderboard, rules
from games.models import Game
from games.play import deck, notices, schedule, storage
from games.play.permissions import needed_for, permissions_of
from games.play.quoting import may_quote
from games.play.seat_labels import with_labels
from games.play.signals import move_saved, puzzle_ended
from games.play.storage import SavedGame
from games.rules import Action, Move, Phase, Refused, arguments, everyone, toss_up
from games.rules.clock import overdue
from games.rules.events import Revealed
from games.rules.moves import PLAYER_ACTIONS
from games.rules.refusals import Why
from games.rules.state import OVER
from games.visitors.blocked_words import why_blocked
from games.visitors.browsers import Visitor
from puzzles import chance

MOVED_ON = _("The game had already moved on.")


class NotYours(Exception):
    """The visitor may not make this move."""


class OldVersion(Exception):
    """The move was made on a page that is out of date."""


REFUSALS = (NotYours, OldVersion, Refused)


def play(game_id: str, version: int, move: Move, visitor: Visitor) -> SavedGame:
    """The table's or the host's move. `NotYours`, `OldVersion` and `Refused` change nothing."""
    return play_loaded(load_current(game_id), version, move, visitor)


def play_loaded(game: SavedGame, version: int, move: Move, visitor: Visitor) -> SavedGame:
    if not (granted := permissions_of(visitor, game)):
        raise NotYours(_("You are watching: this game is played on another screen."))
    check_version(game, version, move)
    if needed_for(move.action) not in granted:
        raise NotYours(_("That move is not yours to make now."))
    return make_move(game, version, move)


def check_version(game: SavedGame, version: int, move: Move) -> None:
    """A break may be taken on any version, a buzz on any of its toss-up, the rest on the newest."""
    if move.action is Action.PAUSE and version <= game.version:
        return
    tiles_are_up = game.state.phase in (Phase.TOSS_UP, Phase.TOSS_UP_ANSWER)
    oldest = game.round_version if move.action is Action.BUZZ and tiles_are_up else game.version
    if not oldest <= version <= game.version:
        raise OldVersion(MOVED_ON)


def make_move(game: SavedGame, version: int, move: Move, guest_id: int | None = None) -> SavedGame:
    """The caller has checked the version, and that the move is the asker's to make."""
    if move.action not in (Action.BUZZ, Action.PAUSE):
        try:
            return _play(game, move, guest_id)
        except storage.VersionConflict:
            raise OldVersion(MOVED_ON) from None
    # What was saved first may have been a tile or a correction, and not another buzz.
    while True:
        with suppress(storage.VersionConflict):
            return (_buzz if move.action is Action.BUZZ else _play)(game, move, guest_id)
        game = load_current(game.id)
        check_version(game, version, move)


def load_current(game_id: str) -> SavedGame:
    """The game as it stands, with the tiles that have turned and the deadlines that have passed."""
    return as_of_now(storage.load(game_id))


def as_of_now(loaded: SavedGame) -> SavedGame:
    game = loaded.at(time.time())
    due = overdue(game.state, game.now)
    if not (due or game.state.out_of_time(game.now)):
        return game
    with suppress(storage.VersionConflict):
        # Undo gives back a turn or a bonus that ran out of time, and passes over other deadlines.
        is_a_persons = (
            due is Action.PASS
            or game.state.in_bonus
            or (not due and game.state.rules.everyone_answers)
        )
        _apply(game, Move(due or Action.NEXT), by_computer=not is_a_persons)
    return load_current(game.id)


def load_followed(game_id: str) -> SavedGame:
    """For a screen that follows the game, which also lets a computer make its due move."""
    game = load_current(game_id)
    if move := schedule.due_move(game, game.now):
        with suppress(storage.VersionConflict):
            return _apply(game, move, by_computer=True)
    return game


def forbid_undo(game_id: str) -> None:
    """Make a game's end final, as another game has taken its place."""
    with transaction.atomic():
        if Game.objects.filter(pk=game_id, phase__in=OVER, undoable__gt=0).update(undoable=0):
            notices.room_changed(game_id)


def _buzz(game: SavedGame, move: Move, guest_id: int | None) -> SavedGame:
    state = game.state
    if state.phase in (Phase.TOSS_UP, Phase.TOSS_UP_ANSWER):
        seat = arguments.seat(state, move)
        if state.players[seat].computer:
            raise Refused(Why.COMPUTERS_TURN(name=state.players[seat].name))
        if reason := toss_up.why_no_buzz(state, seat):
            raise Refused(reason)
    if state.phase is Phase.TOSS_UP_ANSWER and not state.paused:
        raise OldVersion(_("%(name)s buzzed first.") % {"name": state.player.name})
    return _apply(game, move, guest_id=guest_id)


def _play(game: SavedGame, move: Move, guest_id: int | None) -> SavedGame:
    _refuse_blocked_names(game, move)
    if game.state.over and not game.can_undo:
        raise Refused(Why.GAME_OVER())
    if game.is_closed:
        raise Refused(Why.ASSIGNMENT_CLOSED())
    if move.action is Action.UNDO and game.can_undo:
        with transaction.atomic():
            undone = storage.undo(game, game.now).at(game.now)
            move_saved.send(Game, before=game, after=undone, move=move, guest_id=None)
        return undone
    if move.action is Action.NEXT and (computers := schedule.asked_move(game)):
        return _apply(game, computers, by_computer=True)
    if game.state.computer_to_move and move.action in PLAYER_ACTIONS and not game.state.paused:
        raise Refused(Why.COMPUTERS_TURN(name=game.state.player.name))
    if not may_quote(game, move, by_guest=guest_id is not None):
        move = replace(move, quoted=False)
    return _apply(game, move, guest_id=guest_id)


def _refuse_blocked_names(game: SavedGame, move: Move) -> None:
    if move.action not in (Action.RENAME, Action.CORRECT):
        return
    old_names = {player.name for player in game.state.players}
    for renamed in [move] if move.action is Action.RENAME else move.corrections:
        if renamed.name and renamed.name not in old_names and why_blocked([renamed.name]):
            raise Refused(Why.BLOCKED_NAME(seat=renamed.seat, field="name"))


def _apply(
    game: SavedGame, move: Move, by_computer: bool = False, guest_id: int | None = None
) -> SavedGame:
    draw = partial(deck.one_more, game)
    outcome = rules.apply(game.state, move, chance.rng, game.now, draw)
    if move.action is Action.CHOOSE:
        outcome = outcome._replace(state=deck.with_picture(game, outcome.state))
    if move.action in (Action.RENAME, Action.CORRECT):
        with translation.override(game.interface):
            outcome = outcome._replace(state=with_labels(outcome.state, game.teams))
    with transaction.atomic():
        if game.room_id and Revealed in map(type, outcome.events):
            ended = replace(game, state=outcome.state)
            scores = cast("list[int] | None", puzzle_ended.send(Game, game=ended)[0][1])
            if scores is not None:
                outcome = outcome._replace(state=everyone.pay(outcome.state, scores, game.now))
        played = storage.save(game, move, outcome, by_computer)
        if played.state.phase is Phase.WON:
            leaderboard.record(played)
        move_saved.send(Game, before=game, after=played, move=move, guest_id=guest_id)
    return played
