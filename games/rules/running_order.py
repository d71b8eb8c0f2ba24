"""From one round to the next: the running order, skips, the tie-break and the end."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import Protocol

from games.rules import bonus, everyone, little_ones, toss_up, wheel_round
from games.rules.events import FinishCalled, RoundStarted, Skipped
from games.rules.outcome import Outcome, game_won
from games.rules.refusals import Refused, Why
from games.rules.rulebook import STANDARD_PLAYERS, RoundKind, Rulebook
from games.rules.state import NO_PUZZLE, Draw, Mode, Phase, Player, Puzzle, Round, State
from games.rules.wedges import WEDGE_RULES, Wheel
from puzzles.languages import Language

# No skip after so many: a game's record, and the draw of one more puzzle, read every round.
MOST_PUZZLES_SHOWN = 300
# After so many that nobody won, the win is shared.
MOST_TIE_BREAKS = 3

# The kind of a round and the seats that play it. With no kind, the game ends instead.
Coming = tuple[RoundKind | None, tuple[int, ...]]


class TurnRules(Protocol):
    """What an answer and a pass do. The module of each kind of round with turns has these."""

    def pass_turn(self, state: State, now: float) -> Outcome: ...
    def answer_right(self, state: State) -> Outcome: ...
    def answer_wrong(self, state: State, attempt: str, now: float) -> Outcome: ...


def rules_of(state: State) -> TurnRules:
    if state.rules.for_children:
        return little_ones
    if state.in_bonus:
        return bonus
    return toss_up if state.round.toss_up else wheel_round


def new_game(
    rules: Rulebook,
    players: Sequence[Player],
    language: Language,
    deck: Sequence[Puzzle],
    bonus_puzzle: Puzzle,
    rng: Random,
    mode: Mode = Mode.HOT_SEAT,
    toss_up_answers: Collection[str] = (),
) -> Outcome:
    state = State(
        rules=rules,
        mode=mode,
        language=language,
        players=tuple(players),
        deck=tuple(deck),
        bonus_puzzle=bonus_puzzle,
        casual=rules.has_house_rules or len(players) != STANDARD_PLAYERS,
        toss_up_answers=frozenset(toss_up_answers),
    )
    return next_round(state, rng, draw=None)


def next_round(state: State, rng: Random, draw: Draw | None) -> Outcome:
    coming = coming_round(state)
    if state.starter is not None:
        state = replace(state, starter=_first_seat(state))
    return _put_up(state, state.round.number + 1, coming, rng, draw)


def coming_round(state: State) -> Coming:
    current, seats = state.round, range(len(state.players))
    if current.kind is RoundKind.TIE_BREAK:
        is_last = current.number >= state.rules.last_round + MOST_TIE_BREAKS
        if is_last and current.solver is None and len(state.leaders) > 1:
            return None, state.leaders
        return _finale(state, state.leaders if current.solver is None else (current.solver,))
    unlimited = state.mode is Mode.SPINNER
    kind = RoundKind.REGULAR if unlimited else state.rules.kind_of_round(current.number + 1)
    if kind in (RoundKind.BONUS, None):
        return _finale(state, state.leaders)
    first = _first_seat(state)
    return kind, (*seats[first:], *seats[:first])


def begin(state: State, rng: Random) -> Outcome:
    """Open play on the puzzle that is up."""
    started = RoundStarted(state.turn)
    is_marked = state.round.puzzle.answer in state.toss_up_answers and _is_in_order(state)
    match state.round.kind:
        case _ if state.rules.for_children:
            begun = little_ones.begin(state)
        case RoundKind.EVERYONE:
            begun = everyone.begin(state, rng)
        case RoundKind.BONUS:
            return bonus.begin(state, rng).after(started)
        case _ if is_marked:
            marked = state.with_round(replace(state.round, kind=RoundKind.TOSS_UP))
            begun = toss_up.begin(marked, rng)
        case RoundKind.FINAL_SPIN:
            begun = state.enter(Phase.FINAL_SPIN)
        case _:
            begun = toss_up.begin(state, rng) if state.in_toss_up else state.enter(Phase.TURN)
    return Outcome(begun, [started])


def skip(state: State, quoted: bool, rng: Random, draw: Draw | None) -> Outcome:
    old, rules = state.round, state.rules
    if old.position >= MOST_PUZZLES_SHOWN:
        raise Refused(Why.TOO_MANY_SKIPS(most=MOST_PUZZLES_SHOWN))
    if not rules.repeats_puzzles:
        rules = rules.ending_after(old.number - 1 + len(state.deck))
    left = replace(state, rules=rules, casual=True)
    # The next puzzle is a toss-up by its own mark, and not by this one's.
    kind = state.rules.kind_of_round(old.number) if _is_in_order(state) else old.kind
    again = (kind, old.contenders) if _has_a_puzzle(left) else _finale(left, left.leaders)
    skipped = Skipped(
        state.turn, old.puzzle.answer if quoted else "", shortened=rules != state.rules
    )
    return _put_up(left, old.number, again, rng, draw).after(skipped)


def finish_after_this_round(state: State) -> Outcome:
    shortened = state.rules.ending_after(state.round.number)
    return Outcome(replace(state, rules=shortened, casual=True), [FinishCalled(state.turn)])


def finish_the_spinner(state: State, with_bonus: bool, rng: Random) -> Outcome:
    """End its rounds now. Its bonus round is Show's wheel, and one ruling with no clock."""
    rules = replace(
        state.rules,
        rounds=state.round.number,
        bonus=with_bonus,
        envelopes=True,
        one_bonus_try=True,
        bonus_seconds=None,
    )
    ending = replace(state, rules=rules)
    return _put_up(ending, rules.rounds + 1, _finale(ending, ending.leaders), rng, draw=None)


