"""Tables with several answers in a row, or one answer in several cells."""

import re
from collections.abc import Iterator

from puzzles.importing.options import Meaning
from wof_site.compat.retired.importing.columns import columns_of
from wof_site.compat.retired.importing.reading import Account, Entry
from wof_site.compat.retired.importing.rows import Row
from wof_site.compat.retired.importing.vocabulary import header_meaning, names_answers

_BOARD_ROW = re.compile(r"\s*(?:row|line|línea|ligne|zeile|riga|linha)[ _]?[1-6]\s*", re.I)
_NUMBERED = re.compile(r"(.{1,30}?)[ _#]*\d{1,2}")


def has_a_row_per_category(rows: list[Row]) -> bool:
    """Whether the header goes "Category, Puzzle 1, Puzzle 2", or the rows plainly do."""
    if _is_numbered_header(rows[0]):
        return True
    if not 1 < len(rows) <= 100 or not all(3 < len(row.filled) <= 100 for row in rows):
        return False
    names, *rest = columns_of([row.cells for row in rows], 4)
    return (
        names.is_all_categories
        and len(set(names.values)) == len(rows)
        and all(c.is_wording and not c.repeats and not c.explains(rest[0]) for c in rest)
    )


def by_category_row(rows: list[Row], unit: str) -> Iterator[Entry]:
    has_header = header_meaning(rows[0].cells[0]) is Meaning.CATEGORY
    for row in rows[has_header:]:
        category, *cells = row.cells
        answers = [cell for cell in cells if cell.strip()] or [""]
        yield from (Entry(answer, category, line=row.line, unit=unit) for answer in answers)


def _is_numbered_header(row: Row) -> bool:
    first, *rest = row.filled
    numbered = [_NUMBERED.fullmatch(name) for name in rest]
    return (
        header_meaning(first) is Meaning.CATEGORY
        and len(rest) > 1
        and all(found and names_answers(found[1]) for found in numbered)
    )


def with_board_rows_joined(rows: list[Row], account: Account) -> list[Row]:
    """Makes one answer column of "Row 1" to "Row 4", where a list is laid out as on the board."""
    header = rows[0].cells
    found = [index for index, name in enumerate(header) if _BOARD_ROW.fullmatch(name)]
    if len(found) < 2 or found[-1] - found[0] >= len(found) or any(map(names_answers, header)):
        return rows
    start, end = found[0], found[-1] + 1
    account.note(f"Columns {start + 1} to {end} are the rows of a board, joined into one answer.")

    def joined(row: Row, answer: str = "") -> Row:
        cells = row.cells
        cells[start:end] = [answer or " ".join(cells[start:end])]
        return row._replace(packed="\0".join(cells))

    return [joined(rows[0], "Answer"), *map(joined, rows[1:])]
