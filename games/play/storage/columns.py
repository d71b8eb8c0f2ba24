"""A state of the rules as the columns of its rows, and back."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from games.rules import Phase, Player, Puzzle, Rulebook, State
from games.rules.events import EVENTS, Event
from games.rules.rulebook import Pace, Pay, RoundKind
from games.rules.state import Level, Mode, Round, Stake, Token, TossUp
from games.rules.wedges import Kind, Wedge
from puzzles.languages import LANGUAGES

Columns = dict[str, Any]

_RULES = tuple(field.name for field in fields(Rulebook))
_KINDS = {kind.value: kind for kind in Kind}


class Rows(NamedTuple):
    game: Columns
    round: Columns
    players: list[Columns]


def to_rows(state: State) -> Rows:
    current = state.round
    return Rows(
        game={
            "mode": state.mode.value,
            "rules": _rules_to_json(state.rules),
            "language": state.language.code,
            "casual": state.casual,
            "phase": state.phase.value,
            "turn": state.turn,
            "position": current.position,
            "stake": state.stake,
            "claimed": sorted(state.claimed),
            "deck": state.deck,
            "bonus_puzzle": state.bonus_puzzle,
            "toss_up_answers": sorted(state.toss_up_answers),
            "starter": state.starter,
            "streak": state.streak,
        },
        round={
            "position": current.position,
            "number": current.number,
            "kind": current.kind.value,
            **current.puzzle._asdict(),
            "wheel": current.wheel,
            "contenders": current.contenders,
            "pointer": current.pointer,
            "called": current.called,
            "picks": current.picks,
            "consonants_to_pick": current.consonants_to_pick,
            "wrong_answers": current.wrong_answers,
            "deadline": current.deadline,
            "solver": current.solver,
            "prizes": [prize._asdict() for prize in current.prizes],
            "toss_up": current.toss_up and asdict(current.toss_up),
            "scores": [player.score for player in state.players],
            "totals": [player.total for player in state.players],
        },
        players=[
            {
                "name": player.name,
                "unnamed": player.unnamed,
                "face": player.face,
                "computer": player.computer.value if player.computer else "",
                "score": player.score,
                "total": player.total,
                "tokens": player.tokens,
            }
            for player in state.players
        ],
    )


def to_state(rows: Rows) -> State:
    game, stake = rows.game, rows.game["stake"]
    return State(
        rules=_rules(game["rules"]),
        mode=Mode(game["mode"]),
        language=LANGUAGES[game["language"]],
        players=tuple(map(_player, rows.players)),
        round=_round(rows.round),
        phase=Phase(game["phase"]),
        turn=game["turn"],
        deck=tuple(Puzzle(*puzzle) for puzzle in game["deck"]),
        bonus_puzzle=Puzzle(*game["bonus_puzzle"]),
        stake=Stake(_wedge(*stake[0]), Pay(stake[1]), stake[2]) if stake else None,
        claimed=frozenset(map(Kind, game["claimed"])),
        casual=game["casual"],
        toss_up_answers=frozenset(game["toss_up_answers"]),
        starter=game["starter"],
        streak=game["streak"],
    )


def events_to_json(events: Sequence[Event]) -> list[Columns]:
    return [{"event": type(event).__name__, **vars(event)} for event in events]


def events_from_json(stored: list[Columns]) -> tuple[Event, ...]:
    return tuple(EVENTS[event.pop("event")](**event) for event in stored)


def _rules_to_json(rules: Rulebook) -> Columns:
    own_wheel = [wedge._asdict() for wedge in rules.own_wheel]
    return {name: getattr(rules, name) for name in _RULES} | {"own_wheel": own_wheel}


def _rules(stored: Columns) -> Rulebook:
    """A setting that is newer than the game has its default."""
    typed: Columns = {
        "wheels": tuple(stored["wheels"]),
        "pay": Pay(stored["pay"]),
        "pace": Pace(stored.get("pace", Pace.USUAL)),
        "opening_toss_ups": tuple(stored.get("opening_toss_ups", ())),
        "closing_toss_ups": tuple(stored.get("closing_toss_ups", ())),
        "own_wheel": tuple(_wedge(**wedge) for wedge in stored.get("own_wheel", ())),
    }
    return Rulebook(**stored | typed)


def _player(row: Columns) -> Player:
    return Player(
        name=row["name"],
        computer=Level(row["computer"]) if row["computer"] else None,
        score=row["score"],
        total=row["total"],
        tokens=tuple(Token(Kind(kind), *rest) for kind, *rest in row["tokens"]),
        unnamed=row["unnamed"],
        face=row["face"],
    )


def _round(row: Columns) -> Round:
    return Round(
        position=row["position"],
        number=row["number"],
        kind=RoundKind(row["kind"]),
        puzzle=Puzzle(row["category"], row["answer"], row["hint"]),
        wheel=tuple(_wedge(*wedge) for wedge in row["wheel"]),
        contenders=tuple(row["contenders"]),
        pointer=row["pointer"],
        called=row["called"],
        picks=row["picks"],
        consonants_to_pick=row["consonants_to_pick"],
        wrong_answers=tuple(row["wrong_answers"]),
        deadline=row["deadline"],
        solver=row["solver"],
        prizes=tuple(Token(**prize | {"kind": Kind(prize["kind"])}) for prize in row["prizes"]),
        toss_up=_toss_up(row["toss_up"]) if row["toss_up"] else None,
    )


def _toss_up(stored: Columns) -> TossUp:
    typed: Columns = {name: tuple(stored[name]) for name in ("order", "locked_out")}
    return TossUp(**stored | typed)


def _wedge(kind: str, dollars: int, worth: int, prize: str) -> Wedge:
    return Wedge(_KINDS[kind], dollars, worth, prize)
