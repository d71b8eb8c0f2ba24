"""What each column means: by its header, or else by what is in it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from puzzles.importing import keywords
from puzzles.importing.grid import ROWS_ABOVE, Row, share, spread
from puzzles.importing.keywords import header_meaning, is_usual_category, names_answers
from puzzles.importing.markup import without_markup
from puzzles.importing.options import Meaning
from puzzles.limits import MAX_COLUMNS

ANSWER, CATEGORY, HINT = Meaning.ANSWER, Meaning.CATEGORY, Meaning.HINT
_CODE = re.compile(
    r"://|\w@\w|^\w[^\W_]*+_\w+$|^[0-9a-f-]{20,}$|^\D{,20}\d\d?\D{,14}\d{4}\b|^\w+ \d{4}$"
)


def is_wording(cell: str) -> bool:
    """Whether a cell holds words, rather than a date, a number, a code or a yes."""
    cell = cell[:200]
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > max(1, 1.5 * digits) and not keywords.is_flag(cell) and not _CODE.search(cell)


@dataclass(frozen=True)
class Column:
    index: int
    values: Sequence[str]  # the filled cells of some different rows

    def share(self, test: Callable[[str], object]) -> float:
        return share(map(test, self.values))

    @cached_property
    def is_wording(self) -> bool:
        return self.share(is_wording) >= 0.5 and self.share(keywords.is_word_class) < 0.7

    @cached_property
    def has_usual_categories(self) -> bool:
        usual = sum(map(is_usual_category, self.values))
        return usual >= min(2, len(self.values)) and usual >= 0.5 * len(self.values) > 0

    @property
    def is_all_categories(self) -> bool:
        return len(self.values) > 1 and self.share(is_usual_category) > 0.8

    @cached_property
    def variety(self) -> float:
        return len({value.casefold() for value in self.values}) / (len(self.values) or 1)

    @property
    def repeats(self) -> bool:
        return 0 < self.variety <= 0.75

    @cached_property
    def words(self) -> float:
        return fmean([len(value.split()) for value in self.values] or [0])

    @property
    def is_in_capitals(self) -> bool:
        return self.share(str.isupper) >= 0.8

    @property
    def has_names(self) -> bool:
        return self.share(keywords.is_name) >= 0.5

    @property
    def has_definitions(self) -> bool:
        return self.words >= 3.5 and self.share(keywords.opens_a_clue) >= 0.5

    def explains(self, other: "Column") -> bool:
        """Whether this reads as clues to the words in `other`."""
        in_sentences = self.share(lambda value: not (value.isupper() or keywords.is_name(value)))
        is_longer = self.words >= max(3, 1.8 * other.words)
        return (is_longer and in_sentences >= 0.6) or (
            self.has_definitions and self.words > other.words + 1
        )


class Guess(NamedTuple):
    meanings: dict[int, Meaning]
    is_sure: bool = True
    # Whether the cells themselves show it, and it is not just the commonest order.
    is_shown: bool = True


def columns_of(rows: Sequence[Row], width: int) -> list[Column]:
    different = dict.fromkeys(tuple(row.cells[:width]) for row in spread(rows))
    cells = [[without_markup(cell[:400]).strip() for cell in row] for row in different]
    return [
        Column(index, [row[index] for row in cells if index < len(row) and row[index]])
        for index in range(width)
    ]


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the first row that names the columns, if the rows above may be titles."""
    above: list[Row] = []
    for index, row in enumerate(rows[:ROWS_ABOVE]):
        names = row.filled[:MAX_COLUMNS]
        if len(names) < 2 or row.bullet:
            continue
        meanings = set(named_columns(names).values()) - {Meaning.SKIP}
        as_wide = [each for each in above if len(each.filled) >= len(names)]
        if len(meanings) > 1 and ANSWER in meanings:
            # "question - answer" may be one more pair in a list of opposites.
            is_apart = row.after_gap or CATEGORY in meanings or len(names) > 2
            is_apart = is_apart or (len(as_wide) <= 3 and _case(row) != _case(rows[-1]))
            if not as_wide or (is_apart and any(map(names_answers, names))):
                return index
        elif not as_wide and _has_a_telling_name(row, rows[index + 1 :]):
            return index
        if not (row.is_comment or keywords.title_strength(" ".join(names)) == 3):
            above.append(row)
    return None


