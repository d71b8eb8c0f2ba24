"""A toss-up: tiles turn one at a time, and the first to buzz may answer.

While the tiles run, the round's deadline is when the answer will be shown. Each tile's time follows
from it, so a tile that turns needs no write.
"""

import math
from dataclasses import replace
from random import Random
from typing import Any

from games.rules import events
from games.rules.letters import tiles
from games.rules.outcome import Outcome
from games.rules.refusals import Refused, Why
from games.rules.rulebook import SWEEP, SWEEP_TOTAL, Pace
from games.rules.state import TILES_TURN, Mode, Phase, State, TossUp

TILE_SECONDS = 1
SHORTEST_SECONDS = 12  # for all the tiles that turn
LAST_LOOK_SECONDS = 3
ANSWER_SECONDS = 20
SLOWNESS = {Pace.USUAL: 1, Pace.SLOW: 2, Pace.OFF: 0}


def begin(state: State, rng: Random) -> State:
    order = list(tiles(state))
    rng.shuffle(order)
    fresh = TossUp(state.rules.toss_up_value(state.round.number), tuple(order))
    return state.with_round(replace(state.round, toss_up=fresh)).enter(Phase.TOSS_UP_READY)


def start(state: State, now: float) -> Outcome:
    return Outcome(_run(state, now), [events.TossUpStarted(state.turn)])


def turn_tile(state: State, now: float) -> Outcome:
    if of(state).hidden == 1:
        return show_answer(state)
    turned = changed(state, turned=of(state).turned + 1)
    return Outcome(restart_clock(turned, now), [events.TileTurned(state.turn)])


def buzz(state: State, seat: int, now: float) -> Outcome:
    if reason := why_no_buzz(state, seat):
        raise Refused(reason)
    stopped = replace(state, turn=seat).enter(Phase.TOSS_UP_ANSWER)
    return Outcome(restart_clock(stopped, now), [events.Buzzed(seat)])


def why_no_buzz(state: State, seat: int) -> str | None:
    """What keeps this seat from buzzing for the whole of this toss-up."""
    if seat not in state.round.contenders:
        return Why.NOT_IN_THE_ROUND(name=state.players[seat].name)
    if seat in of(state).locked_out:
        return Why.LOCKED_OUT(name=state.players[seat].name)
    return None


def answer_right(state: State) -> Outcome:
    place = state.rules.place_in_sweep(state.round.number)
    unbroken = place == state.streak and (place == 0 or state.starter == state.turn)
    streak = state.streak + 1 if unbroken else 0
    value = of(state).value
    if streak == SWEEP:
        value = SWEEP_TOTAL - sum(state.rules.closing_toss_ups[: SWEEP - 1])
    paid = changed(state, value=value).solved().bank(value)
    won = _end(replace(paid, starter=state.turn, streak=streak))
    swept = [events.Swept(state.turn, SWEEP_TOTAL)] if streak == SWEEP else []
    return Outcome(won, [events.Solved(state.turn, value), *swept])


def answer_wrong(state: State, attempt: str, now: float) -> Outcome:
    return _lock_out(state, now).after(events.AnsweredWrong(state.turn, attempt))


def pass_turn(state: State, now: float) -> Outcome:
    return _lock_out(state, now).after(events.Passed(state.turn))


def show_answer(state: State) -> Outcome:
    return Outcome(_end(changed(state, shown=True)), [events.AnswerShown(state.turn)])


def run_out_of_time(state: State) -> Outcome:
    """The tiles go on from the deadline itself, so that time passes while nobody looks."""
    if state.phase is Phase.TOSS_UP:
        return show_answer(state)
    return _lock_out(state, state.round.deadline or 0.0).after(events.TimeRanOut(state.turn))


def at(state: State, now: float) -> State:
    """With the tiles whose time has come."""
    if state.phase not in TILES_TURN or state.round.deadline is None:
        return state
    later = as_it_stood(state, state.clock_time(now))
    return later if of(later).turned > of(state).turned else state


def as_it_stood(state: State, when: float) -> State:
    """The running tiles at any time since they last set off."""
    to_come = math.ceil(round((_last_tile_at(state) - when) / _tile_seconds(state), 5))
    turned = len(of(state).order) - 1 - max(to_come, 0)
    return changed(state, turned=max(turned, 0))


def next_tile_at(state: State) -> float | None:
    if state.phase not in TILES_TURN or state.round.deadline is None or of(state).hidden == 1:
        return None
    return _last_tile_at(state) - (of(state).hidden - 2) * _tile_seconds(state)


def deadline_for(state: State, first_tile_at: float) -> float:
    after_the_first = max(of(state).hidden - 2, 0) * _tile_seconds(state)
    return first_tile_at + after_the_first + _scaled(state, LAST_LOOK_SECONDS)


def restart_clock(state: State, now: float) -> State:
    """Give the next tile, or the player who answers, the whole of their time from now."""
    # A computer answers only while a screen follows, and must not lose for the lack of one.
    answer_is_timed = state.mode is not Mode.HOSTED and state.player.computer is None
    seconds = 0.0
    if state.phase is Phase.TOSS_UP:
        seconds = (of(state).hidden - 1) * _tile_seconds(state) + _scaled(state, LAST_LOOK_SECONDS)
    elif state.phase is Phase.TOSS_UP_ANSWER and answer_is_timed:
        seconds = _scaled(state, ANSWER_SECONDS)
    return state.with_deadline(now + seconds if seconds else None)


def _lock_out(state: State, now: float) -> Outcome:
    locked_out = (*of(state).locked_out, state.turn)
    out = changed(state, locked_out=locked_out)
    if len(locked_out) == len(state.round.contenders):
        return show_answer(out)
    return Outcome(_run(out, now), [events.LockedOut(state.turn)])


def _run(state: State, now: float) -> State:
    return restart_clock(state.enter(Phase.TOSS_UP), now)


def _end(state: State) -> State:
    return state.with_deadline(None).enter(Phase.ROUND_OVER)


def _tile_seconds(state: State) -> float:
    tiles_that_turn = max(len(of(state).order) - 1, 1)
    return _scaled(state, max(TILE_SECONDS, SHORTEST_SECONDS / tiles_that_turn))


def _last_tile_at(state: State) -> float:
    return (state.round.deadline or 0.0) - _scaled(state, LAST_LOOK_SECONDS)


def _scaled(state: State, seconds: float) -> float:
    return seconds * SLOWNESS[state.rules.pace]


def of(state: State) -> TossUp:
    assert state.round.toss_up, "This round is no toss-up."
    return state.round.toss_up


def changed(state: State, **fields: Any) -> State:
    return state.with_round(replace(state.round, toss_up=replace(of(state), **fields)))
