"""Read what a move carries, or refuse it with the reason."""

import unicodedata

from games.rules.money import Money
from games.rules.moves import Action, Correction, Move
from games.rules.refusals import Refused, Why
from games.rules.state import Mode, Puzzle, State
from games.rules.wheels import DESIGNS
from puzzles.answers import FULL_WIDTH, Unplayable, check_answer, tidy
from puzzles.languages import Language
from puzzles.limits import MAX_CATEGORY, MAX_HINT
from puzzles.text import visible_line

LONGEST_ANSWER = 300
MOST_HITS = 20
MOST_MONEY = 9_999_999


def letter(state: State, move: Move) -> str:
    """The one that is called or bought. The spinner is told none."""
    if state.mode is Mode.SPINNER:
        return ""
    chosen, vowels = _new_letter(state, move.letter), state.language.vowels
    if move.action is Action.BUY and chosen not in vowels:
        raise Refused(Why.IS_A_CONSONANT(letter=chosen))
    if move.action is Action.CALL and chosen in vowels and not state.rules.for_children:
        raise Refused(Why.IS_A_VOWEL(letter=chosen))
    return chosen


def is_vowel(state: State, move: Move) -> bool:
    key = _key(state, move.letter)
    return key is not None and key in state.language.vowels


def told_hits(state: State, move: Move) -> int | None:
    """Only the spinner takes anyone's word for how many tiles turned."""
    if state.mode is not Mode.SPINNER:
        return None
    if move.hits is None or not 0 <= move.hits <= MOST_HITS:
        raise Refused(Why.HOW_MANY_HITS(most=MOST_HITS))
    return move.hits


def picks(state: State, move: Move) -> str:
    """As many different consonants and vowels as are due, the consonants first."""
    consonants, vowels = state.round.consonants_to_pick, state.round.vowels_to_pick
    typed = [char for char in unicodedata.normalize("NFC", move.letters) if char not in " ,"]
    picked = [_new_letter(state, char) for char in typed]
    is_vowel = state.language.vowels.__contains__
    has_enough = len(picked) == len(set(picked)) == consonants + vowels
    if not has_enough or sum(map(is_vowel, picked)) != vowels:
        raise Refused(Why.WRONG_HELP() if state.round.solo else Why.WRONG_PICKS(count=consonants))
    return "".join(sorted(picked, key=is_vowel))


def attempt(move: Move, language: Language) -> str:
    text = _line(move.answer, LONGEST_ANSWER, Why.LONG_ANSWER, Why.CONTROL_IN_ANSWER)
    if not any(char.isalnum() for char in text):
        raise Refused(Why.NO_ANSWER())
    if not any(map(language.key_for, tidy(text, language))):
        raise Refused(Why.ANSWER_HAS_NO_LETTER(language=language.name))
    return text


def puzzle(state: State, move: Move) -> Puzzle:
    typed = _line(move.answer, LONGEST_ANSWER, Why.LONG_ANSWER, Why.CONTROL_IN_ANSWER)
    answer = tidy(typed, state.language)
    try:
        check_answer(answer, state.language)
    except Unplayable as error:
        raise Refused(*error.args) from error
    category = _line(move.category, MAX_CATEGORY, Why.LONG_CATEGORY, Why.CONTROL_IN_CATEGORY)
    hint = _line(move.hint, MAX_HINT, Why.LONG_HINT, Why.CONTROL_IN_HINT)
    dealt = (state.round.puzzle, *state.deck, state.bonus_puzzle)  # A list's may have no category.
    if not category and all(each.answer != answer for each in dealt):
        raise Refused(Why.NO_CATEGORY())
    return Puzzle(category, answer, hint)


def seat(state: State, move: Move | Correction) -> int:
    if move.seat is None or not 0 <= move.seat < len(state.players):
        raise Refused(Why.NO_SUCH_SEAT())
    return move.seat


def waiting_seat(state: State, move: Move) -> int:
    chosen = seat(state, move)
    if chosen == state.turn:
        raise Refused(Why.HAS_THE_TURN(name=state.player.name))
    if chosen not in state.round.contenders:
        raise Refused(Why.NOT_IN_THE_ROUND(name=state.players[chosen].name))
    return chosen


def in_bounds(money: int | None, currency: str, **about: object) -> int:
    if money is None or not 0 <= money <= MOST_MONEY:
        least, most = Money(0, currency), Money(MOST_MONEY, currency)
        raise Refused(Why.BAD_AMOUNT(least=least, money=most, **about))
    return money


def design(move: Move) -> int:
    if move.wheel not in DESIGNS:
        raise Refused(Why.NO_SUCH_WHEEL(most=len(DESIGNS)))
    return move.wheel


def _key(state: State, typed: str) -> str | None:
    char = unicodedata.normalize("NFC", typed.strip()).translate(FULL_WIDTH)
    return state.language.key_for(char) if len(char) == 1 else None


def _new_letter(state: State, typed: str) -> str:
    key = _key(state, typed)
    if key is None:
        raise Refused(Why.NOT_A_LETTER(language=state.language.name))
    if key in state.round.called:
        raise Refused(Why.CALLED_ALREADY(letter=key))
    return key


def _line(text: str, longest: int, too_long: Why, has_controls: Why) -> str:
    line = visible_line(text)
    if len(line) > longest:
        raise Refused(too_long(most=longest))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in "".join(text.split())):
        raise Refused(has_controls())
    return line
