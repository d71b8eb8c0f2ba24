"""Rows to entries."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from puzzles.importing.options import Layout, Meaning, Options
from wof_site.compat.retired.importing.list_marks import marked_heading, without_bullet
from wof_site.compat.retired.importing.mending import rejoin_cells, rejoin_lines
from wof_site.compat.retired.importing.reading import Account, Entry, excerpt
from wof_site.compat.retired.importing.rows import Row, Table
from wof_site.compat.retired.importing.table_shape import Shape, find_shape
from wof_site.compat.retired.importing.wide_tables import (
    by_category_row,
    has_a_row_per_category,
    with_board_rows_joined,
)

_ANYTHING = re.compile(r"[^\s\0:=+|_-]")  # more than a rule under a header
_FORMULA_GUARD = re.compile(r"^'(?='*[=+\-@])")
_OFF = {"no", "false", "0"}


def read_table(table: Table, options: Options, account: Account) -> Iterator[Entry]:
    rows = [row for row in table.rows if _ANYTHING.search(row.packed)]
    account.empty_rows += len(table.rows) - len(rows)
    if not rows:
        return
    if options.layout in (Layout.LIST, Layout.CELLS):
        account.note(f"Layout: {Layout.LIST.label}, one in each cell.")
        for row in rows:
            yield from (Entry(cell, line=row.line, unit=table.unit) for cell in row.filled)
        return
    if options.layout is Layout.ROWS or (options.is_open and has_a_row_per_category(rows)):
        account.note(f"Layout: {Layout.ROWS.label}.")
        yield from by_category_row(rows, table.unit)
        return
    shape = find_shape(replace(table, rows=with_board_rows_joined(rows, account)), options)
    for title in shape.titles:
        text = excerpt(" ".join(title.filled))
        account.note(f'Skipped {table.unit} {title.line} as a title: "{text}".')
    if not shape.meanings:
        account.note(f"Layout: {Layout.COLUMNS.label}.")
        yield from _by_column(shape, table.unit)
        return
    account.note(_describe(shape))
    account.sample = account.sample or shape.sample
    entries = _by_row(shape, table, account)
    if _names_each_category_once(shape):
        account.note("A row with no category takes the one above it.")
        entries = _fill_down(entries)
    yield from entries


def _describe(shape: Shape) -> str:
    names = shape.sample.header or ("",) * len(shape.meanings)
    columns = [
        (f'"{name}"' if name else f"column {number}")
        + (" is not used" if meaning is Meaning.SKIP else f" is the {meaning}")
        for number, (name, meaning) in enumerate(zip(names, shape.meanings, strict=True), 1)
        if name or meaning is not Meaning.SKIP
    ]
    return f"Layout: a table with {'a' if shape.header else 'no'} header; {', '.join(columns)}."


def _by_column(shape: Shape, unit: str) -> Iterator[Entry]:
    assert shape.header
    categories = dict(enumerate(shape.header.cells))
    for row in shape.body:
        for index, cell in enumerate(row.cells):
            if cell.strip():
                fault = "" if index in categories else "Its column has no category above it."
                yield Entry(cell, categories.get(index, ""), line=row.line, unit=unit, fault=fault)


def _by_row(shape: Shape, table: Table, account: Account) -> Iterator[Entry]:
    meanings = shape.meanings
    rows = shape.body if table.glue is None else rejoin_lines(shape.body, meanings, account)
    takes_headings = Meaning.CATEGORY not in meanings
    heading = _lone_heading(shape.titles[-1]) if shape.titles and takes_headings else None
    repeated_headers = []
    for row in rows:
        if shape.header and row.packed == shape.header.packed:
            repeated_headers.append(row.line)
        elif takes_headings and (new_heading := _lone_heading(row)):
            heading = new_heading
        else:
            entry = _entry(row, shape, table)
            yield entry if entry.category else entry._replace(category=heading or row.heading)
    account.note_lines("Skipped as the header again", table.unit, repeated_headers)


def _lone_heading(row: Row) -> str | None:
    heading = marked_heading(row.cells[0]) if row.reach == 1 else None
    return None if heading and ": " in heading else heading  # "# Source: ..." is a remark


def _entry(row: Row, shape: Shape, table: Table) -> Entry:
    cells, meanings = row.cells, shape.meanings
    if table.glue is not None:
        mended = rejoin_cells(cells, meanings, table.glue) if row.reach > len(meanings) else cells
        if row.has_open_quote or mended is None:
            too_wide = f"It has {row.reach} columns where the table has {len(meanings)}."
            fault = "It opens a quote and never closes it." if row.has_open_quote else too_wide
            return Entry(table.glue.join(cells), line=row.line, unit=table.unit, fault=fault)
        cells = [_FORMULA_GUARD.sub("", cell) if cell[:1] == "'" else cell for cell in mended]
        if not shape.header:
            cells[0] = without_bullet(cells[0])
    fields = dict(zip(meanings, cells, strict=False))
    return Entry(
        fields.get(Meaning.ANSWER, ""),
        fields.get(Meaning.CATEGORY, "").strip(),
        fields.get(Meaning.HINT, ""),
        fields.get(Meaning.SWITCH, "").strip().lower() not in _OFF,
        row.line,
        table.unit,
    )


def _names_each_category_once(shape: Shape) -> bool:
    """Whether a category stands only beside the first of its puzzles, as merged cells do."""
    if Meaning.CATEGORY not in shape.meanings or not shape.body:
        return False
    index = shape.meanings.index(Meaning.CATEGORY)
    cells = ["".join(row.cells[index : index + 1]).strip() for row in shape.body[:2000]]
    named = [cell for cell in cells if cell]
    return bool(cells[0]) and len(set(named)) == len(named) <= len(cells) / 2


def _fill_down(entries: Iterable[Entry]) -> Iterator[Entry]:
    category = ""
    for entry in entries:
        category = entry.category or category
        if entry.answer.strip() or entry.hint.strip():
            yield entry._replace(category=category)
