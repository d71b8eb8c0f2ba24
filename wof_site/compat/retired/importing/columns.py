"""Telling what a column means from what is in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from puzzles.importing.options import Meaning
from wof_site.compat.retired.importing.rows import share
from wof_site.compat.retired.importing.vocabulary import is_flag, is_usual_category

_CODE = re.compile(r"://|\w@\w|^\w[^\W_]*+_\w+$|^[0-9a-f-]{20,}$|^\D{,20}\d\d?\D{,14}\d{4}\b")


def is_wording(cell: str) -> bool:
    """Whether a cell holds words, rather than a date, a number, a code or a yes."""
    cell = cell[:200]
    letters, digits = sum(map(str.isalpha, cell)), sum(map(str.isdigit, cell))
    return letters > max(1, 1.5 * digits) and not is_flag(cell) and not _CODE.search(cell)


@dataclass(frozen=True)
class Column:
    index: int
    values: Sequence[str]  # the filled cells of some different rows

    @property
    def is_wording(self) -> bool:
        return share(map(is_wording, self.values)) >= 0.5

    @property
    def has_usual_categories(self) -> bool:
        usual = sum(map(is_usual_category, self.values))
        return usual >= min(2, len(self.values)) and usual >= 0.5 * len(self.values) > 0

    @property
    def is_all_categories(self) -> bool:
        return len(self.values) > 1 and share(map(is_usual_category, self.values)) > 0.8

    @property
    def repeats(self) -> bool:
        return len({value.casefold() for value in self.values}) <= 0.75 * len(self.values)

    @property
    def is_in_capitals(self) -> bool:
        return share(value.isupper() for value in self.values) >= 0.8

    @property
    def words(self) -> float:
        return fmean(len(value.split()) for value in self.values)

    def explains(self, other: "Column") -> bool:
        """Whether this reads as definitions of the terms in `other`."""
        in_sentences = share(not value.isupper() and not value.istitle() for value in self.values)
        return in_sentences >= 0.6 and self.words >= max(3, 1.8 * other.words)


def columns_of(rows: Sequence[Sequence[str]], width: int) -> list[Column]:
    different = dict.fromkeys(tuple(cell.strip() for cell in row[:width]) for row in rows)
    return [
        Column(index, [row[index] for row in different if index < len(row) and row[index]])
        for index in range(width)
    ]


def infer_meanings(columns: list[Column], named: dict[int, Meaning]) -> dict[int, Meaning] | None:
    """Add to what the header has named. None where it would be a guess."""
    meanings = dict(named)
    free = [column for column in columns if column.index not in named and column.is_wording]
    has_answer = Meaning.ANSWER in named.values()
    for column in columns:
        # Some lists call their categories clues.
        is_hint = named.get(column.index) is Meaning.HINT
        if is_hint and Meaning.CATEGORY not in named.values() and column.is_all_categories:
            meanings[column.index] = Meaning.CATEGORY
    if Meaning.CATEGORY not in meanings.values() and (has_answer or len(free) > 1):
        categories = _category_columns(free, by_name_only=has_answer)
        if len(categories) == 1:
            meanings[categories[0].index] = Meaning.CATEGORY
            free.remove(categories[0])
        elif categories and not has_answer:
            return None
    if has_answer:
        return meanings
    fullest = max((len(column.values) for column in free), default=0)
    # Beside the answers, a column that repeats or is mostly empty is somebody's notes.
    free = [c for c in free if not c.repeats and len(c.values) > fullest / 2] or free
    rest = _answer_and_companion(free, set(meanings.values()))
    return meanings | rest if rest else None


def _category_columns(free: list[Column], by_name_only: bool) -> list[Column]:
    usual = [column for column in free if column.has_usual_categories]
    if by_name_only:
        return usual
    repeating = [column for column in free if column.repeats]
    return [column for column in usual if column.repeats] or repeating or usual


def _answer_and_companion(free: list[Column], taken: set[Meaning]) -> dict[int, Meaning] | None:
    if len(free) == 1:
        return {free[0].index: Meaning.ANSWER}
    if len(free) != 2:
        return None
    for answer, other in (free, free[::-1]):
        stands_out = answer.is_in_capitals and not other.is_in_capitals
        if stands_out and other.words < 3 and Meaning.CATEGORY not in taken:
            return {answer.index: Meaning.ANSWER, other.index: Meaning.CATEGORY}
        could_be_categories = Meaning.CATEGORY not in taken and any(
            map(is_usual_category, answer.values)
        )
        if stands_out or (other.explains(answer) and not could_be_categories):
            companion = Meaning.SKIP if Meaning.HINT in taken else Meaning.HINT
            return {answer.index: Meaning.ANSWER, other.index: companion}
    # Category, answer, hint is the usual order, and only hints are ever left out.
    first, second = free
    if taken == {Meaning.CATEGORY} and first.index == 1 and len(second.values) < len(first.values):
        return {first.index: Meaning.ANSWER, second.index: Meaning.HINT}
    return None
