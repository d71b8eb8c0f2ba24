"""The rarer shapes of list. Each parser gives a grid, and says how well its shape fits."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import dropwhile

from django.utils.translation import gettext as _

from puzzles.importing import keywords
from puzzles.importing.column_roles import ANSWER, CATEGORY, HINT, Column, columns_of
from puzzles.importing.errors import Unreadable
from puzzles.importing.grid import PLAIN, Grid, Row, share, spread
from puzzles.importing.header_rows import find_header
from puzzles.importing.keywords import header_meaning, is_usual_category, names_answers
from puzzles.importing.options import Layout, Meaning

_BEFORE_A_LABEL = re.compile(r" ?[|,;/\t–—-] {0,9}(?=\w{1,20}:)| (?=A:)")
_SHORT_LABELS = {"Q": HINT, "A": ANSWER}
_NUMBER = re.compile(r"(?<!\S)(\d{1,3})(?:[.)][ \t]++|\t)(?=[^\W\d])")
_GROUP = re.compile(r"(?P<name>[^,;|\t:]{1,40}?)(?::| [-–—] )\s*+(?P<items>.+)")
_BOARD_ROW = re.compile(r"\s*(?:row|line|línea|ligne|zeile|riga|linha)[ _]?[1-6]\s*", re.I)


def plain(rows: Sequence[Row]) -> Grid:
    """An answer on each line, perhaps under headings."""
    is_named = rows and keywords.is_one_of("category_names", rows[0].packed)
    if is_named and Column(0, [row.packed for row in spread(rows[1:])]).repeats:
        raise Unreadable(_("The list has a column of categories, and none of answers."))
    return Grid(rows, PLAIN, (ANSWER,))


def stacked(height: int, skip: int, lines: Sequence[Row]) -> Grid:
    """Each puzzle on `height` lines, below `skip` lines of title."""
    items = _items(lines)
    texts, tops = [line.marked or line.packed for line in items], range(skip, len(items), height)
    rows = [items[top].holding(*texts[top : top + height])._replace(marked="") for top in tops]
    columns, is_whole = columns_of(rows, height), len(rows) * height == len(items) - skip
    gaps = [index % height for index, line in enumerate(items[skip:]) if line.after_gap]
    is_bare = share(line.marked for line in items) < 0.3
    in_blocks = is_bare and height == 2 and len(gaps) >= max(3, 0.7 * len(rows)) and not any(gaps)
    usual = [c for c in columns if c.has_usual_categories]
    has_categories = [c.repeats or (c.is_all_categories and len(rows) > 2) for c in usual] == [True]
    are_longer = rows[2:] and share(len(row.cells[-1]) > len(row.first) for row in rows) > 0.9
    has_clues = are_longer and height == 2 and columns[1].explains(columns[0])
    doubt = _("The lines seem to take turns, as answers and their categories or hints would.")
    fit = (0.2 - height / 100) * (not skip)
    if is_whole and (has_categories or (has_clues and (in_blocks or columns[1].has_definitions))):
        fit, doubt = 0.8 - skip / 100, ""
    elif rows[2:] and (is_whole or not skip) and is_bare:
        is_likely = in_blocks or has_clues or _take_turns(columns)
        fit = PLAIN + 0.05 + 0.05 * is_whole if is_likely else fit
    return Grid([*items[:skip], *rows], fit, doubt=doubt, is_typed=True)


def _take_turns(columns: list[Column]) -> bool:
    # One line typed twice is only a duplicate.
    repeating = [c for c in columns if c.repeats and len(c.values) - len(set(c.values)) > 1]
    usual = sorted(sum(map(is_usual_category, column.values)) for column in columns)
    return (
        len(repeating) == 1
        or any({c.share(case) for c in columns} == {0, 1} for case in (str.isupper, str.islower))
        or (usual[-2] == 0 and usual[-1] >= max(3, len(columns[0].values) / 3))
        or (columns[0].has_definitions and columns[0].words > 3 * columns[1].words)
    )


def labelled(lines: Sequence[Row]) -> Grid:
    """Lines that go "Category: ...", "Answer: ...", or have several such labels on a line."""
    parts = [(line, *_label(text)) for line in _items(lines) for text in _parts(line.packed)]
    labels = [label for _line, label, meaning, _value in parts if meaning]
    are_words = len(set(labels)) == len(labels) > 2  # "word: a unit of language"
    has_answers = "A" in labels or any(map(names_answers, labels))
    if len(labels) <= max(1, 0.6 * len(parts)) or are_words or not has_answers:
        return Grid([], 0)
    puzzles: list[tuple[Row, dict[Meaning, str]]] = []
    fields: dict[Meaning, str] = {}
    opener = None
    for line, _name, meaning, value in parts:
        if meaning is None:
            puzzles.append((line._replace(fault=_("It has no known label.")), {ANSWER: value}))
            continue
        if not opener or (meaning in fields and (meaning is opener or ANSWER in fields)):
            # A category that comes first holds until the next one.
            opener = opener or meaning
            fields = {CATEGORY: fields.get(CATEGORY, "")} if opener is CATEGORY else {}
            puzzles.append((line, fields))
        if meaning is not Meaning.SKIP or meaning is opener:
            fields[meaning] = value
    meanings = (ANSWER, CATEGORY, HINT)
    rows = [line.holding(*(each.get(m, "") for m in meanings)) for line, each in puzzles]
    return Grid(rows, 1.1, meanings, has_outline=False)


def _parts(text: str) -> list[str]:
    gaps = _BEFORE_A_LABEL.finditer(text, 0, 1000) if _label(text)[1] else ()
    cuts = [0, *(at for gap in gaps if _label(text[gap.end() :])[1] for at in gap.span()), None]
    return [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def _label(text: str) -> tuple[str, Meaning | None, str]:
    label, colon, value = (part.strip() for part in text.partition(":"))
    meaning = (_SHORT_LABELS.get(label) or header_meaning(label)) if colon else None
    is_quoted = value.count('"') == 2 and value[0] == value[-1] == '"'
    return label, meaning, text if not meaning else value[1:-1] if is_quoted else value


def groups(lines: Sequence[Row]) -> Grid:
    """Lines that go "Animals: cat, dog, horse", or have such a name on the line above."""
    rows: list[Row] = []
    names, lists, category = [], [], ""
    for line in _items(lines):
        group = None if line.marked else _GROUP.match(line.packed)
        text = group["items"] if group else line.packed
        separator = next((each for each in "\t|;" if each in text), ",")
        cells = [cell.strip().removesuffix(".") for cell in text.split(separator) if cell.strip()]
        if not group and len(cells) == 1:
            category = line.marked or line.packed
            continue
        category = group["name"] if group else category
        rows += [line.holding(cell, category) for cell in cells]
        names.append(category if group or is_usual_category(category) or lines[0].marked else "")
        lists.append(cells)
    # Clues have commas too, but more words between them.
    is_shown = (
        all(names)
        and len(set(names)) == len(names) > max(1, 0.4 * len(lines))
        and share(cells[2:] and not keywords.opens_a_clue(cells[0]) for cells in lists) >= 0.7
        and share(len(cell.split()) <= 3 for cells in lists for cell in cells) >= 0.7
    )
    are_kinds = share(is_usual_category(name) or name.lower().endswith("s") for name in names)
    doubt = _("Each line may be a category and its answers, or a word and its clue.")
    fit = 1.0 if is_shown else 0.25 * share(row.cells[1] for row in spread(rows))
    return Grid(rows, fit, (ANSWER, CATEGORY), False, doubt="" if are_kinds >= 0.5 else doubt)


def numbered_columns(lines: Sequence[Row]) -> Grid:
    """Lines that go "1. because   6. laugh", with each number from 1 up just once."""
    rows, numbers = [], list[int]()
    for line in lines:
        start = re.fullmatch(r"(\d{1,3})[.)]?", line.bullet)
        before, *parts = _NUMBER.split(f"{start[1]}. {line.packed}" if start else line.packed)
        if before.strip():
            rows.append(line.holding(before)._replace(bullet=""))
        rows += [line.holding(text.rstrip(" \t,;"))._replace(bullet="1") for text in parts[1::2]]
        numbers += map(int, parts[::2])
    is_shown = len(numbers) > max(3, 1.4 * sum(bool(line.bullet) for line in lines))
    return Grid(rows, is_shown and sorted(numbers) == [*range(1, len(numbers) + 1)], (ANSWER,))


def words(lines: Sequence[Row]) -> Grid:
    """Each word is an answer."""
    rows = [line.holding(word) for line in lines for word in line.packed.split()]
    return Grid(rows, 0.02, (ANSWER,), has_outline=False)


def puzzle_per_row(table: Grid) -> Grid:
    """As it is, but "Row 1" to "Row 4" of a list that is laid out as a board make one answer."""
    header = table.rows[0].cells if table.rows else []
    found = [index for index, name in enumerate(header) if _BOARD_ROW.fullmatch(name)]
    if len(found) < 2 or found[-1] - found[0] >= len(found) or any(map(names_answers, header)):
        return table
    start, end = found[0], found[-1] + 1
    rows = [
        row.holding(*cells[:start], " ".join(cells[start:end]) if i else "Answer", *cells[end:])
        for i, row in enumerate(table.rows)
        if (cells := row.cells)
    ]
    return replace(table, rows=rows, width=0)


def column_per_category(table: Grid) -> Grid:
    rows = list(dropwhile(lambda row: not row.is_split, _items(table.rows)))
    if not rows[1:]:
        return Grid([], 0)
    header, *body = rows
    names = dict(enumerate(header.cells))
    fault = _("Its column has no category above it.")
    cells = [
        row.holding(cell, names.get(index, ""))._replace(fault="" if index in names else fault)
        for row in body
        for index, cell in enumerate(row.cells)
        if cell.strip()
    ]
    is_named = share(map(is_usual_category, header.filled)) > 0.5
    columns = [column for column in columns_of(body, header.reach * is_named) if column.values]
    are_answers = all(c.is_wording and not (c.repeats or c.has_usual_categories) for c in columns)
    is_shown = columns[1:] and are_answers and find_header(rows) is None
    return _grid(cells, table, 1.1 if is_shown else 0.3)


def row_per_category(table: Grid) -> Grid:
    rows = _items(table.rows)
    if not rows:
        return Grid([], 0)
    has_header = header_meaning(rows[0].first) is CATEGORY
    cells = [
        row.holding(cell, row.cells[0])
        for row in rows[has_header:]
        for cell in [cell for cell in row.cells[1:] if cell.strip()] or [""]
    ]
    numbered = [re.fullmatch(r"(\D{1,30}?)[ _#]?\d\d?", name) for name in rows[0].filled[1:]]
    is_shown = has_header and numbered[1:] and all(n and names_answers(n[1]) for n in numbered)
    if not is_shown and len(rows) > 1 and all(len(row.filled) > 3 for row in rows):
        names, *rest = columns_of(rows, 4)
        is_shown = names.is_all_categories and len(set(names.values)) == len(rows)
        is_shown &= all(c.is_wording and not c.repeats and not c.explains(rest[0]) for c in rest)
    return _grid(cells, table, 1.1 if is_shown else 0.2)


def answer_per_cell(table: Grid) -> Grid:
    rows = [row.holding(cell) for row in _items(table.rows) for cell in row.filled]
    has_title = bool(rows) and not table.rows[0].is_split and keywords.title_strength(rows[0].first)
    return replace(_grid(rows, table, 0.4), has_outline=bool(has_title))


def _items(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row.first and not row.is_comment]


def _grid(rows: list[Row], table: Grid, factor: float) -> Grid:
    return Grid(rows, table.fit * factor, (ANSWER, CATEGORY), has_outline=False)


OF_TABLES: dict[Layout, Callable[[Grid], Grid]] = {
    Layout.TABLE: puzzle_per_row,
    Layout.COLUMNS: column_per_category,
    Layout.ROWS: row_per_category,
    Layout.CELLS: answer_per_cell,
}
OF_TEXTS: list[tuple[Layout, Callable[[Sequence[Row]], Grid]]] = [
    *((Layout.ALTERNATING, partial(stacked, 2, skip)) for skip in range(3)),
    (Layout.ALTERNATING, partial(stacked, 3, 0)),
    (Layout.ALTERNATING, labelled),
    (Layout.ROWS, groups),
    (Layout.CELLS, numbered_columns),
    (Layout.CELLS, words),
]
