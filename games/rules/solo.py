"""Solo: one player, one board, and six chances to spend on spins and wrong answers.

All its luck comes from the game's seed, so that games with one seed have the same spins.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from games.rules import arguments, events
from games.rules.letters import hidden_places, tiles
from games.rules.moves import Action, Move
from games.rules.outcome import Outcome, game_won
from games.rules.rulebook import CLASSIC, RoundKind, Rulebook
from games.rules.state import CHANCES, Mode, Phase, Player, Puzzle, Round, Solo, State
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


def new_game(
    rules: Rulebook, player: Player, language: Language, deck: Sequence[Puzzle], seed: str
) -> Outcome:
    dealt = tuple(deck[: rules.rounds])
    return _next_puzzle(State(rules, Mode.SOLO, language, (player,), deck=dealt, seed=seed))


def play(state: State, solo: Solo, move: Move) -> Outcome:
    match move.action:
        case Action.SPIN:
            return _spin(state, solo)
        case Action.PICK:
            return _pick(state, solo, arguments.picks(state, move))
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
    for place in tiles(state):
        first.setdefault(answer.count(" ", 0, place), place)
    return set(first.values())


def _pick(state: State, solo: Solo, letters: str) -> Outcome:
    hits = {place for place, key in tiles(state).items() if key in letters}
    called = replace(state.round, called=state.round.called + letters, consonants_to_pick=0)
    return _turn(state.with_round(called), solo._replace(vowels_to_pick=0), hits, letters)


def _turn(state: State, solo: Solo, places: set[int], letters: str = "") -> Outcome:
    """Turn those of these tiles that are hidden, or else any one, but never the last."""
    hidden = hidden_places(state)
    Random(f"{state.seed} tiles {state.round.number}").shuffle(hidden)
    hits = [place for place in hidden if place in places][: len(hidden) - 1]
    solo = solo._replace(turned=(*solo.turned, *sorted(hits or hidden[:1])))
    state = state.with_round(replace(state.round, solo=solo)).enter(Phase.TURN)
    return Outcome(state, [events.PicksTurned(0, letters, len(hits))])


def _answer(state: State, solo: Solo, attempt: str) -> Outcome:
    current = state.round
    if state.mark(attempt) is Mark.RIGHT:
        stars = solo.stars if is_first_go(state.rules, current.number) else 0
        return _end(state.earn(stars).bank(stars).solved()).after(events.Solved(0, stars))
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
