"""A state of the rules as the columns of its rows, and back."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from functools import lru_cache
from typing import Any, NamedTuple

from cattrs import Converter

from games.rules import Player, Puzzle, Rulebook, State
from games.rules.events import EVENTS, Event
from games.rules.state import Round
from games.rules.wedges import Kind, Wedge, Wheel
from puzzles.languages import LANGUAGES, Language

Columns = dict[str, Any]

_FIELDS = {
    part: [field.name for field in fields(part) if field.name not in ("round", "players", "puzzle")]
    for part in (State, Rulebook, Round, Player)
}


@lru_cache(maxsize=1024)
def _wheel(*rows: tuple[Any, ...]) -> Wheel:
    return tuple(Wedge(Kind(kind), *rest) for kind, *rest in rows)


_converter = Converter(detailed_validation=False)
_converter.register_structure_hook(Language, lambda code, _: LANGUAGES[code])
# These two are long, and the general hooks would take several times as long over them.
_converter.register_structure_hook(Puzzle, lambda row, _: Puzzle(*row))
_converter.register_structure_hook_func(
    lambda kind: kind == Wheel, lambda rows, _: _wheel(*map(tuple, rows))
)


class Rows(NamedTuple):
    game: Columns
    round: Columns
    players: list[Columns]


def to_rows(state: State) -> Rows:
    """Each field is the column of its name. A named tuple is stored as a JSON array."""
    current = state.round
    return Rows(
        game={
            **_columns(state),
            "rules": _columns(state.rules),
            "language": state.language.code,
            "position": current.position,
            "claimed": sorted(state.claimed),
            "toss_up_answers": sorted(state.toss_up_answers),
        },
        round={
            **_columns(current),
            **current.puzzle._asdict(),
            "toss_up": current.toss_up and asdict(current.toss_up),
            "scores": [player.score for player in state.players],
            "totals": [player.total for player in state.players],
        },
        players=[_columns(each) | {"computer": each.computer or ""} for each in state.players],
    )


def to_state(rows: Rows) -> State:
    players = [row | {"computer": row["computer"] or None} for row in rows.players]
    parts = {"round": _with_puzzle(rows.round), "players": players}
    return _converter.structure(rows.game | parts, State)


def to_round(row: Columns) -> Round:
    return _converter.structure(_with_puzzle(row), Round)


def events_to_json(events: Sequence[Event]) -> list[Columns]:
    return [{"event": type(event).__name__, **vars(event)} for event in events]


def events_from_json(stored: list[Columns]) -> tuple[Event, ...]:
    return tuple(EVENTS[event.pop("event")](**event) for event in stored)


def _columns(part: State | Rulebook | Round | Player) -> Columns:
    return {name: getattr(part, name) for name in _FIELDS[type(part)]}


def _with_puzzle(row: Columns) -> Columns:
    return row | {"puzzle": [row[name] for name in Puzzle._fields]}
