"""Where each character of an answer sits on the board.

Only spaces, hyphens and lengths decide a layout, so a text whose hidden letters are masked
gets the same board as its answer.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from puzzles.reasons import Code, gettext_noop

HIDDEN = "_"
STANDARD_ROWS, STANDARD_WIDTH = 4, 14
MAX_ROWS, MAX_WIDTH = 6, 26
# Tiles stop growing at this many to a row.
MIN_WIDTH = 7

# A run of the text as (start, end): a piece that may not be split, or a whole line.
Span = tuple[int, int]

_PIECE = re.compile(r"[^ -]*-+|[^ -]+")

# The ways to use the standard board, as (first row, room in each row). Beside a short outer
# row, a middle row has room for 13 if the two are to share a left edge.
_FLUSH = (
    (1, (14,)),
    (1, (14, 14)),
    (0, (12, 13, 13)),
    (1, (13, 13, 12)),
    (0, (12, 13, 13, 12)),
)
_OVERHANGING = ((0, (12, 14, 14)), (1, (14, 14, 12)), (0, (12, 14, 14, 12)))

# Larger boards as (rows, width), those that shrink the tiles least coming first.
_LARGER = sorted(
    (
        (rows, width)
        for rows in range(STANDARD_ROWS, MAX_ROWS + 1)
        for width in range(STANDARD_WIDTH + 1, MAX_WIDTH + 1)
    ),
    key=lambda size: (max(size[0] / STANDARD_ROWS, size[1] / STANDARD_WIDTH), size),
)


class Misfit(Code):
    LONG_WORD = gettext_noop("It has a word of %(length)d characters, and a row holds %(width)d.")
    LONG_TEXT = gettext_noop("It is too long for the largest board, %(rows)d rows of %(width)d.")


class TooLarge(ValueError):
    """The text does not fit even the largest board."""


@dataclass(frozen=True)
class Board:
    """Each cell holds the index of its character in the text, or None if it is unused."""

    rows: tuple[tuple[int | None, ...], ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def is_standard(self) -> bool:
        """Whether this is the board of 12, 14, 14 and 12, whose corner cells are not tiles."""
        return (len(self.rows), self.width) == (STANDARD_ROWS, STANDARD_WIDTH)


@dataclass(frozen=True, order=True)
class _Wrap:
    """Lines for a text. The better of two wraps sorts first."""

    broken_words: int
    line_count: int
    unevenness: int
    lines: tuple[Span, ...]


def check_fit(text: str) -> None:
    """Raise TooLarge unless some board holds `text`. Far quicker than laying it out."""
    if len(text) <= MAX_WIDTH:
        return
    pieces = _pieces(text)
    longest = max((end - start for start, end in pieces), default=0)
    if longest > MAX_WIDTH:
        raise TooLarge(Misfit.LONG_WORD(length=longest, width=MAX_WIDTH))
    if not _fits(pieces, MAX_ROWS, MAX_WIDTH):
        raise TooLarge(Misfit.LONG_TEXT(rows=MAX_ROWS, width=MAX_WIDTH))


@lru_cache(maxsize=4096)
def lay_out(text: str) -> Board:
    check_fit(text)
    pieces = _pieces(text)
    if not pieces:
        return _place(text, (), 0, STANDARD_ROWS, STANDARD_WIDTH)
    for shapes in (_FLUSH, _OVERHANGING):
        options = [(wrap, top) for top, room in shapes if (wrap := _wrap(pieces, room))]
        if options:
            best, top = min(options)
            return _place(text, best.lines, top, STANDARD_ROWS, STANDARD_WIDTH)
    rows, width = next(size for size in _LARGER if _fits(pieces, *size))
    best = min(filter(None, (_wrap(pieces, (width,) * used) for used in range(1, rows + 1))))
    return _place(text, best.lines, (rows - best.line_count) // 2, rows, width)


def characters_on_board(text: str) -> list[list[str]]:
    """Row by row, with "" for an unused cell."""
    return [["" if at is None else text[at] for at in row] for row in lay_out(text).rows]


def fit_closely(text: str, across: float, down: float) -> tuple[Board, float]:
    """The wrapping with the largest tiles, in room for so many tiles across and down.

    It has no spare rows. With it comes the size of its tiles, where 1 is that of those tiles.
    """
    pieces = _pieces(text)
    longest = max(end - start for start, end in pieces)

    def size(width: int) -> float:
        return min(across / width, down / _rows_needed(pieces, width))

    width = max(range(MAX_WIDTH, max(longest, MIN_WIDTH) - 1, -1), key=size)
    rows = _rows_needed(pieces, width)
    best = _wrap(pieces, (width,) * rows)
    assert best
    cells = [[None if text[at] == " " else at for at in range(*line)] for line in best.lines]
    used = max(map(len, cells))
    return Board(tuple((*row, *[None] * (used - len(row))) for row in cells)), size(width)


def _pieces(text: str) -> list[Span]:
    return [piece.span() for piece in _PIECE.finditer(text)]


def _fits(pieces: Sequence[Span], rows: int, width: int) -> bool:
    whole = all(end - start <= width for start, end in pieces)
    return whole and _rows_needed(pieces, width) <= rows


def _rows_needed(pieces: Sequence[Span], width: int) -> int:
    used, line_start = 0, None
    for start, end in pieces:
        if line_start is None or end - line_start > width:
            used, line_start = used + 1, start
    return used


def _wrap(pieces: Sequence[Span], room: Sequence[int]) -> _Wrap | None:
    """The best way to put every piece on exactly these rows, if there is one."""
    best_up_to = {0: _Wrap(0, 0, 0, ())}
    for width in room:
        extended: dict[int, _Wrap] = {}
        for first, above in best_up_to.items():
            for last in range(first, len(pieces)):
                start, end = pieces[first][0], pieces[last][1]
                if end - start > width:
                    break
                breaks_a_word = last + 1 < len(pieces) and pieces[last + 1][0] == end
                wrap = _Wrap(
                    above.broken_words + breaks_a_word,
                    above.line_count + 1,
                    above.unevenness + (end - start) ** 2,
                    (*above.lines, (start, end)),
                )
                extended[last + 1] = min(wrap, extended.get(last + 1, wrap))
        best_up_to = extended
    return best_up_to.get(len(pieces))


def _place(text: str, lines: Sequence[Span], top: int, rows: int, width: int) -> Board:
    left = (width - max((end - start for start, end in lines), default=0)) // 2
    if width == STANDARD_WIDTH and len(lines) > 2:
        left = max(left, 1)  # clear of the missing corners
    cells: list[list[int | None]] = [[None] * width for _ in range(rows)]
    for row, (start, end) in enumerate(lines, top):
        edge = min(left, width - (end - start))  # only a full row of 14 overhangs
        for index in range(start, end):
            if text[index] != " ":
                cells[row][edge + index - start] = index
    return Board(tuple(map(tuple, cells)))
