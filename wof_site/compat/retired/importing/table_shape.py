"""Where a table's puzzles begin, and what each column means."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.importing.errors import Ambiguous, Unreadable
from puzzles.importing.options import Layout, Meaning, Options
from puzzles.limits import MAX_COLUMNS
from wof_site.compat.retired.importing.columns import Column, columns_of, infer_meanings, is_wording
from wof_site.compat.retired.importing.headers import find_header, named_columns
from wof_site.compat.retired.importing.reading import Sample, excerpt
from wof_site.compat.retired.importing.rows import ROWS_ABOVE, Row, Table, share, spread
from wof_site.compat.retired.importing.vocabulary import is_usual_category

_SAMPLE_ROWS = 5
_TIGHT_CELL = re.compile(r"\0(?! )")
_USUAL_COLUMNS = ("category,answer", "answer,hint", "skip,answer")


@dataclass(frozen=True)
class Shape:
    titles: list[Row]
    header: Row | None
    body: list[Row]
    # Empty for a table with a column for each category, named by the header.
    meanings: tuple[Meaning, ...]

    @property
    def sample(self) -> Sample:
        def shown(row: Row) -> tuple[str, ...]:
            cells = row.cells + [""] * len(self.meanings)
            return tuple(map(excerpt, cells[: len(self.meanings)]))

        header = shown(self.header) if self.header else ()
        return Sample(header, tuple(map(shown, self.body[:_SAMPLE_ROWS])), self.meanings)


def find_shape(table: Table, options: Options) -> Shape:
    """The shape of a table that has at least one row, none of them empty."""
    rows = table.rows
    has_header = table.has_header if table.has_header is not None else options.has_header
    found = 0 if table.has_header else None if has_header is False else find_header(rows)
    top = _first_wide_row(rows) if found is None else found
    titles, first, below = rows[:top], rows[top], rows[top + 1 :]
    named_width = 0 if found is None else first.reach
    width = _width([first, *spread(below)], table.glue, max(named_width, len(options.columns)))
    columns = columns_of([row.cells for row in spread(below)], width)
    if options.layout is Layout.COLUMNS or (
        found is None and options.is_open and _tops_categories(first, columns)
    ):
        return Shape(titles, first, below, ())
    if has_header is None:
        has_header = found is not None or _differs_from_the_rest(first, columns)
    header, body = (first, below) if has_header else (None, rows[top:])
    if options.columns:
        shape = Shape(titles, header, body, (options.columns + (Meaning.SKIP,) * width)[:width])
        _check_choice(options.columns, shape)
        return shape
    named = named_columns(header.cells[:width]) if header else {}
    meanings = infer_meanings(columns_of([row.cells for row in spread(body)], width), named)
    if meanings is None:
        raise _doubt(Shape(titles, header, body, (Meaning.SKIP,) * width), columns)
    return Shape(titles, header, body, tuple(meanings.get(i, Meaning.SKIP) for i in range(width)))


def _first_wide_row(rows: Sequence[Row]) -> int:
    """Skip the titles: lone cells above rows of several."""
    if share(len(row.filled) > 1 for row in spread(rows)) < 0.5:
        return 0
    return next((i for i, row in enumerate(rows[:ROWS_ABOVE]) if len(row.filled) > 1), 0)


def _width(sample: list[Row], glue: str | None, at_least: int) -> int:
    width = max(row.reach for row in sample)
    if glue is not None:
        # Typed text may have stray separators, so one wide row proves nothing.
        counts = Counter(_typed_reach(row, glue) for row in sample)
        enough = min(len(sample) / 3, max(counts.values()))
        common = [reach for reach, count in counts.items() if count >= enough]
        # Where every comma has its space, the wider rows have commas of their own.
        is_prose = glue == "," and not any(_TIGHT_CELL.search(row.packed) for row in sample)
        usual = max(2, min(common)) if is_prose else max(common)
        width = min(width, max(usual, at_least))
    if width > MAX_COLUMNS:
        raise Unreadable(f"The table has {width:,} columns, and the limit is {MAX_COLUMNS}.")
    return width


def _typed_reach(row: Row, glue: str) -> int:
    """A row's cells, not counting those that a comma within a sentence seems to have made."""
    cells = row.cells[: row.reach]
    spaced = sum(cell.startswith(" ") for cell in cells[1:])
    return len(cells) - spaced if glue == "," and spaced < len(cells) - 1 else len(cells)


def _tops_categories(first: Row, columns: list[Column]) -> bool:
    filled = [column for column in columns if column.values]
    return (
        len(filled) > 1
        and share(map(is_usual_category, first.filled)) > 0.5
        and all(c.is_wording and not c.repeats and not c.has_usual_categories for c in filled)
    )


def _differs_from_the_rest(first: Row, columns: list[Column]) -> bool:
    """Whether the first row is a header in words that we do not know."""
    pairs = [
        (cell.strip(), column)
        for cell, column in zip(first.cells, columns, strict=False)
        if cell.strip() and len(column.values) > 1
    ]
    if any(cell in column.values or is_usual_category(cell) for cell, column in pairs):
        return False
    has_categories = any(column.repeats for _, column in pairs)
    return any(
        (is_wording(cell) and not any(map(is_wording, column.values)))
        or (has_categories and not cell.isupper() and all(map(str.isupper, column.values)))
        for cell, column in pairs
    )


def _check_choice(columns: tuple[Meaning, ...], shape: Shape) -> None:
    used = [meaning for meaning in columns if meaning is not Meaning.SKIP]
    if Meaning.ANSWER not in used or len(set(used)) < len(used):
        fault = "One column must be the answer, and no two may have the same meaning."
    elif Meaning.ANSWER not in shape.meanings:
        place, width = columns.index(Meaning.ANSWER) + 1, len(shape.meanings)
        fault = f"The answer cannot be column {place}: the list has only {width}."
    else:
        return
    raise Ambiguous(fault, {"columns": _USUAL_COLUMNS}, shape.sample)


def _doubt(shape: Shape, columns: list[Column]) -> Ambiguous:
    if any(column.is_wording for column in columns):
        doubt = "It is not clear which column holds the answers, or whether they all do."
    else:
        doubt = "No column seems to hold answers."
    remedies = {
        "columns": _USUAL_COLUMNS,
        "layout": (Layout.COLUMNS, Layout.ROWS, Layout.CELLS),
    }
    return Ambiguous(doubt, remedies, shape.sample)