def _case(row: Row) -> tuple[bool, bool]:
    return row.first.islower(), row.first.isupper()


def _has_a_telling_name(row: Row, below: Sequence[Row]) -> bool:
    """One known name is enough, unless the row may be "Thing, PUZZLE" or "cat - a pet"."""
    cells = [cell.strip() for cell in row.cells[:MAX_COLUMNS]]
    others = {cell for cell in cells if cell and not header_meaning(cell)}
    telling = [
        index
        for index, cell in enumerate(cells)
        if names_answers(cell) or header_meaning(cell) is CATEGORY
    ]
    recurs = any(not others.isdisjoint(each.filled) for each in below[:ROWS_ABOVE])
    if not telling or recurs or any(map(is_usual_category, others)):
        return False
    is_pair = len(row.filled) == 2
    if any(names_answers(cells[index]) for index in telling):
        return not is_pair or not any(_may_be_a_clue(other, row, below) for other in others)
    if len(telling) > 1 or not keywords.is_everyday_word(cells[telling[0]]):
        return not is_pair or not any(map(keywords.opens_a_clue, others))
    column = columns_of(below, telling[0] + 1)[-1]
    is_sparse = len(column.values) <= len(spread(below)) / 2  # as merged cells leave it
    return bool(column.values and (column.repeats or column.has_usual_categories or is_sparse))


def _may_be_a_clue(text: str, row: Row, below: Sequence[Row]) -> bool:
    if below and _case(row) != _case(below[0]) and len(text.split()) <= 3:
        return keywords.opens_a_clue(text)
    is_everyday = row.first.lower() in ("term", "word", "solution", "puzzle", "vocabulary")
    return is_everyday or len(text.split()) > 2 or keywords.title_strength(text) > 1


def is_unlike_the_rest(first: Row, columns: list[Column]) -> bool:
    """Whether the first row is a header in words that we do not know."""
    pairs = [
        (cell.strip(), column)
        for cell, column in zip(first.cells, columns, strict=False)
        if cell.strip() and len(column.values) > 1
    ]
    if any(cell in column.values or is_usual_category(cell) for cell, column in pairs):
        return False
    has_categories = any(column.repeats for _, column in pairs)
    return len(pairs) > 1 and any(
        (is_wording(cell) and not column.share(is_wording))
        or (has_categories and not cell.isupper() and column.share(str.isupper) == 1)
        for cell, column in pairs
    )


def named_columns(header: Sequence[str]) -> dict[int, Meaning]:
    """The meaning of each column whose name is known. Of two alike, the likelier one has it."""
    named: dict[int, Meaning] = {}
    for index in sorted(range(len(header)), key=lambda index: keywords.header_rank(header[index])):
        if meaning := header_meaning(header[index]):
            named[index] = Meaning.SKIP if meaning in named.values() else meaning
    languages = {keywords.language_named(name) or "": i for i, name in enumerate(header)}
    places = sorted(index for code, index in languages.items() if code)
    free = [meaning for meaning in (ANSWER, HINT) if meaning not in named.values()]
    return named | dict(zip(places, free, strict=False))


