"""Finding the row that names a table's columns, and what it says."""

from collections.abc import Sequence

from puzzles.importing.options import Meaning
from puzzles.limits import MAX_COLUMNS
from wof_site.compat.retired.importing.columns import columns_of
from wof_site.compat.retired.importing.rows import ROWS_ABOVE, Row, spread
from wof_site.compat.retired.importing.vocabulary import (
    header_meaning,
    header_rank,
    is_everyday_word,
    is_usual_category,
    names_answers,
)


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the first row that reads as a header, if the rows above read as titles."""
    top = [row.filled[:MAX_COLUMNS] for row in rows[:ROWS_ABOVE]]
    for index, names in enumerate(top):
        if len(names) < 2:
            continue
        meanings = {header_meaning(name) for name in names} - {None}
        as_wide_above = sum(len(above) >= len(names) for above in top[:index])
        if len(meanings) > 1 and Meaning.ANSWER in meanings:
            if as_wide_above <= 3 or any(map(names_answers, names)):
                return index
        elif (
            not as_wide_above
            and _has_a_telling_name(names, top[index + 1 :])
            and not _is_an_entry(rows[index], rows[index + 1 :])
        ):
            return index
    return None


def _has_a_telling_name(names: list[str], below: list[list[str]]) -> bool:
    """One known name is enough, unless the row could be a puzzle such as "Thing, PUZZLE"."""
    telling = any(names_answers(name) or header_meaning(name) is Meaning.CATEGORY for name in names)
    others = [name for name in names if not header_meaning(name)]
    recurs = any(name in row for name in others for row in below)
    return telling and not recurs and not any(map(is_usual_category, others))


def _is_an_entry(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row only seems to name a column, as "cat - a pet that purrs" does."""
    cells = row.cells[:MAX_COLUMNS]
    known = [index for index, cell in enumerate(cells) if header_meaning(cell)]
    if len(known) != 1 or not is_everyday_word(cells[known[0]]):
        return False
    if names_answers(cells[known[0]]):
        return any(len(cell.split()) > 2 for cell in cells)
    sample = [each.cells for each in spread(below)]
    column = columns_of(sample, known[0] + 1)[-1]
    is_sparse = len(column.values) <= len(sample) / 2  # as merged cells leave it
    return not (column.values and (column.repeats or column.has_usual_categories or is_sparse))


def named_columns(header: Sequence[str]) -> dict[int, Meaning]:
    """The meaning of each column whose name is known. Of two alike, the likelier one has it."""
    named: dict[int, Meaning] = {}
    for index in sorted(range(len(header)), key=lambda index: header_rank(header[index])):
        if meaning := header_meaning(header[index]):
            named[index] = Meaning.SKIP if meaning in named.values() else meaning
    return named
