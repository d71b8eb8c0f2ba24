"""Load a game, and write the columns that a move changes. The caller holds the transaction."""

import json
import time
from dataclasses import fields, replace
from datetime import UTC
from operator import itemgetter
from typing import Any

from django.db.models import F, JSONField
from django.utils import timezone

from games import models
from games.models import plain_sql
from games.play.storage.columns import (
    Columns,
    Rows,
    events_from_json,
    events_to_json,
    to_rows,
    to_state,
)
from games.play.storage.saved_game import SavedGame
from games.rules import Action, Correction, Move, Outcome, State
from games.rules.arguments import LONGEST_ANSWER
from games.rules.moves import BREAK_ACTIONS
from games.rules.state import TILES_TURN

_NOT_READ = {"id", "game_id", "created_at", "setup", "scores", "totals"}
_GAME, _ROUND, _PLAYER = (
    [field.attname for field in model._meta.fields if field.attname not in _NOT_READ]
    for model in (models.Game, models.Round, models.Player)
)
_GAME += ["room__game_id", "room_changes__count", "room_changes__rearranged"]
_GAME += ["puzzle_set__kind", "puzzle_set__last_day"]
# One statement, so that the rows are of one version. Building it would be a fifth of a move.
_ROWS, _ = (
    models.Player.objects.filter(game__rounds__position=F("game__position"), game="")
    .values_list(*_PLAYER, *(f"game__{n}" for n in _GAME), *(f"game__rounds__{n}" for n in _ROUND))
    .order_by()
    .query.sql_with_params()
)
_JSON = {
    field.attname
    for model in (models.Game, models.Round, models.Player)
    for field in model._meta.fields
    if isinstance(field, JSONField)
}
_OWN_COLUMNS = (
    "version",
    "undoable",
    "bank_id",
    "bank_name",
    "puzzle_set_id",
    "pasted",
    "owner",
    "desk_key",
    "title",
    "lesson",
    "look",
    "dealt_whole",
    "interface",
    "room_id",
    "teams",
)


class VersionConflict(Exception):
    """Another move was saved first."""


def load_rows(game_id: str) -> Rows | None:
    # PostgreSQL fails on a NUL.
    if not game_id.isprintable() or not (found := plain_sql.rows(_ROWS, game_id)):
        return None
    shared = found[0][len(_PLAYER) :]
    players = [_columns(_PLAYER, row) for row in found]
    return Rows(
        game=_columns(_GAME, shared),
        round=_columns(_ROUND, shared[len(_GAME) :]),
        players=sorted(players, key=itemgetter("seat")),
    )


def _columns(names: list[str], values: tuple[Any, ...]) -> Columns:
    return {
        name: json.loads(value) if name in _JSON and isinstance(value, str) else value
        for name, value in zip(names, values, strict=False)
    }


def load(game_id: str) -> SavedGame:
    if not (rows := load_rows(game_id)):
        raise models.Game.DoesNotExist
    return SavedGame(
        id=game_id,
        state=to_state(rows),
        events=events_from_json(rows.game["events"]),
        room_game_id=rows.game["room__game_id"],
        room_changes=rows.game["room_changes__count"] or 0,
        rearranged=rows.game["room_changes__rearranged"] or 0,
        set_kind=rows.game["puzzle_set__kind"],
        last_day=rows.game["puzzle_set__last_day"],
        round_version=rows.round["first_version"],
        moved_at=rows.game["moved_at"].replace(tzinfo=UTC).timestamp(),
        **{name: rows.game[name] for name in _OWN_COLUMNS},
    )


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
    # Undo neither takes it back nor stops at it.
    stands = move.action in BREAK_ACTIONS or game.state.round.solo is not None
    undoable = game.undoable + (not by_computer and not stands)
    old.game["undoable"], new.game["undoable"] = game.undoable, undoable
    before, changes = _differences(new, old), _differences(old, new)
    if game.state.phase in TILES_TURN and outcome.state.phase not in TILES_TURN:
        # The tiles that time has turned are not in the row yet, and Undo brings them back too.
        before["round"]["toss_up"] = old.round["toss_up"]
        if "position" not in before["game"]:
            changes["round"]["toss_up"] = new.round["toss_up"]
    raise_version(game, changes.pop("game") | {"events": events_to_json(outcome.events)})
    round_version = game.round_version
    if "position" in before["game"]:
        round_version = game.version + 1
        models.Round.objects.create(game_id=game.id, first_version=round_version, **new.round)
    else:
        position = outcome.state.round.position
        plain_sql.update(models.Round, changes["round"], game_id=game.id, position=position)
    for seat, columns in enumerate(changes["players"]):
        plain_sql.update(models.Player, columns, game_id=game.id, seat=seat)
    log_move(game, move, by_computer, None if stands else before)
    events = tuple(outcome.events)
    return replace(
        game,
        version=game.version + 1,
        state=outcome.state,
        events=events,
        undoable=undoable,
        round_version=round_version,
        moved_at=time.time(),
    )


def save_clocks(game: SavedGame, state: State) -> None:
    """Outside a move. Nothing is saved if a move has been since the game was loaded."""
    as_loaded = models.Game.objects.filter(pk=game.id, version=game.version)
    as_loaded.update(turn_deadline=state.turn_deadline, ends_at=state.ends_at)


def change_setup(game_id: str, field: str, value: str) -> None:
    """Of the form that started the game, so that Play again and the start page keep the value."""
    game = models.Game.objects.filter(pk=game_id)
    for setup in game.values_list("setup", flat=True):
        game.update(setup=setup | {field: value})


def raise_version(game: SavedGame, changes: Columns, **where: Any) -> None:
    """This locks the game, unless another move has been saved since it was loaded."""
    columns = changes | {"version": game.version + 1, "moved_at": timezone.now()}
    if not plain_sql.update(models.Game, columns, id=game.id, version=game.version, **where):
        raise VersionConflict


def log_move(game: SavedGame, move: Move, by_computer: bool, before: Columns | None) -> None:
    plain_sql.insert(
        models.Move,
        game_id=game.id,
        version=game.version,
        seat=move.seat if move.action is Action.BUZZ and move.seat is not None else game.state.turn,
        action=move.action.value,
        arguments=_arguments(move),
        by_computer=by_computer,
        made_at=timezone.now(),
        before=before,
    )


def _differences(old: Rows, new: Rows) -> Columns:
    """The new value of each column that differs. Another round is another row, and has none."""

    def changed(was: Columns, now: Columns) -> Columns:
        return {name: value for name, value in now.items() if value != was[name]}

    same_round = old.game["position"] == new.game["position"]
    return {
        "game": changed(old.game, new.game),
        "round": changed(old.round, new.round) if same_round else {},
        "players": [changed(*pair) for pair in zip(old.players, new.players, strict=True)],
    }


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
