"""The board: tiles to see, and words to hear."""

from typing import Any

from django.utils.safestring import SafeString

from games.stage.partials import joined, partial
from games.stage.wording import length_of
from puzzles.board import HIDDEN, lay_out


@partial("board")
def board(text: str, language: str) -> dict[str, Any]:
    layout = lay_out(text)
    cells = [None if index is None else text[index] for row in layout.rows for index in row]
    return {
        "layout": layout,
        "language": language,
        "tiles": joined([_tile(char) for char in cells]),
        "words": _words(text, language),
    }


@partial("clue")
def clue(category: str, hint: str, language: str) -> dict[str, Any]:
    length = length_of(category + hint, 48, 110, 220)
    if not (category or length):  # A short hint takes the category's larger lettering.
        category, hint = hint, ""
    return {"category": category, "hint": hint, "language": language, "length": length}


@partial("tile", has_words=False)
def _tile(char: str | None) -> dict[str, Any]:
    return {"char": char, "hidden": char == HIDDEN, "letter": char and char.isalpha()}


def _words(text: str, language: str) -> SafeString:
    return joined([_word(number, word, language) for number, word in enumerate(text.split(), 1)])


@partial("word", kept=4096)
def _word(number: int, word: str, language: str) -> dict[str, Any]:
    return {
        "number": number,
        "letters": sum(char == HIDDEN or char.isalpha() for char in word),
        "chars": [None if char == HIDDEN else char for char in word],
        "foreign": language if language != "en" else "",
    }
