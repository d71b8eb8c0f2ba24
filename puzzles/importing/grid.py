"""Rows of cells: what every parser makes of its shape of list."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Self, TypeVar

from puzzles.importing.options import Meaning

Item = TypeVar("Item")

# Titles and a header do not count against the limit on rows.
ROWS_ABOVE = 50
MAX_LINE = 50_000
# The fit of a plain list. Any other shape must do better to be chosen.
PLAIN = 0.5


class Row(NamedTuple):
    """The cells are kept as one string: as lists, 200,000 wide rows would fill the memory."""

    line: int
    packed: str
    raw: str = ""  # a line of text with its quotes, markup and empty cells, for a table
    bullet: str = ""  # or its number
    is_indented: bool = False
    after_gap: bool = False
    is_comment: bool = False
    marked: str = ""  # its words, if it is marked as a heading
    heading: str = ""  # the category that it stands under
    fault: str = ""

    def holding(self, *cells: str) -> Self:
        return self._replace(packed="\0".join(cell.replace("\0", "\1") for cell in cells))

    @property
    def cells(self) -> list[str]:
        return self.packed.split("\0")

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    @property
    def first(self) -> str:
        return self.packed.lstrip("\0 ").partition("\0")[0].strip()

    @property
    def is_split(self) -> bool:
        return "\0" in self.packed.strip("\0 \t\xa0")

    @property
    def reach(self) -> int:
        """The number of cells up to the last one that holds anything."""
        return self.packed.rstrip("\0 \t\xa0").count("\0") + 1


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Row]
    # From 0 to 1: how well the shape explains the list. The chooser ranks by it.
    fit: float
    # What the cells mean. Empty if that must be worked out from a header, or from the cells.
    meanings: tuple[Meaning, ...] = ()
    # Whether titles, headings and comments may still be among the rows.
    has_outline: bool = True
    # Whether the first row is known to name the columns, as JSON's keys do.
    has_header: bool = False
    # Whether it was typed as "this - that", which is a word and its clue unless it looks otherwise.
    is_typed: bool = False
    # The separator, where a cell may have been split at its own punctuation.
    glue: str = ""
    width: int = 0  # the cells that a row should have, where some have more
    doubt: str = ""


class Source(NamedTuple):
    """Lines of text, or with `cells`, rows that are split already: a sheet's, or JSON's."""

    rows: list[Row]
    unit: str = "line"
    cells: Callable[[Sequence[Row]], Grid] | None = None

    @property
    def top(self) -> list[Row]:
        """The rows that its shape is judged by: fewer of them, if they are long."""
        sizes = accumulate(len(row.packed) + 5 * row.packed.count("\0") for row in self.rows[:600])
        return self.rows[: max(20, sum(size < 40_000 for size in sizes))]


def spread(items: Sequence[Item], count: int = 300) -> Sequence[Item]:
    """About `count` items from all over a list, since its top may be all of one category."""
    return items[:: max(1, len(items) // count) | 1]


def share(marks: Iterable[object]) -> float:
    """How many of these are true, from 0 to 1."""
    truths = [bool(mark) for mark in marks]
    return sum(truths) / len(truths) if truths else 0
