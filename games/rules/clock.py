"""A game's clocks: its round's, its turn's and its time limit, and the break that stops them."""

from dataclasses import replace

from games.rules import events, special_wedges, toss_up
from games.rules.legal_moves import is_last_round
from games.rules.moves import PLAYER_ACTIONS, RULINGS, Action
from games.rules.outcome import Outcome
from games.rules.running_order import finish_after_this_round, rules_of
from games.rules.state import BETWEEN_TURNS, TIMED, Phase, State

# After these the player has a whole turn's time again. A correction leaves the clock running.
RESTART_THE_TURN = {*PLAYER_ACTIONS, *RULINGS, Action.SKIP, Action.CHOOSE, Action.GIVE_TURN}


def next_change(state: State) -> float | None:
    """When the game next changes by itself, in seconds since the epoch."""
    if state.paused:
        return None
    in_round = toss_up.next_tile_at(state) or state.round.deadline if state.phase in TIMED else None
    return min(filter(None, (in_round, state.turn_deadline, _time_limit(state))), default=None)


def start(state: State, now: float) -> State:
    """Set the time limit and the first turn's clock going."""
    minutes = state.rules.minutes
    return restart_turn(replace(state, ends_at=minutes and now + 60 * minutes), now)


def hold(state: State) -> State:
    """As before `start`, while the players are still arriving."""
    return replace(state, ends_at=None, turn_deadline=None)


def restart(state: State, now: float) -> State:
    """With the round's running clock set going afresh, as after an undo."""
    now = state.clock_time(now)
    if state.rules.everyone_answers:  # It would only make the same move again.
        return state.with_deadline(None)
    if not state.in_bonus:
        return toss_up.restart_clock(state, now)
    return state.with_deadline(now + (state.rules.bonus_seconds or 0))


def restart_turn(state: State, now: float) -> State:
    # A computer moves only while a screen follows, and must not lose its turn for the lack of one.
    untimed = state.phase in BETWEEN_TURNS or state.player.computer
    seconds = None if untimed or state.in_bonus or state.in_toss_up else state.rules.turn_seconds
    return replace(state, turn_deadline=seconds and state.clock_time(now) + seconds)


def after_move(before: State, action: Action, outcome: Outcome, now: float) -> Outcome:
    state = outcome.state
    if before.rules.minutes and before.ends_at is None:  # The table moved with the lobby open.
        state = start(state, state.clock_time(now))
    if state.missed_turns and action in RESTART_THE_TURN and not before.computer_to_move:
        state = replace(state, missed_turns=0)
    if state.rules.turn_seconds and (action in RESTART_THE_TURN or state.phase is not before.phase):
        state = restart_turn(state, now)
    return outcome._replace(state=state)


def pause(state: State, now: float) -> Outcome:
    gives_time_to_think = state.phase in TIMED and state.round.deadline is not None
    stopped = replace(state, paused_at=now, casual=state.casual or gives_time_to_think)
    return Outcome(stopped, [events.Paused(state.turn)])


def resume(state: State, now: float) -> Outcome:
    """Every clock has as long left as it had."""
    length = now - state.clock_time(now)

    def later(deadline: float | None) -> float | None:
        return deadline and deadline + length

    going = replace(
        state.with_deadline(later(state.round.deadline)),
        turn_deadline=later(state.turn_deadline),
        ends_at=later(state.ends_at),
        paused_at=None,
        missed_turns=0,
    )
    return Outcome(going, [events.Resumed(state.turn)])


def overdue(state: State, now: float) -> Action | None:
    """The move that the turn clock or the time limit makes: the earlier, if both have run out."""
    deadlines = ((state.turn_deadline, Action.PASS), (_time_limit(state), Action.FINISH))
    passed = [(when, action) for when, action in deadlines if when is not None and now > when]
    return min(passed)[1] if passed and not state.paused else None


def run_out(state: State, action: Action) -> Outcome:
    """Make the `overdue` move."""
    if action is Action.FINISH:
        return finish_after_this_round(state)
    # The next turn begins at the deadline itself, so that time passes while nobody looks.
    when = state.turn_deadline or 0.0
    passed, happened = _pass_on(state, when)
    passed = restart_turn(replace(passed, missed_turns=state.missed_turns + 1), when)
    people = [seat for seat in state.round.contenders if not state.players[seat].computer]
    # One person among computers has missed a lap once their next turn has gone too.
    if passed.missed_turns >= max(len(people), 2):
        return pause(passed, when).after(*happened)
    return Outcome(passed, happened)


def _pass_on(state: State, now: float) -> Outcome:
    """As Pass does. The Mystery's money has been earned, and is kept."""
    kept = Outcome(state, [])
    if state.phase is Phase.MYSTERY and state.stake:
        kept = special_wedges.keep(state, state.stake)
    passed, happened = rules_of(state).pass_turn(kept.state, now)
    losses = [event for event in happened if not isinstance(event, events.Passed)]
    return Outcome(passed, [events.TurnTimedOut(state.turn), *kept.events, *losses])


def _time_limit(state: State) -> float | None:
    return None if state.over or is_last_round(state) else state.ends_at
