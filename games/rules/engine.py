"""Apply one move to a game."""

from dataclasses import replace
from random import Random

from games.rules import (
    arguments,
    bonus,
    corrections,
    host_moves,
    running_order,
    special_wedges,
    wheel_round,
)
from games.rules.events import GameQuit
from games.rules.legal_moves import why_closed
from games.rules.moves import Action, Move
from games.rules.outcome import Outcome
from games.rules.refusals import Refused, Why
from games.rules.state import Draw, Mode, Phase, State
from puzzles.answers import matches

WRONG_ANSWERS_KEPT = 20


def apply(
    state: State, move: Move, rng: Random, now: float = 0.0, draw: Draw | None = None
) -> Outcome:
    """The game after this move, or `Refused`. Once the clock is out, any move finds it lost."""
    if state.out_of_time(now):
        return bonus.run_out_of_time(state)
    if reason := why_closed(state, move.action):
        raise Refused(reason)

    match move.action, state.stake:
        case Action.SPIN, _:
            return _rules_of(state).spin(state, rng)
        case Action.CALL, stake if stake:
            consonant = arguments.consonant(state, move)
            return wheel_round.call_consonant(
                state, stake, consonant, arguments.told_hits(state, move)
            )
        case Action.BUY, _:
            vowel = arguments.vowel(state, move)
            return wheel_round.buy_vowel(state, vowel, arguments.told_hits(state, move))
        case Action.SOLVE, _:
            return _solve(state, arguments.attempt(move, state.language))
        case Action.PASS, _:
            return _rules_of(state).pass_turn(state)
        case Action.PICK, _:
            return bonus.pick(state, arguments.picks(state, move), now)
        case Action.KEEP, stake if stake:
            return special_wedges.keep(state, stake)
        case Action.FLIP, _:
            return special_wedges.flip(state, rng)
        case Action.RIDE, stake if stake:
            return special_wedges.ride(state, stake)
        case Action.WILD, stake:
            return (
                special_wedges.wild_call(state, stake) if stake else special_wedges.wild_pick(state)
            )
        case Action.NEXT, _:
            return _go_on(state, rng, now, draw)
        case Action.SKIP, _:
            return running_order.skip(state, rng, draw)
        case Action.FINISH, _ if state.mode is Mode.SPINNER:
            return running_order.finish_the_spinner(state, move.bonus, rng)
        case Action.FINISH, _:
            return running_order.finish_after_this_round(state)
        case Action.QUIT, _:
            return Outcome(state.enter(Phase.QUIT), [GameQuit(state.turn)])
        case Action.UNDO, _:
            raise Refused(Why.NOTHING_TO_UNDO())  # whoever keeps the history undoes
        case ((Action.SET_SCORE | Action.SET_TOTAL | Action.RENAME | Action.CORRECT), _):
            return running_order.choose_finalists_again(_correct(state, move), rng, draw)
        case _:
            return _apply_host_move(state, move, rng)


def _apply_host_move(state: State, move: Move, rng: Random) -> Outcome:
    match move.action:
        case Action.RIGHT:
            return _rules_of(state).answer_right(state)
        case Action.WRONG:
            return _rules_of(state).answer_wrong(state, attempt="")
        case Action.CHOOSE:
            return host_moves.choose_puzzle(state, arguments.puzzle(state, move), rng)
        case Action.GIVE_TURN:
            return host_moves.give_turn(state, arguments.waiting_seat(state, move))
        case Action.SET_WHEEL:
            return host_moves.set_wheel(state, arguments.design(move), rng)
    raise AssertionError(f"{move.action} is open in {state.phase}, but no rule plays it")


def _correct(state: State, move: Move) -> Outcome:
    if move.action is Action.CORRECT:
        return corrections.correct(state, move.corrections)
    seat = arguments.seat(state, move)
    if move.action is Action.RENAME:
        arguments.name(state, move)
        return corrections.rename(state, seat, move.name)
    rule = corrections.set_score if move.action is Action.SET_SCORE else corrections.set_total
    return rule(state, seat, arguments.amount(move, state.rules.currency))


def _go_on(state: State, rng: Random, now: float, draw: Draw | None) -> Outcome:
    if state.phase is Phase.CHOOSING:
        return running_order.begin(state, rng)
    if state.phase is Phase.BONUS_READY:
        return bonus.turn_picks(state, now)
    return running_order.next_round(state, rng, draw)


def _solve(state: State, attempt: str) -> Outcome:
    if matches(attempt, state.round.puzzle.answer, state.language):
        return _rules_of(state).answer_right(state)
    heard = (*state.round.wrong_answers, attempt)[-WRONG_ANSWERS_KEPT:]
    tried = state.with_round(replace(state.round, wrong_answers=heard))
    return _rules_of(state).answer_wrong(tried, attempt)


def _rules_of(state: State) -> running_order.RoundRules:
    return running_order.ROUND_RULES[state.round.kind]
