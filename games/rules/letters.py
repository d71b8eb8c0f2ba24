"""What the puzzle still hides, and what calling a letter shows."""

from dataclasses import replace

from games.rules.rulebook import RoundKind
from games.rules.state import Mode, Solo, State
from puzzles.answers import tidy
from puzzles.board import HIDDEN
from puzzles.languages import Language


def letters_in(answer: str, language: Language) -> set[str]:
    return {key for char in set(answer) if (key := language.key_for(char))}


def hidden(state: State) -> set[str]:
    if state.mode is Mode.SPINNER:
        # For all that we know, any letter may be left on the players' own board.
        return set(state.language.alphabet)
    return letters_in(state.round.puzzle.answer, state.language) - set(state.round.called)


def consonants_left(state: State) -> bool:
    return not hidden(state).isdisjoint(state.language.consonants)


def vowels_left(state: State) -> bool:
    return not hidden(state).isdisjoint(state.language.vowels)


def vowel_price(state: State) -> int:
    """Free once only vowels are hidden and nobody can pay, so that every round can end."""
    price = 0 if state.round.kind is RoundKind.FINAL_SPIN else state.rules.vowel_price
    can_pay = any(state.players[seat].score >= price for seat in state.round.contenders)
    return price if can_pay or consonants_left(state) else 0


def reveal(state: State, letters: str) -> tuple[State, int]:
    """The state with these letters called, and how many tiles they turned."""
    keys = map(state.language.key_for, state.round.puzzle.answer)
    hits = sum(key is not None and key in letters for key in keys)
    return state.with_round(replace(state.round, called=state.round.called + letters)), hits


def hidden_tiles(state: State, solo: Solo) -> list[int]:
    """Their places in the answer."""
    keys = map(state.language.key_for, state.round.puzzle.answer)
    return [place for place, key in enumerate(keys) if key and place not in solo.turned]


def masked_answer(state: State) -> str:
    answer, called = state.round.puzzle.answer, state.round.called
    if solo := state.round.solo:
        return _without(answer, set(hidden_tiles(state, solo)))
    if toss_up := state.round.toss_up:
        return _without(answer, set(toss_up.order[toss_up.turned :]))
    keys = map(state.language.key_for, answer)
    given = state.children.given if state.children else 0
    return "".join(
        char if key is None or key in called or place < given else HIDDEN
        for place, (char, key) in enumerate(zip(answer, keys, strict=True))
    )


def _without(answer: str, places: set[int]) -> str:
    return "".join(HIDDEN if place in places else char for place, char in enumerate(answer))


def fills_the_tiles(state: State, attempt: str) -> bool:
    """Whether it has a letter for each tile, and besides only the board's signs or punctuation."""
    answer, is_key = state.round.puzzle.answer, state.language.key_for
    typed = tidy(attempt, state.language)
    marks = {char for char in typed if not is_key(char)} - set(answer) - set(" ',.!?-")
    return not marks and len(list(filter(is_key, typed))) == len(list(filter(is_key, answer)))
