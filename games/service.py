"""The one door through which a game changes.

A move is worked out from the rows as they were read, with no lock held. Saving it is one short
transaction, whose first statement takes the game only if it still has that version.
"""

import time
from contextlib import suppress
from functools import partial

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from games import access, deck, leaderboard, live, opponents, rules, storage, vocabularies
from games.access import Role, Visitor
from games.blocked_words import why_blocked
from games.models import Game
from games.rules import Action, Move, Phase, Refused
from games.rules.moves import PLAYER_ACTIONS
from games.rules.refusals import Why
from games.rules.state import OVER
from games.stage.wording import with_labels
from games.storage import SavedGame
from puzzles import chance


class NotYours(Exception):
    """The visitor may not make this move."""


class OldVersion(Exception):
    """The move was made on a page that is out of date."""


def play(game_id: str, version: int, move: Move, visitor: Visitor) -> SavedGame:
    """The game after the move. On `NotYours`, `OldVersion` or `Refused` the move left no mark."""
    game = load_current(game_id)
    if access.role_of(visitor, game) is Role.WATCHER:
        raise NotYours(_("You are watching: this game is played on another screen."))
    if version != game.version:
        raise OldVersion(_("The game had already moved on."))
    if not access.may_play(visitor, game, move.action):
        raise NotYours(_("That move is not yours to make now."))
    try:
        return _play(game, move)
    except storage.Overtaken:
        raise OldVersion(_("The game had already moved on.")) from None


def load_current(game_id: str) -> SavedGame:
    """The game as it stands, which may mean finding that its bonus clock has run out."""
    game = storage.load(game_id)
    if not game.state.out_of_time(time.time()):
        return game
    with suppress(storage.Overtaken):
        return _apply(game, Move(Action.NEXT))
    return load_current(game_id)


def forbid_undo(game_id: str) -> None:
    """Make a game's end final, as another game has taken its place."""
    with transaction.atomic():
        if Game.objects.filter(pk=game_id, phase__in=OVER, undoable__gt=0).update(undoable=0):
            live.publish_room_change(game_id)


def _play(game: SavedGame, move: Move) -> SavedGame:
    _refuse_blocked_names(game, move)
    if move.action is Action.UNDO and game.can_undo:
        with transaction.atomic():
            undone = storage.undo(game, time.time())
            live.publish_move(undone)
        return undone
    if game.state.player.computer and move.action in PLAYER_ACTIONS:
        view = rules.view(game.state)
        if view.computer_to_move:
            if move.action is not Action.NEXT:
                raise Refused(Why.COMPUTERS_TURN(name=view.player.name))
            vocabularies.load(view.language.code)
            return _apply(game, opponents.decide(view, chance.rng), by_computer=True)
    return _apply(game, move)


def _refuse_blocked_names(game: SavedGame, move: Move) -> None:
    if move.action not in (Action.RENAME, Action.CORRECT):
        return
    old_names = {player.name for player in game.state.players}
    for renamed in [move] if move.action is Action.RENAME else move.corrections:
        if renamed.name and renamed.name not in old_names and why_blocked([renamed.name]):
            raise Refused(Why.BLOCKED_NAME(seat=renamed.seat, field="name"))


def _apply(game: SavedGame, move: Move, by_computer: bool = False) -> SavedGame:
    draw = partial(deck.one_more, game)
    outcome = rules.apply(game.state, move, chance.rng, time.time(), draw)
    if move.action in (Action.RENAME, Action.CORRECT):
        with translation.override(game.interface):
            outcome = outcome._replace(state=with_labels(outcome.state))
    with transaction.atomic():
        played = storage.save(game, move, outcome, by_computer)
        if played.state.phase is Phase.WON:
            leaderboard.record(played)
        live.publish_move(played)
    return played
