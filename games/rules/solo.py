"""Solo: one player, one board, and six chances to spend on spins and wrong answers.

All its luck comes from the game's seed, so that games with one seed have the same spins.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from games.rules import arguments, events
from games.rules.letters import hidden_tiles
from games.rules.moves import Action, Move
from games.rules.outcome import Outcome, game_won
from games.rules.refusals import Refused, Why
from games.rules.rulebook import CLASSIC, RoundKind, Rulebook
from games.rules.state import CHANCES, NO_PUZZLE, Mode, Phase, Player, Puzzle, Round, Solo, State
from games.rules.wedges import NOTCHES
from puzzles.languages import Language
from puzzles.marking import Mark

SOLO = replace(CLASSIC, name="solo", rounds=5, bonus=False)
VOWEL_WITHIN = 3  # spins
# What a chance was used for, in `Solo.used`.
SPIN, WRONG = "s", "w"


class Help(NamedTuple):
    """A wedge: how many letters of each kind the player picks."""

    consonants: int = 0
    vowels: int = 0


FIRST_TILES = Help()  # It turns the first tile of every word instead.
# Tuned with `scripts/bench solo_wheel`.
WHEEL = (
    Help(consonants=1),
    Help(vowels=1),
    Help(consonants=2),
    Help(consonants=1),
    Help(consonants=1, vowels=1),
    FIRST_TILES,
    Help(consonants=1),
    Help(consonants=3),
    Help(vowels=1),
    Help(consonants=1),
)

_OPEN = {
    Phase.TURN: ({Action.SPIN, Action.SOLVE, Action.PASS, Action.QUIT}, Why.SOLVE_OR_SPIN()),
    Phase.PICK: ({Action.PICK, Action.PASS, Action.QUIT}, Why.PICK_FIRST()),
    Phase.ROUND_OVER: ({Action.NEXT, Action.QUIT}, Why.ROUND_OVER()),
}
_ACTIONS = {action for actions, _ in _OPEN.values() for action in actions}
_NOT_IN_SOLO = Why.NOT_IN_THIS_MODE()


def new_game(
    rules: Rulebook, player: Player, language: Language, deck: Sequence[Puzzle], seed: str
) -> Outcome:
    state = State(
        rules=rules,
        mode=Mode.SOLO,
        language=language,
        players=(player,),
        round=Round(0, 0, RoundKind.SOLO, NO_PUZZLE, wheel=(), contenders=()),
        phase=Phase.ROUND_OVER,
        turn=0,
        deck=tuple(deck[: rules.rounds]),
        bonus_puzzle=NO_PUZZLE,
        seed=seed,
    )
    return _next_puzzle(state)


def why_closed(state: State, solo: Solo, action: Action) -> str | None:
    if state.over:
        return Why.GAME_OVER()
    open_to, otherwise = _OPEN[state.phase]
    if action not in open_to:
        return otherwise if action in _ACTIONS else _NOT_IN_SOLO
    if action is Action.SPIN and not solo.chances:
        return Why.NO_CHANCES()
    if action is Action.SPIN and len(hidden_tiles(state, solo)) <= 1:
        return Why.LAST_TILE()
    return None


def apply(state: State, solo: Solo, move: Move) -> Outcome:
    if reason := why_closed(state, solo, move.action):
        raise Refused(reason)
    match move.action:
        case Action.SPIN:
            return _spin(state, solo)
        case Action.PICK:
            return _pick(state, solo, _picked_letters(state, solo, move))
        case Action.SOLVE:
            return _answer(state, solo, arguments.attempt(move, state.language))
        case Action.PASS:
            return _miss(state, solo)
        case Action.NEXT:
            return _next_puzzle(state)
    return Outcome(state.enter(Phase.QUIT), [events.GameQuit(0)])


def is_first_go(rules: Rulebook, number: int) -> bool:
    """Missed puzzles that come round again follow all the others."""
    return number <= rules.rounds


def open_letters(state: State, solo: Solo) -> str:
    language, current = state.language, state.round
    return "".join(
        letter
        for letter in (language.alphabet if state.phase is Phase.PICK else "")
        if letter not in current.called
        and (solo.vowels_to_pick if letter in language.vowels else current.consonants_to_pick)
    )


def pointers(seed: str, number: int) -> list[int]:
    """Where a puzzle's spins stop, in order. No wedge comes twice."""
    luck = Random(f"{seed} spins {number}")
    while True:
        wedges = luck.sample(range(len(WHEEL)), CHANCES)
        if any(WHEEL[index].vowels for index in wedges[:VOWEL_WITHIN]):
            return [index * NOTCHES + luck.randrange(NOTCHES) for index in wedges]


