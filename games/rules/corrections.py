"""A correction of names and money always counts, or is refused with what to do instead."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules import arguments, events
from games.rules.moves import Action, Correction, Move
from games.rules.names import default_name, why_not_a_name
from games.rules.outcome import Outcome
from games.rules.refusals import Refused, Why
from games.rules.state import Phase, State
from games.rules.wheel_round import banked
from puzzles.text import visible_line


def correct(state: State, move: Move) -> Outcome:
    """All of them or none. A total that is given stands, whatever its round score did to it."""
    changed, corrections = state, _corrections_in(move)
    happened: list[events.Event] = []
    for wanted in corrections:
        seat = arguments.seat(state, wanted)
        score, total = (_new_amount(state, seat, wanted, field) for field in ("score", "total"))
        if score is not None:
            changed = _with_score(changed, seat, score, moves_total=total is None)
        old, new = state.players[seat], changed.players[seat]
        if total is not None:
            new = replace(new, total=total)
        if wanted.name not in (None, old.name):
            name = visible_line(wanted.name or "")
            new = replace(new, name=name or default_name(seat), unnamed=not name)
        changed = changed.with_player(new, seat)
        if new.name != old.name:
            happened.append(events.Renamed(seat))
        if (new.score, new.total) != (old.score, old.total):
            happened.append(events.MoneyCorrected(seat))
    # Checked last, so that two players can swap their names.
    for wanted in corrections:
        _check_name(changed, wanted)
    if not happened and move.action is Action.CORRECT:
        raise Refused(Why.NO_CHANGE())
    return Outcome(changed, happened)


def _corrections_in(move: Move) -> Sequence[Correction]:
    amount = -1 if move.amount is None else move.amount  # None would leave the money as it is.
    return {
        Action.SET_SCORE: [Correction(move.seat, score=amount)],
        Action.SET_TOTAL: [Correction(move.seat, total=amount)],
        Action.RENAME: [Correction(move.seat, name=move.name)],
    }.get(move.action, move.corrections)


def _with_score(state: State, seat: int, score: int, moves_total: bool) -> State:
    player = state.players[seat]
    about = {"seat": seat, "field": "score", "name": player.name}
    solved = state.phase in (Phase.ROUND_OVER, Phase.WON)
    if state.in_bonus:
        raise Refused(Why.NO_SCORES_IN_THE_BONUS(**about))
    if state.in_toss_up:
        raise Refused(Why.NO_SCORES_IN_A_TOSS_UP(**about))
    if seat not in state.round.contenders:
        raise Refused(Why.SCORE_OF_A_SPECTATOR(**about))
    if solved and seat != state.round.solver and not state.rules.for_children:
        raise Refused(Why.SCORE_WAS_LOST(**about))
    total = player.total
    if solved and moves_total:
        total += banked(state, score) - banked(state, player.score)
    if total < 0:
        raise Refused(Why.TOTAL_BELOW_ZERO(**about))
    return state.with_player(replace(player, score=score, total=total), seat)


def _new_amount(state: State, seat: int, wanted: Correction, field: str) -> int | None:
    """None if it is to stay. An amount that its form showed and nobody edited stays."""
    amount, shown = getattr(wanted, field), getattr(wanted, f"was_{field}")
    player = state.players[seat]
    now: int = getattr(player, field)
    if amount is None or amount == (now if shown is None else shown):
        return None
    if shown not in (None, now):
        code = Why.SCORE_HAS_CHANGED if field == "score" else Why.TOTAL_HAS_CHANGED
        raise Refused(code(seat=seat, field=field, name=player.name, money=state.money(now)))
    return arguments.in_bounds(amount, state.rules.currency, seat=seat, field=field)


def _check_name(state: State, wanted: Correction) -> None:
    if wanted.name is None or wanted.seat is None:
        return
    names = [player.name for player in state.players]
    name = names.pop(wanted.seat)
    if reason := why_not_a_name(wanted.name.strip() or name, names):
        raise Refused(reason.code(**reason.values, seat=wanted.seat, field="name"))