def guess_meanings(columns: list[Column], named: dict[int, Meaning], is_typed: bool) -> Guess:
    """Add to what the header has named."""
    meanings = dict(named)
    free = [column for column in columns if column.index not in named and column.is_wording]
    for column in columns:
        # Some lists call their categories clues.
        is_hint = named.get(column.index) is HINT
        if is_hint and CATEGORY not in named.values() and column.is_all_categories:
            meanings[column.index] = CATEGORY
    usual = [column for column in free if column.has_usual_categories]
    taken = set(meanings.values())
    if ANSWER in taken:
        if len(usual) == 1 and CATEGORY not in taken:
            meanings[usual[0].index] = CATEGORY
        elif len(columns) == 2 and free and HINT not in taken and not free[0].repeats:
            meanings[free[0].index] = HINT
        return Guess(meanings)
    repeating = [column for column in free if column.repeats]
    categories = [column for column in usual if column.repeats] or repeating or usual
    if CATEGORY not in taken and len(free) > 1 and categories:
        others = [column for column in free if column is not categories[0]]
        if len(categories) > 1 or (len(others) == 1 and _may_be_words(categories[0], others[0])):
            return Guess(meanings | {free[0].index: ANSWER, free[1].index: HINT}, is_sure=False)
        meanings[categories[0].index], free = CATEGORY, others
    fullest = max((len(column.values) for column in free), default=0)
    if len(free) > 2 or (len(free) == 2 and not is_typed):
        # Beside the answers, a column that repeats or is mostly empty is somebody's notes.
        free = [c for c in free if not c.repeats and len(c.values) > fullest / 3] or free
    if len(free) == 2:
        pair = _guess_pair(free[0], free[1], set(meanings.values()), is_typed)
        return pair._replace(meanings=meanings | pair.meanings)
    meanings |= dict(zip((column.index for column in free), (ANSWER, HINT), strict=False))
    # A word's class or a year is its clue, but a table's numbers are scores or counts.
    is_pair = len(meanings) == len(free) == 1 and len(columns) == 2
    if is_pair and (is_typed or columns[1].share(keywords.is_word_class) >= 0.7):
        meanings[1 - free[0].index] = HINT
    return Guess(meanings, is_sure=len(free) == 1)


def _may_be_words(column: Column, other: Column) -> bool:
    """Whether a column that looks like categories could be words: "city - a large town"."""
    if column.has_usual_categories and column.repeats:
        return False
    if column.index < other.index and other.has_definitions and not other.is_in_capitals:
        return True
    is_partly_known = column.has_usual_categories and not column.is_all_categories
    return (is_partly_known or column.variety > 0.5) and column.share(str.islower) > 0.5


def _guess_pair(first: Column, second: Column, taken: set[Meaning], is_typed: bool) -> Guess:
    def guess(answer: Column, other: Meaning, is_sure: bool = True, is_shown: bool = True) -> Guess:
        beside = second if answer is first else first
        other = Meaning.SKIP if other in taken else other
        return Guess({answer.index: ANSWER, beside.index: other}, is_sure, is_shown and is_sure)

    for answer, other in ((first, second), (second, first)):
        if answer.is_in_capitals and not other.is_in_capitals:
            is_label = other.words < 3 and CATEGORY not in taken and other.share(str.islower) < 0.5
            return guess(
                answer, CATEGORY if is_label and (other is first or not is_typed) else HINT
            )
    if second.explains(first):
        is_labelled = CATEGORY not in taken and first.share(is_usual_category) >= 0.3
        return guess(first, HINT, not is_labelled or second.has_definitions)
    if first.explains(second):
        # An idiom is longer than its meaning too.
        is_sure = first.has_definitions and (first.words >= 4.5 or first.values[0].endswith("?"))
        return guess(second if is_sure else first, HINT, is_sure)
    if CATEGORY in taken:
        # Category, answer, hint is the usual order, and only hints are ever left out.
        return guess(first, HINT, first.index == 1 and len(second.values) < len(first.values))
    is_longer = second.words > 1.15 * first.words
    if (is_longer and second.has_names) or first.share(is_usual_category) >= 0.3:
        return guess(first, HINT, is_sure=False)
    are_translations = first.share(keywords.opens_a_clue) >= 0.6  # each with its article
    return guess(first, HINT, is_typed or is_longer or are_translations, is_shown=False)