def help_at(pointer: int) -> Help:
    return WHEEL[pointer // NOTCHES]


def _next_puzzle(state: State) -> Outcome:
    number = state.round.number + 1
    fresh = Round(
        number, number, RoundKind.SOLO, state.deck[0], (), (0,), consonants_to_pick=0, solo=Solo()
    )
    state = replace(state, round=fresh, deck=state.deck[1:], phase=Phase.TURN)
    return Outcome(state.with_player(replace(state.player, score=0)), [events.RoundStarted(0)])


def _spin(state: State, solo: Solo) -> Outcome:
    pointer = pointers(state.seed, state.round.number)[solo.used.count(SPIN)]
    won, spun = help_at(pointer), events.Spun(0, kind="help")
    solo = solo._replace(used=solo.used + SPIN, vowels_to_pick=won.vowels)
    state = state.with_round(
        replace(state.round, pointer=pointer, consonants_to_pick=won.consonants, solo=solo)
    )
    if won != FIRST_TILES:
        return Outcome(state.enter(Phase.PICK), [spun])
    return _turn(state, solo, _first_tiles(state)).after(spun)


def _first_tiles(state: State) -> set[int]:
    answer, first = state.round.puzzle.answer, dict[int, int]()
    for place, char in enumerate(answer):
        if state.language.key_for(char):
            first.setdefault(answer.count(" ", 0, place), place)
    return set(first.values())


def _picked_letters(state: State, solo: Solo, move: Move) -> str:
    wanted = Help(state.round.consonants_to_pick, solo.vowels_to_pick)
    if letters := arguments.letters(state, move, *wanted):
        return letters
    raise Refused(Why.WRONG_HELP())


def _pick(state: State, solo: Solo, letters: str) -> Outcome:
    current = state.round
    keys = map(state.language.key_for, current.puzzle.answer)
    hits = {place for place, key in enumerate(keys) if key and key in letters}
    called = replace(current, called=current.called + letters, consonants_to_pick=0)
    return _turn(state.with_round(called), solo._replace(vowels_to_pick=0), hits, letters)


def _turn(state: State, solo: Solo, places: set[int], letters: str = "") -> Outcome:
    """Turn those of these tiles that are hidden, or else any one, but never the last."""
    hidden = hidden_tiles(state, solo)
    Random(f"{state.seed} tiles {state.round.number}").shuffle(hidden)
    hits = [place for place in hidden if place in places][: len(hidden) - 1]
    solo = solo._replace(turned=(*solo.turned, *sorted(hits or hidden[:1])))
    state = state.with_round(replace(state.round, solo=solo)).enter(Phase.TURN)
    return Outcome(state, [events.PicksTurned(0, letters, len(hits))])


def _answer(state: State, solo: Solo, attempt: str) -> Outcome:
    current, player = state.round, state.player
    if state.mark(attempt) is Mark.RIGHT:
        stars = solo.stars if is_first_go(state.rules, current.number) else 0
        paid = state.with_player(replace(player, score=stars, total=player.total + stars))
        return _end(paid.with_round(replace(current, solver=0))).after(events.Solved(0, stars))
    tried = replace(current, wrong_answers=(*current.wrong_answers, attempt))
    wrong = events.AnsweredWrong(0, attempt)
    if not solo.chances:
        return _miss(state.with_round(tried), solo).after(wrong)
    spent = solo._replace(used=solo.used + WRONG)
    return Outcome(state.with_round(replace(tried, solo=spent)), [wrong])


def _miss(state: State, solo: Solo) -> Outcome:
    current = replace(state.round, solo=solo._replace(missed=True))
    deck = (*state.deck, current.puzzle) if state.rules.until_right else state.deck
    return _end(replace(state, round=current, deck=deck)).after(events.AnswerShown(0))


def _end(state: State) -> Outcome:
    """The last puzzle ends the game with no further press, which a pupil might never make."""
    return Outcome(state.enter(Phase.ROUND_OVER), []) if state.deck else game_won(state)
