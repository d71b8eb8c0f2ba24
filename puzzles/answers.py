"""How an answer is stored, whether it can be played, and whether an attempt gets it."""

import unicodedata
from functools import lru_cache

from puzzles.board import HIDDEN, TooLarge, check_fit
from puzzles.languages import Language
from puzzles.reasons import Code, gettext_noop

_PLAIN_FORMS = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛ʼʻ´`′", "'"),
        **dict.fromkeys("“”„‟″", '"'),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        "…": "...",
        "ẞ": "SS",
        "Œ": "OE",
        "Æ": "AE",
    }
)
# Unicode counts the ordinal signs of "1º" as letters, but nobody calls them.
_ORDINAL_SIGNS = "ºª"
_INVISIBLE = {"Cf", "Mn", "Me"}
_UNPRINTABLE = {"Cc", "Cs", "Co", "Cn"}


class Fault(Code):
    NO_LETTER = gettext_noop("It has no letter to call.")
    FOREIGN_LETTER = gettext_noop(
        "It has the letter %(char)s, which is not in the %(language)s alphabet."
    )
    HIDDEN_MARK = gettext_noop('It has a "%(char)s", which is the mark for a hidden letter.')
    LOST_LETTER = gettext_noop(
        "It has a %(char)s, where a letter was lost when the text was saved."
    )
    CONTROL = gettext_noop("It has a control character (U+%(number)s).")


class Unplayable(ValueError):
    """An answer cannot go on the board. The message says why."""


def tidy(text: str) -> str:
    """The stored form: capitals, one character a tile, plain quotes and single spaces."""
    text = text.upper()
    if text.isascii():
        return " ".join(text.replace("`", "'").split())
    text = unicodedata.normalize("NFC", text).translate(_PLAIN_FORMS)
    visible = "".join(char for char in text if unicodedata.category(char) not in _INVISIBLE)
    return " ".join(visible.split())


def is_letter(char: str) -> bool:
    """Whether `char` is a letter of any language, ours or not."""
    return char.isalpha() and char not in _ORDINAL_SIGNS


def check_answer(answer: str, language: Language) -> None:
    """Raise Unplayable unless the tidied `answer` can be played in `language`."""
    has_letter = False
    for char in dict.fromkeys(answer):
        if language.key_for(char):
            has_letter = True
        elif fault := _fault(char, language.name):
            raise Unplayable(fault)
    if not has_letter:
        raise Unplayable(Fault.NO_LETTER())
    try:
        check_fit(answer)
    except TooLarge as error:
        raise Unplayable(*error.args) from error


@lru_cache(maxsize=1024)
def _fault(char: str, language_name: str) -> str | None:
    if is_letter(char):
        return Fault.FOREIGN_LETTER(char=char, language=language_name)
    if char == HIDDEN:
        return Fault.HIDDEN_MARK(char=char)
    if char == "\N{REPLACEMENT CHARACTER}":
        return Fault.LOST_LETTER(char=char)
    if unicodedata.category(char) in _UNPRINTABLE:
        return Fault.CONTROL(number=f"{ord(char):04X}")
    return None


def matches(attempt: str, answer: str, language: Language) -> bool:
    """Whether the letters agree. Each "&" of the answer may be spelled out or left out."""
    typed = _letters(tidy(attempt), language)
    first, *rest = (_letters(part, language) for part in tidy(answer).split("&"))
    # Every place in `typed` that the answer so far can reach: a set, so nothing is tried twice.
    reached = _step({0}, first, typed)
    for part in rest:
        reached = _step(reached | _step(reached, language.word_for_and, typed), part, typed)
    return len(typed) in reached


def _letters(text: str, language: Language) -> str:
    return "".join(language.key_for(char) or char for char in text if is_letter(char))


def _step(places: set[int], letters: str, typed: str) -> set[int]:
    return {place + len(letters) for place in places if typed.startswith(letters, place)}
