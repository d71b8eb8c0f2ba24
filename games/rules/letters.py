"""What the puzzle still hides, and what calling a letter shows."""

from dataclasses import replace

from games.rules.state import Mode, Phase, State
from puzzles.answers import tidy
from puzzles.board import HIDDEN
from puzzles.languages import Language

_TURNS = {Phase.TURN, Phase.CALL, Phase.MYSTERY, Phase.EXPRESS, Phase.RIDING, Phase.FINAL_CALL}


def letters_in(answer: str, language: Language) -> set[str]:
    return {key for char in set(answer) if (key := language.key_for(char))}


def hidden(state: State) -> set[str]:
    if state.mode is Mode.SPINNER:
        # For all that we know, any letter may be left on the players' own board.
        return set(state.language.alphabet)
    return letters_in(state.round.puzzle.answer, state.language) - set(state.round.called)


def consonants_left(state: State) -> bool:
    return not _has_run_out(state, state.language.consonants)


def vowels_left(state: State) -> bool:
    return not _has_run_out(state, state.language.vowels)


def _has_run_out(state: State, letters: str) -> bool:
    """Only a turn that tells vowels from consonants hears of it. Elsewhere it would be a clue."""
    is_told = state.phase in _TURNS and not (state.round.solo or state.rules.for_children)
    return is_told and hidden(state).isdisjoint(letters)


def vowel_price(state: State) -> int:
    """Free once only vowels are hidden and nobody can pay, so that every round can end."""
    price = 0 if state.phase is Phase.FINAL_CALL else state.rules.vowel_price
    can_pay = any(state.players[seat].score >= price for seat in state.round.contenders)
    return price if can_pay or consonants_left(state) else 0


def tiles(state: State) -> dict[int, str]:
    """The letter that turns each tile, by the tile's place in the answer."""
    keys = map(state.language.key_for, state.round.puzzle.answer)
    return {place: key for place, key in enumerate(keys) if key}


def hidden_places(state: State) -> list[int]:
    if solo := state.round.solo:
        return [place for place in tiles(state) if place not in solo.turned]
    if toss_up := state.round.toss_up:
        return list(toss_up.order[toss_up.turned :])
    given, called = state.children.given if state.children else 0, state.round.called
    return [place for place, key in tiles(state).items() if key not in called and place >= given]


def reveal(state: State, letters: str) -> tuple[State, int]:
    """The state with these letters called, and how many tiles have one of them."""
    hits = sum(key in letters for key in tiles(state).values())
    return state.with_round(replace(state.round, called=state.round.called + letters)), hits


def masked_answer(state: State) -> str:
    chars = list(state.round.puzzle.answer)
    for place in hidden_places(state):
        chars[place] = HIDDEN
    return "".join(chars)


def fills_the_tiles(state: State, attempt: str) -> bool:
    """Whether it has a letter for each tile, and besides only the board's signs or punctuation."""
    answer, is_key = state.round.puzzle.answer, state.language.key_for
    typed = tidy(attempt, state.language)
    marks = {char for char in typed if not is_key(char)} - set(answer) - set(" ',.!?-")
    return not marks and len(list(filter(is_key, typed))) == len(tiles(state))
