"""Text to entries: decides which kind of list a text is."""

import re
from collections.abc import Iterator
from contextlib import suppress

from puzzles.importing.errors import Ambiguous, TooManyRows, Unreadable
from puzzles.importing.options import Layout, Options
from puzzles.limits import ListLimit
from wof_site.compat.retired.importing import crowded
from wof_site.compat.retired.importing.brackets import has_asides, read_with_asides
from wof_site.compat.retired.importing.headers import find_header
from wof_site.compat.retired.importing.lines import written_lines
from wof_site.compat.retired.importing.list_marks import has_bullet, without_bullet
from wof_site.compat.retired.importing.outlines import read_outline
from wof_site.compat.retired.importing.reading import Account, Entry
from wof_site.compat.retired.importing.rows import ROWS_ABOVE, Row, Table, share, spread
from wof_site.compat.retired.importing.separator_guess import guess_separator
from wof_site.compat.retired.importing.separators import (
    SEPARATORS,
    Separator,
    is_comment,
    split_rows,
)
from wof_site.compat.retired.importing.stacked import find_height, is_labelled, read_labelled, stack
from wof_site.compat.retired.importing.tables import read_table
from wof_site.compat.retired.importing.trimmings import trim
from wof_site.compat.retired.importing.vocabulary import header_meaning

MAX_LINE = 50_000
_LINE_END = re.compile(r"\r\r?\n|[\n\r\v\f\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_FEWEST_ON_ONE_LINE = 4
_LINE_BY_LINE = (Layout.LIST, Layout.HEADINGS, Layout.ALTERNATING)


def split_lines(text: str, limit: ListLimit) -> list[str]:
    most = 3 * (limit.rows + ROWS_ABOVE)  # Gaps may double a list.
    lines = _LINE_END.split(text, maxsplit=most)
    if len(lines) > most:
        raise TooManyRows(limit)
    while lines and not lines[-1].strip("\0\x1a \t"):
        lines.pop()
    if sum(1 for line in lines if line.strip()) > limit.rows + ROWS_ABOVE:
        raise TooManyRows(limit)
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE:
            raise Unreadable(f"Line {number} is more than {MAX_LINE:,} characters long.")
    return lines


def read_text(lines: list[str], unit: str, options: Options, account: Account) -> Iterator[Entry]:
    separator = _declared_separator(lines)
    if separator:
        lines[0] = ""
        account.empty_rows -= 1
    lines = trim(lines, unit, account)
    is_free = options.is_open and not separator
    if is_free and (entries := _read_if_typed_freely(lines, unit, options, account)):
        return entries
    if options.layout is Layout.ROWS and crowded.has_named_groups(lines):
        account.note(f"Layout: {Layout.ROWS.label}.")
        return crowded.read_groups(lines, unit)
    if options.layout not in _LINE_BY_LINE:
        is_table = bool(options.layout or (options.columns[1:] and not _is_stacked(lines)))
        if separator := separator or guess_separator(lines, is_table):
            return read_table(_table(lines, separator, unit, account), options, account)
    if options.layout is Layout.CELLS:
        account.note("Layout: each word is an answer.")
        return crowded.read_words(lines, unit)
    return _read_lines(lines, unit, options, account)


def _read_if_typed_freely(
    lines: list[str], unit: str, options: Options, account: Account
) -> Iterator[Entry] | None:
    """The kinds of list whose commas, colons and tabs would pass for a table's."""
    if is_labelled(written_lines(lines[:400])):
        account.note("Layout: labelled lines.")
        written = [line for line in written_lines(lines) if not is_comment(line.text)]
        return read_labelled(written, unit)
    if crowded.is_numbered_grid(lines):
        account.note("Layout: numbered answers, several on a line.")
        return crowded.read_numbered_grid(lines, unit)
    if crowded.is_grouped(lines):
        account.note(f"Layout: {Layout.ROWS.label}.")
        return crowded.read_groups(lines, unit)
    if row := _all_on_one_line(lines):
        return read_table(Table([row], unit), Options(layout=Layout.CELLS), account)
    return None


def _is_stacked(lines: list[str]) -> bool:
    with suppress(Ambiguous):
        return find_height(written_lines(lines[:6000])) is not None
    return False


def _declared_separator(lines: list[str]) -> Separator | None:
    hint = _EXCEL_HINT.fullmatch(lines[0]) if lines else None
    return Separator(f'"{hint[1]}"', hint[1], re.escape(hint[1])) if hint else None


def _all_on_one_line(lines: list[str]) -> Row | None:
    """The cells of a list typed as "apple, banana, cherry, plum"."""
    if sum(1 for line in lines if line.strip()) != 1:
        return None
    rows = (row for separator in SEPARATORS[:4] for row in split_rows(lines, separator))
    row = next((row for row in rows if len(row.filled) >= _FEWEST_ON_ONE_LINE), None)
    is_header = row and find_header([row]) == 0 and share(map(header_meaning, row.filled)) >= 0.5
    return None if is_header else row


def _table(lines: list[str], separator: Separator, unit: str, account: Account) -> Table:
    account.note(f"Columns are separated by {separator.name}.")
    comments = [number for number, line in enumerate(lines, 1) if is_comment(line)]
    account.note_lines("Skipped as comments", unit, comments)
    if separator.is_punctuation and share(map(has_bullet, filter(None, spread(lines)))) >= 0.5:
        lines = list(map(without_bullet, lines))
    return Table(list(split_rows(lines, separator)), unit, separator.glue)


def _read_lines(lines: list[str], unit: str, options: Options, account: Account) -> Iterator[Entry]:
    written = written_lines(lines)
    account.empty_rows += len(lines) - len(written)
    items = [line for line in written if not is_comment(line.text)]
    height = None
    if options.layout is Layout.ALTERNATING:
        height = max(2, len(options.columns))
    elif not options.layout:
        height = find_height(items)
    if not (height or options.layout) and has_asides(written):
        return read_with_asides(written, unit, options, account)
    if not height:
        return read_outline(written, unit, options, account)
    account.note(f"Each puzzle takes {height} lines, read as the columns of a table.")
    return read_table(stack(items, height, unit), options, account)
