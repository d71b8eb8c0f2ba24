"""Rows of cells: what text, workbooks and JSON all become."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

Item = TypeVar("Item")

# Titles and a header do not count against the limit on rows.
ROWS_ABOVE = 50


class Row(NamedTuple):
    """The cells are kept as one string: as a list, 200,000 wide rows would fill the memory."""

    line: int
    packed: str
    heading: str = ""
    has_open_quote: bool = False

    @classmethod
    def of(cls, line: int, cells: Iterable[str], heading: str = "") -> Self:
        return cls(line, "\0".join(cell.replace("\0", "\1") for cell in cells), heading)

    @property
    def cells(self) -> list[str]:
        return self.packed.split("\0")

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    @property
    def reach(self) -> int:
        """The number of cells up to the last one that holds anything."""
        return self.packed.rstrip("\0 \t\xa0").count("\0") + 1


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    unit: str = "line"
    # The separator, where the rows were typed as text and a cell may have been split at it.
    glue: str | None = None
    # Whether the first row is known to name the columns, as JSON's keys do.
    has_header: bool | None = None


def spread(items: Sequence[Item], count: int = 300) -> Sequence[Item]:
    """About `count` items from all over a list, since its top may be all of one category."""
    return items[:: max(1, len(items) // count) | 1]


def share(marks: Iterable[object]) -> float:
    """How many of these are true, from 0 to 1."""
    truths = [bool(mark) for mark in marks]
    return sum(truths) / len(truths) if truths else 0
