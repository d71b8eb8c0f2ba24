"""A correction of names and money always counts, or is refused with what to do instead."""

from collections.abc import Sequence
from dataclasses import replace

from games.rules import arguments, events
from games.rules.moves import Correction
from games.rules.names import default_name, why_not_a_name
from games.rules.outcome import Outcome
from games.rules.refusals import Refused, Why
from games.rules.state import Phase, State
from games.rules.wheel_round import banked
from puzzles.text import visible_line


def correct(state: State, corrections: Sequence[Correction]) -> Outcome:
    """All of them or none. A total that is given stands, whatever its round score did to it."""
    changed = state
    happened: list[events.Event] = []
    for wanted in corrections:
        seat = arguments.seat(state, wanted)
        score, total = (_new_amount(state, seat, wanted, field) for field in ("score", "total"))
        if score is not None:
            changed = _with_score(changed, seat, score, moves_total=total is None)
        if total is not None:
            changed = set_total(changed, seat, total).state
        if wanted.name is not None and wanted.name != state.players[seat].name:
            changed = rename(changed, seat, wanted.name).state
        old, new = state.players[seat], changed.players[seat]
        if new.name != old.name:
            happened.append(events.Renamed(seat))
        if (new.score, new.total) != (old.score, old.total):
            happened.append(events.MoneyCorrected(seat))
    # Checked last, so that two players can swap their names.
    for wanted in corrections:
        _check_name(changed, wanted)
    if not happened:
        raise Refused(Why.NO_CHANGE())
    return Outcome(changed, happened)


def set_score(state: State, seat: int, amount: int) -> Outcome:
    return Outcome(_with_score(state, seat, amount), [events.MoneyCorrected(seat)])


def set_total(state: State, seat: int, amount: int) -> Outcome:
    corrected = replace(state.players[seat], total=amount)
    return Outcome(state.with_player(corrected, seat), [events.MoneyCorrected(seat)])


def rename(state: State, seat: int, name: str) -> Outcome:
    """With no name, the player is called by the seat's number again."""
    name = visible_line(name)
    renamed = replace(state.players[seat], name=name or default_name(seat), unnamed=not name)
    return Outcome(state.with_player(renamed, seat), [events.Renamed(seat)])


def _with_score(state: State, seat: int, score: int, moves_total: bool = True) -> State:
    player = state.players[seat]
    about = {"seat": seat, "field": "score", "name": player.name}
    solved = state.phase in (Phase.ROUND_OVER, Phase.WON)
    if state.in_bonus:
        raise Refused(Why.NO_SCORES_IN_THE_BONUS(**about))
    if state.in_toss_up:
        raise Refused(Why.NO_SCORES_IN_A_TOSS_UP(**about))
    if seat not in state.round.contenders:
        raise Refused(Why.SCORE_OF_A_SPECTATOR(**about))
    if solved and seat != state.round.solver:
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
