"""Write a new game, or the columns that one move changed. The caller holds the transaction."""

from dataclasses import fields, replace
from typing import Any

from django.db import connection
from django.db.backends.utils import CursorWrapper
from django.utils import timezone

from games import models
from games.rules import Correction, Move, Outcome
from games.rules.arguments import LONGEST_ANSWER
from games.storage.columns import Columns, events_to_json, to_rows
from games.storage.loading import SavedGame
from games.storage.statements import insert, update


class Overtaken(Exception):
    """Another move was saved first."""


def create(outcome: Outcome, **columns: Any) -> models.Game:
    rows = to_rows(outcome.state)
    game = models.Game.objects.create(events=events_to_json(outcome.events), **rows.game, **columns)
    models.Round.objects.create(game=game, **rows.round)
    models.Player.objects.bulk_create(
        models.Player(game=game, seat=seat, **row) for seat, row in enumerate(rows.players)
    )
    return game


def save(game: SavedGame, move: Move, outcome: Outcome, by_computer: bool = False) -> SavedGame:
    old, new = to_rows(game.state), to_rows(outcome.state)
    undoable = game.undoable + (not by_computer)
    old.game["undoable"], new.game["undoable"] = game.undoable, undoable
    same_round = old.game["position"] == new.game["position"]
    seats = list(enumerate(zip(old.players, new.players, strict=True)))
    before = {
        "game": _changes(new.game, old.game),
        "round": _changes(new.round, old.round) if same_round else {},
        "players": [_changes(now, was) for _, (was, now) in seats],
    }
    with connection.cursor() as cursor:
        events = events_to_json(outcome.events)
        advance(cursor, game, _changes(old.game, new.game) | {"events": events})
        if same_round:
            changes, position = _changes(old.round, new.round), new.game["position"]
            update(cursor, models.Round, changes, game_id=game.id, position=position)
        else:
            insert(cursor, models.Round, new.round | {"game_id": game.id})
        for seat, (was, now) in seats:
            update(cursor, models.Player, _changes(was, now), game_id=game.id, seat=seat)
        log(cursor, game, move, by_computer, before)
    return replace(
        game,
        version=game.version + 1,
        state=outcome.state,
        events=tuple(outcome.events),
        undoable=undoable,
    )


def advance(cursor: CursorWrapper, game: SavedGame, changes: Columns) -> None:
    """Lock the game and raise its version, unless someone else has since it was loaded."""
    changes = changes | {"version": game.version + 1, "moved_at": timezone.now()}
    if not update(
        cursor, models.Game, changes, id=game.id, version=game.version, undoable=game.undoable
    ):
        raise Overtaken


def log(
    cursor: CursorWrapper, game: SavedGame, move: Move, by_computer: bool, before: Columns | None
) -> None:
    row = {
        "game_id": game.id,
        "version": game.version,
        "seat": game.state.turn,
        "action": move.action.value,
        "arguments": _arguments(move),
        "by_computer": by_computer,
        "made_at": timezone.now(),
        "before": before,
    }
    insert(cursor, models.Move, row)


def _arguments(carrier: Move | Correction) -> Columns:
    """What it carries beyond its defaults."""
    given = ((field, getattr(carrier, field.name)) for field in fields(carrier))
    return {
        field.name: _loggable(value)
        for field, value in given
        if field.name != "action" and value != field.default
    }


def _loggable(value: Any) -> Any:
    # The rules check only what an action uses. The rest may be huge, or hold a NUL.
    if isinstance(value, str):
        return "".join(filter(str.isprintable, value[:LONGEST_ANSWER]))
    return list(map(_arguments, value)) if isinstance(value, tuple) else value


def _changes(old: Columns, new: Columns) -> Columns:
    return {name: value for name, value in new.items() if value != old[name]}
