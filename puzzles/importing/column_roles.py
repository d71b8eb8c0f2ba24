"""What each column means, judging by what is in it."""

import re
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from puzzles.importing import keywords
from puzzles.importing.grid import Row, share, spread
from puzzles.importing.keywords import is_one_of, is_usual_category
from puzzles.importing.markup import without_markup
from puzzles.importing.options import Meaning
from puzzles.limits import MAX_COLUMNS

ANSWER, CATEGORY, HINT, SKIP = Meaning.ANSWER, Meaning.CATEGORY, Meaning.HINT, Meaning.SKIP
_CODE = re.compile(
    r"://|\w@\w|^\w[^\W_]*+_\w+$|^[0-9a-f-]{20,}$|^\D{,20}\d\d?\D{,14}\d{4}\b|^\w+ \d{4}$"
)


def is_wording(cell: str) -> bool:
    """Whether a cell holds words, rather than a date, a number, a code or a yes."""
    cell = cell[:200]
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > max(1, 1.5 * digits) and not (is_one_of("flags", cell) or _CODE.search(cell))


class Column:
    """What the filled cells of some different rows are like."""

    def __init__(self, index: int, values: Sequence[str]) -> None:
        self.index, self.values = index, values
        usual = self.share(is_usual_category)
        self.has_usual_categories = usual >= 0.5 and usual * len(values) >= min(2, len(values))
        self.is_all_categories = usual > 0.8 and len(values) > 1
        self.has_word_classes = index > 0 and self.share(keywords.is_word_class) >= 0.7
        self.is_wording = self.share(is_wording) >= 0.5 and not self.has_word_classes
        self.variety = len({value.casefold() for value in values}) / (len(values) or 1)
        self.repeats = 0 < self.variety <= 0.75
        self.words = fmean([len(value.split()) for value in values] or [0])
        self.is_in_capitals = self.share(str.isupper) >= 0.8
        self.has_names = self.share(keywords.is_name) >= 0.5
        self.has_definitions = self.words >= 3 and self.share(keywords.opens_a_clue) >= 0.5

    def share(self, test: Callable[[str], object]) -> float:
        return share(map(test, self.values))

    def explains(self, other: "Column") -> bool:
        """Whether this reads as clues to the words in `other`."""
        if self.has_definitions:
            return self.words > other.words + 1
        in_sentences = not (self.has_names or self.is_in_capitals)
        return in_sentences and self.words >= max(3, 1.8 * other.words)


class Guess(NamedTuple):
    meanings: dict[int, Meaning]
    is_sure: bool = True
    # Whether the cells themselves show it, and it is not just the commonest order.
    is_shown: bool = True


def columns_of(rows: Sequence[Row], width: int) -> list[Column]:
    width = min(width, MAX_COLUMNS + 1)
    some = spread(rows, max(10, 1000 // max(width, 3)))  # about 1,000 cells
    different = dict.fromkeys(tuple(row.cells[:width]) for row in some)
    cells = [[without_markup(cell[:400]).strip() for cell in row] for row in different]
    return [
        Column(index, [row[index] for row in cells if index < len(row) and row[index]])
        for index in range(width)
    ]


def guess_meanings(columns: list[Column], named: dict[int, Meaning], is_typed: bool) -> Guess:
    """Add to what the header has named."""
    meanings = dict(named)
    for index, meaning in named.items():
        # Some lists call their categories clues.
        if meaning is HINT and CATEGORY not in named.values() and columns[index].is_all_categories:
            meanings[index] = CATEGORY
    free = [column for column in columns if column.index not in named and column.is_wording]
    usual, taken = [each for each in free if each.has_usual_categories], set(meanings.values())
    if ANSWER in taken:
        if len(usual) == 1 and CATEGORY not in taken:
            meanings[usual[0].index] = CATEGORY
        elif len(columns) == 2 and free and not free[0].repeats:
            meanings[free[0].index] = HINT
        return Guess(meanings)
    categories = [c for c in usual if c.repeats] or [c for c in free if c.repeats] or usual
    if CATEGORY not in taken and free[1:] and categories:
        others = [column for column in free if column is not categories[0]]
        if categories[1:] or (not others[1:] and _may_be_words(categories[0], others[0])):
            return Guess(meanings | {free[0].index: ANSWER, free[1].index: HINT}, is_sure=False)
        meanings[categories[0].index], free = CATEGORY, others
    # Beside the answers, a column that repeats or is mostly empty is somebody's notes.
    fullest = max((len(column.values) for column in free), default=0)
    free = [c for c in free if is_typed or (not c.repeats and len(c.values) > fullest / 3)] or free
    if len(free) == 2:
        return _guess_pair(free[0], free[1], meanings, is_typed)
    meanings |= dict(zip((column.index for column in free), (ANSWER, HINT), strict=False))
    # A word's class or a year is its clue, but a table's numbers are scores or counts.
    is_pair = len(meanings) == len(free) == len(columns) - 1 == 1
    if is_pair and (is_typed or columns[1].has_word_classes):
        meanings[1 - free[0].index] = HINT
    return Guess(meanings, is_sure=len(free) == 1)


def _may_be_words(column: Column, other: Column) -> bool:
    """Whether a column that looks like categories could be words: "city - a large town"."""
    is_defined = column.index < other.index and other.has_definitions and not other.is_in_capitals
    is_vague = not column.is_all_categories and column.share(str.islower) > 0.5
    return (is_defined or is_vague) and column.variety > 0.5 + 0.25 * column.has_usual_categories


def _guess_pair(first: Column, second: Column, known: dict[int, Meaning], is_typed: bool) -> Guess:
    needs_category = CATEGORY not in known.values()
    may_be_labels = needs_category and first.share(is_usual_category) >= 0.3
    answer, other, meaning, is_sure, is_shown = first, second, HINT, True, True
    if first.is_in_capitals != second.is_in_capitals:
        answer, other = (first, second) if first.is_in_capitals else (second, first)
        is_label = needs_category and other.words < 3 and other.share(str.islower) < 0.5
        is_label &= other is first or other.has_names or not is_typed
        meaning = CATEGORY if is_label else HINT
    elif second.explains(first):
        is_sure = second.has_definitions or not may_be_labels
    elif first.explains(second):  # But an idiom is longer than its meaning too.
        is_sure = first.has_definitions and (first.words >= 4.5 or first.values[0].endswith("?"))
        answer, other = (second, first) if is_sure else (first, second)
    elif not needs_category:  # Category, answer, hint is the usual order, and hints get left out.
        is_sure = first.index == 1 and len(second.values) < len(first.values)
    else:
        is_longer, is_shown = second.words > 1.15 * first.words, False
        is_sure = is_typed or is_longer or first.share(keywords.opens_a_clue) >= 0.6  # articles
        is_sure &= not (may_be_labels or first.has_names or second.has_names)
        is_sure &= is_typed or not second.is_in_capitals
    meaning = SKIP if meaning in known.values() else meaning
    return Guess(
        known | {answer.index: ANSWER, other.index: meaning}, is_sure, is_shown and is_sure
    )
