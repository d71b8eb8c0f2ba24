"""When a game next changes by itself, and how its clock starts again."""

from dataclasses import replace

from games.rules import toss_up
from games.rules.state import TIMED, State


def next_change(state: State) -> float | None:
    """When the game next changes by itself, in seconds since the epoch."""
    if state.phase not in TIMED:
        return None
    return toss_up.next_tile_at(state) or state.round.deadline


def restart(state: State, now: float) -> State:
    """With a running clock set going afresh, as after an undo."""
    if not state.in_bonus:
        return toss_up.restart_clock(state, now)
    return state.with_round(replace(state.round, deadline=now + (state.rules.bonus_seconds or 0)))
