"""The bonus round."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.rules import events
from games.rules.letters import hidden, letters_in, reveal
from games.rules.money import POINTS
from games.rules.outcome import Outcome, game_won
from games.rules.rulebook import Rulebook
from games.rules.state import Mode, Phase, Puzzle, State
from games.rules.wedges import Kind, Wedge, Wheel, dollars, wedge_at, without
from games.rules.wheels import TOP_ENVELOPE, award_wheel, envelope_wheel
from puzzles.languages import Language

MOST_GIVEN = 6
ONE_MILLION = 1_000_000


def set_aside(puzzles: Sequence[Puzzle], rules: Rulebook, language: Language) -> Puzzle:
    """The first of these puzzles that the given letters would not finish, if there is one."""
    given = set(language.bonus_letters if rules.fixed_bonus_letters else "")
    unfinished = (puzzle for puzzle in puzzles if letters_in(puzzle.answer, language) - given)
    return next(unfinished, puzzles[0])


def wheel_for(state: State, rng: Random) -> Wheel:
    wheel = envelope_wheel(rng) if state.rules.envelopes else award_wheel(rng)
    # Beside a class's real prizes, our made-up ones would be taken for promises.
    plain = state.rules.own_wheel or state.rules.currency == POINTS
    return without(wheel, {Kind.PRIZE}) if plain else wheel


def begin(state: State, rng: Random) -> Outcome:
    if state.rules.envelopes:
        return Outcome(state.enter(Phase.BONUS_SPIN), [])
    return _give_letters(state, rng)


def spin(state: State, rng: Random) -> Outcome:
    landed, award = state.spin(rng)
    if state.rules.envelopes:
        return _give_letters(landed, rng).after(events.Spun(state.turn, Kind.ENVELOPE))
    return _end_game(landed).after(events.Spun(state.turn, award.kind, award.dollars, award.prize))


def pick(state: State, letters: str, now: float) -> Outcome:
    picked = state.with_round(replace(state.round, picks=letters))
    if state.rules.bonus_seconds is None:
        return turn_picks(picked, now)
    return Outcome(picked.enter(Phase.BONUS_READY), [events.LettersPicked(state.turn, letters)])


def turn_picks(state: State, now: float) -> Outcome:
    shown, hits = reveal(state, state.round.picks)
    turned = events.PicksTurned(state.turn, state.round.picks, hits)
    if not hidden(shown):
        return answer_right(shown).after(turned)
    seconds = state.rules.bonus_seconds
    timed = shown.with_deadline(None if seconds is None else now + seconds)
    return Outcome(timed.enter(Phase.BONUS_SOLVE), [turned])


def answer_right(state: State) -> Outcome:
    if state.rules.envelopes:
        return _end_game(state.solved()).after(events.BonusSolved(state.turn))
    return Outcome(state.solved().enter(Phase.BONUS_SPIN), [events.BonusSolved(state.turn)])


def answer_wrong(state: State, attempt: str, now: float) -> Outcome:
    outcome = _end_game(state) if state.rules.one_bonus_try else Outcome(state, [])
    return outcome.after(events.AnsweredWrong(state.turn, attempt))


def pass_turn(state: State, now: float) -> Outcome:
    return _end_game(state).after(events.GaveUp(state.turn))


def run_out_of_time(state: State) -> Outcome:
    return _end_game(state).after(events.TimeRanOut(state.turn))


def award(state: State) -> Wedge | None:
    """What the bonus wheel stopped on, if it has been spun. A secret until the game is won."""
    if not state.in_bonus or state.round.pointer is None:
        return None
    wedge = wedge_at(state.round.wheel, state.round.pointer)
    finalist = state.players[state.round.contenders[0]]
    is_the_million = wedge.dollars == TOP_ENVELOPE and finalist.holds(Kind.MILLION)
    return dollars(ONE_MILLION) if is_the_million else wedge


def _give_letters(state: State, rng: Random) -> Outcome:
    if state.mode is Mode.SPINNER:  # The letters are on the players' own board.
        return Outcome(state.enter(Phase.BONUS_SOLVE), [])
    given = _given_letters(state, rng)
    shown, _ = reveal(state, given)
    return Outcome(shown.enter(Phase.BONUS_PICK), [events.LettersGiven(state.turn, given)])


def _given_letters(state: State, rng: Random) -> str:
    in_puzzle = hidden(state)
    if not state.rules.fixed_bonus_letters:
        consonants = [letter for letter in state.language.consonants if letter in in_puzzle]
        chosen = rng.sample(consonants, min(len(consonants) // 2, MOST_GIVEN))
        return "".join(sorted(chosen, key=consonants.index))
    given = state.language.bonus_letters
    if in_puzzle <= set(given):
        return given.replace(max(in_puzzle, key=given.index), "")
    return given


def _end_game(state: State) -> Outcome:
    won, wedge = state.round.solver is not None, award(state)
    if wedge is None:
        return game_won(state)
    shown = events.AwardShown(state.turn, wedge.dollars, wedge.prize, won)
    return game_won(state.bank(wedge.dollars) if won else state).after(shown)