def choose_finalists_again(corrected: Outcome, rng: Random, draw: Draw | None) -> Outcome:
    """After a correction: the winners, or the players of a deciding round that has not begun."""
    state, waiting = corrected.state, corrected.state.round
    if state.winners:
        return game_won(state).after(*corrected.events)
    if state.phase is not Phase.CHOOSING or waiting.number != state.rules.last_round + 1:
        return corrected
    # The round is taken down unplayed, so its puzzle goes back to where it came from.
    cleared = state.with_round(replace(waiting, kind=RoundKind.TIE_BREAK, puzzle=NO_PUZZLE))
    if state.rules.bonus and not state.bonus_puzzle.answer:
        cleared = replace(cleared, bonus_puzzle=waiting.puzzle)
    elif not state.in_bonus:
        cleared = replace(cleared, deck=(waiting.puzzle, *state.deck))
    coming = _finale(cleared, cleared.leaders)
    if coming == (waiting.kind, waiting.contenders):
        return corrected
    again, events = _put_up(cleared, waiting.number, coming, rng, draw)
    in_its_place = again.with_round(replace(again.round, position=waiting.position))
    return Outcome(in_its_place, corrected.events + events)


def _first_seat(state: State) -> int:
    """Of the next wheel round: a toss-up's winner, and from there on round the table."""
    current, seats = state.round, len(state.players)
    if state.starter is None:
        return max(state.rules.after_opening(current.number), 0) % seats
    return state.starter if current.toss_up else (current.contenders[0] + 1) % seats


def _is_in_order(state: State) -> bool:
    return state.round.kind not in (RoundKind.TIE_BREAK, RoundKind.BONUS)


def _finale(state: State, leaders: tuple[int, ...]) -> Coming:
    if state.rules.everyone_answers or state.rules.for_children:
        return None, leaders
    has_bonus = state.rules.bonus and (state.rules.repeats_puzzles or state.bonus_puzzle.answer)
    if len(leaders) > 1:
        return RoundKind.TIE_BREAK if _has_a_puzzle(state) or has_bonus else None, leaders
    return RoundKind.BONUS if has_bonus else None, leaders


def _has_a_puzzle(state: State) -> bool:
    return bool(state.deck) or state.rules.repeats_puzzles


def _put_up(state: State, number: int, coming: Coming, rng: Random, draw: Draw | None) -> Outcome:
    kind, contenders = coming
    if kind is None:
        return game_won(state)
    state, puzzle = _deal(state, kind, draw)
    state = replace(
        state,
        players=tuple(replace(player.after_a_round(), score=0) for player in state.players),
        turn=contenders[0],
        claimed=frozenset(each for each in state.claimed if not WEDGE_RULES[each].returns),
    )
    position, wheel = state.round.position + 1, _wheel_for(state, kind, number, rng)
    fresh = state.with_round(Round(position, number, kind, puzzle, wheel, contenders))
    if state.mode is Mode.HOSTED:
        return Outcome(fresh.enter(Phase.CHOOSING), [])
    return begin(fresh, rng)


def _wheel_for(state: State, kind: RoundKind, number: int, rng: Random) -> Wheel:
    if state.rules.for_children:
        return little_ones.WHEEL
    if kind is RoundKind.EVERYONE:
        return everyone.WHEEL
    if kind is RoundKind.BONUS:
        return bonus.wheel_for(state, rng)
    if kind is RoundKind.FINAL_SPIN:  # It has the last design, however few rounds came before.
        number += len(state.rules.wheels)
    return wheel_round.wheel_for(state, number, rng)


def _deal(state: State, kind: RoundKind, draw: Draw | None) -> tuple[State, Puzzle]:
    if kind is RoundKind.BONUS:
        return state, state.bonus_puzzle
    if state.deck:
        return replace(state, deck=state.deck[1:]), state.deck[0]
    if kind is RoundKind.TIE_BREAK and not state.rules.repeats_puzzles:
        return replace(state, bonus_puzzle=NO_PUZZLE), state.bonus_puzzle
    return state, draw() if draw and state.mode is not Mode.SPINNER else state.round.puzzle
