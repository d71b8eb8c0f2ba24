"""How an answer is stored, and whether it can be played."""

import unicodedata
from functools import lru_cache

from puzzles.board import HIDDEN, TooLarge, check_fit
from puzzles.languages import LANGUAGES, Language
from puzzles.reasons import Code, gettext_noop
from puzzles.text import BLANKS

# East Asian keyboards type ASCII at double width.
FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}
_PLAIN_FORMS = str.maketrans(
    {
        **dict.fromkeys(BLANKS, " "),
        **dict.fromkeys("‘’‚‛ʼʻ´`′", "'"),
        **dict.fromkeys("“”„‟″", '"'),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        "…": "...",
        "ẞ": "SS",
        "Œ": "OE",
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


def tidy(text: str, language: Language = LANGUAGES["en"]) -> str:
    """The stored form: capitals, one character a tile, plain quotes and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(FULL_WIDTH))
    text = language.capitals(text)
    if text.isascii():
        return " ".join(text.replace("`", "'").split())
    text = unicodedata.normalize("NFC", text).translate(_PLAIN_FORMS)
    if "Æ" not in language.alphabet:
        text = text.replace("Æ", "AE")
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
