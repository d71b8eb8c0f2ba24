"""Which separator, if any, makes a text a table."""

from collections.abc import Sequence
from itertools import islice

from puzzles.importing.errors import Ambiguous
from puzzles.importing.options import Layout
from wof_site.compat.retired.importing.columns import Column, columns_of
from wof_site.compat.retired.importing.headers import find_header
from wof_site.compat.retired.importing.list_marks import marked_heading, without_bullet
from wof_site.compat.retired.importing.rows import ROWS_ABOVE, Row, share, spread
from wof_site.compat.retired.importing.separators import (
    COMMA,
    SEPARATORS,
    Separator,
    is_comment,
    split_rows,
)

# Of a very long line, the start is enough to judge by.
_JUDGED_LENGTH = 2000


def guess_separator(lines: Sequence[str], is_table: bool) -> Separator | None:
    """`is_table` when the user has said so: then the commonest separator wins, unproven."""
    written = [line for line in lines if line.strip() and not is_comment(line)]
    top = [line[:_JUDGED_LENGTH] for line in written[: 2 * ROWS_ABOVE]]
    sample = [line[:_JUDGED_LENGTH] for line in spread(written) if not marked_heading(line)]
    split = {
        separator: [row for row in split_rows(sample, separator) if row.filled]
        for separator in SEPARATORS
    }
    coverage = {
        separator: share(len(row.filled) > 1 for row in split[separator]) for separator in split
    }
    headed = {
        separator: index
        for separator in SEPARATORS
        if (index := _header_index(top, separator)) is not None
        and (coverage[separator] >= 0.5 or not separator.is_punctuation or separator is COMMA)
    }
    if headed:
        return max(headed, key=lambda separator: (coverage[separator], -headed[separator]))
    likely = sorted(
        (separator for separator in SEPARATORS if coverage[separator] >= 0.5),
        key=lambda separator: (separator.is_punctuation, -coverage[separator]),
    )
    for separator in likely:
        if _is_proven(separator, split[separator], coverage[separator]):
            return separator
    if is_table:
        return max(SEPARATORS, key=coverage.__getitem__) if any(coverage.values()) else None
    if likely and coverage[likely[0]] >= 0.8 and len(sample) > 2:
        raise Ambiguous(
            f"Nearly every line has {likely[0].name}. They may separate columns, "
            "or be part of the answers.",
            {"layout": (Layout.LIST, Layout.TABLE, Layout.CELLS, Layout.COLUMNS)},
        )
    return None


def _header_index(top: list[str], separator: Separator) -> int | None:
    rows = list(islice((row for row in split_rows(top, separator) if row.filled), ROWS_ABOVE))
    index = find_header(rows)
    if index is None or not separator.is_punctuation:
        return index
    # "WORD, PLEASE" in a plain list is no header: the rows under one have columns too.
    below = rows[index + 1 :]
    return index if not below or share(len(row.cells) > 1 for row in below) >= 0.3 else None


def _is_proven(separator: Separator, rows: list[Row], coverage: float) -> bool:
    split = [row.cells for row in rows if len(row.filled) > 1]
    if not separator.is_punctuation:
        return coverage > 0.5
    if separator is COMMA and share(map(_has_a_tight_comma, split)) > 0.5:
        return coverage > 0.5
    columns = columns_of([[without_bullet(cells[0]), *cells[1:]] for cells in split], 2)
    first, second = columns
    if not (first.values and second.values):
        return False
    if any(
        _holds_categories(column, coverage) for column in columns[: 1 if separator is COMMA else 2]
    ):
        return True
    if second.has_usual_categories and len(second.values) > 1:
        return True
    return coverage >= 0.7 and len(split) > 1 and (second.explains(first) or not first.is_wording)


def _has_a_tight_comma(cells: list[str]) -> bool:
    """A sentence has a space after each comma, except within a number."""
    return any(cell[:1].strip() and not cell[:3].isdigit() for cell in cells[1:]) or (
        len(cells) > 1 and not cells[0][-1:].isdigit() and cells[1][:1].isdigit()
    )


def _holds_categories(column: Column, coverage: float) -> bool:
    return column.has_usual_categories or (column.repeats and coverage >= 0.7)
