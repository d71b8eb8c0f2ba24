"""What a host may set by hand, at the desk or on the spinner."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.rules import events
from games.rules.outcome import Outcome
from games.rules.refusals import Refused, Why
from games.rules.rulebook import RoundKind
from games.rules.running_order import begin
from games.rules.state import Phase, Player, Puzzle, State
from games.rules.wedges import without
from games.rules.wheels import designed_wheel


def choose_puzzle(state: State, puzzle: Puzzle, rng: Random) -> Outcome:
    """If this puzzle was dealt for later, the one that it displaces is played then instead."""

    def swapped(later: Puzzle) -> Puzzle:
        return state.round.puzzle if later.answer == puzzle.answer else later

    chosen = replace(
        state,
        round=replace(state.round, puzzle=puzzle),
        deck=tuple(map(swapped, state.deck)),
        bonus_puzzle=swapped(state.bonus_puzzle),
    )
    return begin(chosen, rng)


def give_turn(state: State, seat: int) -> Outcome:
    return Outcome(state.turn_to(seat), [events.TurnGiven(seat)])


def reseat(
    state: State, players: Sequence[Player], old_seats: Sequence[int | None] | None = None
) -> State:
    """The same round with these players. `old_seats` says where each sat, if not in order."""
    if state.round.kind is not RoundKind.REGULAR or state.over:
        raise Refused(Why.SEATS_ARE_FIXED())
    seats, old_count = range(len(players)), len(state.players)
    new_seats = {old: seat for seat, old in enumerate(old_seats or seats)}

    def next_who_stays(old: int) -> int:
        in_turn = (*range(old, old_count), *range(old))
        return next((new_seats[seat] for seat in in_turn if seat in new_seats), 0)

    first, turn = next_who_stays(state.round.contenders[0]), next_who_stays(state.turn)
    solver = None if state.round.solver is None else new_seats.get(state.round.solver)
    bankruptcies = tuple(
        lost._replace(seat=new_seats[lost.seat])
        for lost in state.round.bankruptcies
        if lost.seat in new_seats
    )
    in_order = (*seats[first:], *seats[:first])
    current = replace(state.round, contenders=in_order, solver=solver, bankruptcies=bankruptcies)
    seated = replace(state, players=tuple(players), round=current, turn=turn)
    keeps_phase = state.turn in new_seats or state.phase is Phase.ROUND_OVER
    return seated if keeps_phase else seated.turn_to(turn)


def set_wheel(state: State, design: int, rng: Random) -> Outcome:
    """Mount another design, for the rounds to come as well."""
    wheel = without(designed_wheel(design, rng), state.claimed)
    changed = replace(
        state,
        rules=replace(state.rules, wheels=(design,)),
        round=replace(state.round, wheel=wheel, pointer=None),
    )
    return Outcome(changed, [events.WheelChanged(state.turn, design)])
