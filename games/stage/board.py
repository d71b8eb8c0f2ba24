"""The board: tiles to see, and words to hear."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.rules.public_view import Clue
from games.stage.partials import joined, partial
from games.stage.wording import length_of
from puzzles.board import HIDDEN, STANDARD_ROWS, STANDARD_WIDTH, Board, fit_closely, lay_out
from puzzles.pictures import emoji_hints
from puzzles.pictures.addresses import Shown

# The room for tiles, across and down. A short puzzle keeps some to spare around it.
SHORT_ROOM = (STANDARD_WIDTH - 1, STANDARD_ROWS - 0.5)
PHONE_ROOM = (10, 3.8)
# A puzzle leaves the standard board only for tiles that are this much larger.
WORTH_ENLARGING = 1.25

_NOT_A_BREAK = re.compile(r"[^ -]")
_CORNERS = (0, 13, 42, 55)


class Arrangement(NamedTuple):
    """Two layouts of one run of tiles. The style sheet shows the empty cells of one of them."""

    kind: str  # of the wide one: "short", "standard" or "larger"
    wide: Board
    phone: Board
    gaps: list[SafeString]  # the empty cells before each tile, and after the last


@partial("board")
def board(text: str, language: str) -> dict[str, Any]:
    layout = _arrange(_NOT_A_BREAK.sub(HIDDEN, text))
    cells = layout.gaps[:1]
    for tile, gap in zip(_tiles(text), layout.gaps[1:], strict=True):
        cells += tile, gap
    return {
        "layout": layout,
        "language": language,
        "first_word": len(re.split("[ ']", text)[0]),
        "tiles": joined(cells),
        "words": joined(_words(text, language)),
    }


def board_pieces(text: str, language: str) -> list[str]:
    """What stands for the board's layout, and then each tile and word, which have ids."""
    return [language + _NOT_A_BREAK.sub(HIDDEN, text), *_tiles(text), *_words(text, language)]


@lru_cache(maxsize=1024)
def _arrange(shape: str) -> Arrangement:
    wide = phone = lay_out(shape)
    kind = "standard" if wide.is_standard else "larger"
    if shape.strip():
        phone, _ = fit_closely(shape, *PHONE_ROOM)
        enlarged, size = fit_closely(shape, *SHORT_ROOM)
        if size >= WORTH_ENLARGING:
            kind, wide = "short", enlarged
    both = zip(_gaps(wide, "i"), _gaps(phone, "u"), strict=True)
    return Arrangement(kind, wide, phone, [SafeString("".join(gap)) for gap in both])


def _gaps(layout: Board, tag: str) -> list[str]:
    gaps = [""]
    for place, index in enumerate(index for row in layout.rows for index in row):
        if index is not None:
            gaps.append("")
        elif layout.is_standard and place in _CORNERS:
            gaps[-1] += f'<{tag} class="corner"></{tag}>'
        else:
            gaps[-1] += f"<{tag}></{tag}>"
    return gaps


@partial("clue")
def clue(shown: Clue, language: str) -> dict[str, Any]:
    category, hint, picture = shown
    count = 0 if picture else emoji_hints.count(hint)
    large: dict[str, Any] = {"picture": picture and Shown(*picture), "alt": hint}
    if count:
        large, hint = {"emoji": hint.replace(" ", ""), "count": count if count < 5 else "many"}, ""
    length = length_of(category + hint, 48, 110, 220)
    if not (category or length):  # A short hint takes the category's larger lettering.
        category, hint = hint, ""
    return {"category": category, "hint": hint, "language": language, "length": length} | large


def _tiles(text: str) -> list[SafeString]:
    return [_tile(number, char) for number, char in enumerate(text.replace(" ", ""))]


@partial("tile", kept=4096, has_words=False)
def _tile(number: int, char: str) -> dict[str, Any]:
    return {"number": number, "char": char, "hidden": char == HIDDEN, "letter": char.isalpha()}


def _words(text: str, language: str) -> list[SafeString]:
    return [_word(number, word, language) for number, word in enumerate(text.split(), 1)]


@partial("word", kept=4096)
def _word(number: int, word: str, language: str) -> dict[str, Any]:
    return {
        "number": number,
        "letters": sum(char == HIDDEN or char.isalpha() for char in word),
        "chars": [None if char == HIDDEN else char for char in word],
        "foreign": language if language != get_language() else "",
    }
