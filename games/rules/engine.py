"""Apply one move to a game."""

from dataclasses import replace
from random import Random

from games.rules import (
    arguments,
    bonus,
    clock,
    corrections,
    everyone,
    final_spin,
    host_moves,
    little_ones,
    running_order,
    solo,
    special_wedges,
    toss_up,
    wheel_round,
)
from games.rules.events import GameQuit
from games.rules.legal_moves import why_closed
from games.rules.moves import CORRECTIONS, Action, Move
from games.rules.outcome import Outcome
from games.rules.refusals import Refused, Why
from games.rules.running_order import rules_of
from games.rules.state import TILES_TURN, Draw, Mode, Phase, State
from puzzles.marking import Mark, matches

WRONG_ANSWERS_KEPT = 20


def apply(
    state: State, move: Move, rng: Random, now: float = 0.0, draw: Draw | None = None
) -> Outcome:
    """The game after this move, or `Refused`. Once the clock is out, any move finds it lost."""
    state = toss_up.at(state, now)
    if overdue := clock.overdue(state, now):
        return clock.run_out(state, overdue)
    if state.out_of_time(now) and state.rules.everyone_answers:
        move = Move(everyone.DUE_MOVES[state.phase])
    elif state.out_of_time(now):
        return bonus.run_out_of_time(state) if state.in_bonus else toss_up.run_out_of_time(state)
    is_final_call = state.phase is Phase.FINAL_CALL and move.action is Action.CALL
    if is_final_call and arguments.is_vowel(state, move):
        move = replace(move, action=Action.BUY)  # A free vowel is called as much as bought.
    if reason := why_closed(state, move.action):
        raise Refused(reason)
    if state.round.solo:
        return solo.play(state, state.round.solo, move)
    return clock.after_move(state, move.action, _play(state, move, rng, now, draw), now)


def _play(state: State, move: Move, rng: Random, now: float, draw: Draw | None) -> Outcome:
    if state.rules.for_children and move.action in (Action.SKIP, Action.QUIT):
        state = little_ones.keep_points(state)
    stake = state.stake
    match move.action:
        case Action.SPIN:
            return _spin(state, rng, now)
        case Action.CALL | Action.BUY:
            return _choose_letter(state, move)
        case Action.SOLVE:
            return _solve(state, move, now)
        case Action.PASS:
            return rules_of(state).pass_turn(state, now)
        case Action.NEXT:
            return everyone.schedule_spin(_go_on(state, rng, now, draw), now)
        case Action.PICK:
            return bonus.pick(state, arguments.picks(state, move), now)
        case Action.KEEP if stake:
            return special_wedges.keep(state, stake)
        case Action.FLIP:
            return special_wedges.flip(state, rng)
        case Action.RIDE if stake:
            return special_wedges.ride(state, stake)
        case Action.WILD:
            return special_wedges.play_wild(state)
        case Action.BUZZ:
            return toss_up.buzz(state, arguments.seat(state, move), now)
        case Action.HELP:
            return little_ones.give_help(state)
        case Action.REVEAL:
            return everyone.reveal(state)
        case Action.TICK:
            return everyone.tick(state, arguments.seat(state, move))

        case Action.SKIP:
            return everyone.schedule_spin(running_order.skip(state, move.quoted, rng, draw), now)
        case Action.FINISH if state.mode is Mode.SPINNER:
            return running_order.finish_the_spinner(state, move.bonus, rng)
        case Action.FINISH:
            return running_order.finish_after_this_round(state)
        case Action.PAUSE:
            return clock.pause(state, now)
        case Action.RESUME:
            return clock.resume(state, now)
        case Action.QUIT:
            return Outcome(state.enter(Phase.QUIT), [GameQuit(state.turn)])
        case Action.UNDO:
            raise Refused(Why.NOTHING_TO_UNDO())  # The rules keep no history: the service undoes.

        case Action.RIGHT:
            return rules_of(state).answer_right(state)
        case Action.WRONG:
            return rules_of(state).answer_wrong(state, "", now)
        case Action.CHOOSE:
            return host_moves.choose_puzzle(state, arguments.puzzle(state, move), rng)
        case Action.GIVE_TURN:
            return host_moves.give_turn(state, arguments.waiting_seat(state, move))
        case Action.SET_WHEEL:
            return host_moves.set_wheel(state, arguments.design(move), rng)
        case action if action in CORRECTIONS:
            return running_order.choose_finalists_again(corrections.correct(state, move), rng, draw)
    raise AssertionError(f"{move.action} is open in {state.phase}, but no rule plays it")


def _spin(state: State, rng: Random, now: float) -> Outcome:
    if state.phase is Phase.EVERYONE_SPIN:
        return everyone.spin(state, rng, now)
    if state.phase is Phase.FINAL_SPIN:
        return final_spin.spin(state, rng)
    return bonus.spin(state, rng) if state.in_bonus else wheel_round.spin(state, rng)


def _choose_letter(state: State, move: Move) -> Outcome:
    letter, told_hits = arguments.letter(state, move), arguments.told_hits(state, move)
    if move.action is Action.BUY and state.phase is not Phase.FINAL_CALL:
        return wheel_round.buy_vowel(state, letter, told_hits)
    assert state.stake, "A letter is called for a wedge."
    if state.phase is Phase.FINAL_CALL:
        return final_spin.call_letter(state, state.stake, letter)
    if state.rules.for_children:
        return little_ones.call_letter(state, state.stake, letter)
    return wheel_round.call_consonant(state, state.stake, letter, told_hits)


def _go_on(state: State, rng: Random, now: float, draw: Draw | None) -> Outcome:
    if state.phase is Phase.CHOOSING:
        return running_order.begin(state, rng)
    if state.phase is Phase.BONUS_READY:
        return bonus.turn_picks(state, now)
    if state.phase is Phase.TOSS_UP_READY:
        return toss_up.start(state, now)
    if state.phase in TILES_TURN:
        return toss_up.turn_tile(state, now)
    return running_order.next_round(state, rng, draw)


def _solve(state: State, move: Move, now: float) -> Outcome:
    attempt = arguments.attempt(move, state.language)
    # A computer's word lists have no accents.
    excused = state.player.computer and matches(attempt, state.round.puzzle.answer, state.language)
    if excused or state.mark(attempt) is Mark.RIGHT:
        return rules_of(state).answer_right(state)
    if not move.quoted or state.rules.for_children:
        return rules_of(state).answer_wrong(state, "", now)
    # Each move stores these again for Undo, so those far too long to be the answer are dropped.
    longest = 2 * len(state.round.puzzle.answer)
    earlier = (wrong for wrong in state.round.wrong_answers if len(wrong) <= longest)
    heard = (*earlier, attempt)[-WRONG_ANSWERS_KEPT:]
    tried = state.with_round(replace(state.round, wrong_answers=heard))
    return rules_of(state).answer_wrong(tried, attempt, now)
