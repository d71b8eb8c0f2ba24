"""Lines of CSV, TSV and the like to cells.

Not by the csv module: one stray quote there swallows the rest of a file, a clue that begins with
a quotation loses its quotes, and a separator is one character. Here a quote counts only if it
closes where a cell can end.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from puzzles.importing.column_roles import find_header
from puzzles.importing.grid import Grid, Row, share, spread

# Where two fit alike, the earlier one wins.
SEPARATORS = ("tab", "|", ";", ",", "::", ":", "-", "=", ">", "~", "/", "  ")
_PATTERNS = {"tab": r"\t", "-": r" (?:--?|[–—]) |—", ">": r" ?[-=]> ?| > |→", "  ": r"\s\s++"}
_GLUES = {"tab": "\t", "-": " - ", ">": " > "}
_MOST_LINES_IN_A_ROW = 10
_QUOTED = re.compile(r' *+(?:"((?:[^"\\]|""|\\"(?![,;|\t]|$)|\\)*+)"|“([^“”\n]*+)”(?=,|$))')
_FORMULA_GUARD = re.compile(r"(?<![^\0])'(?='*+[=+\-@])")
_TIGHT = re.compile(r"\0(?![ \0]|(?<=\d\0)\d{3})")


def splitter(separator: str) -> re.Pattern[str]:
    return re.compile(_PATTERNS.get(separator, re.escape(separator)))


def parse(separator: str, lines: Sequence[Row]) -> Grid:
    glue = _GLUES.get(separator, separator)
    rows = list(_split_rows(lines, splitter(separator), glue))
    items = [row for row in spread(rows) if not (row.is_comment or row.marked)]
    split = [row for row in items if row.is_split]
    # Typed sentences have a space after their commas and semicolons.
    is_tight = share(_TIGHT.search(row.packed) or row.raw[:1] == '"' for row in split) > 0.5
    is_hard = separator in ("tab", "|") or (separator in ",;" and is_tight)
    is_hard = is_hard or separator not in SEPARATORS
    width = _usual_width(split, glue, is_hard)
    coverage = len(split) / (len(items) or 1)
    fit = 0.4 * coverage
    if coverage >= 0.5 and is_hard:
        fit = 0.65 + 0.25 * coverage
    elif coverage >= 0.7 and width > 2:
        fit = 0.6 + 0.3 * share(row.reach == width for row in split)
    header = find_header(rows)
    if header is not None:
        below = [row for row in rows[header + 1 :][:300] if not row.is_comment]
        # "WORD, PLEASE" in a plain list is no header: the rows under one have columns too.
        if is_hard or not below or share("\0" in row.packed for row in below) >= 0.3:
            fit = max(fit, 0.65 + 0.25 * coverage) + 0.05 * (is_hard or rows[header].reach > 2)
            width = max(width if is_hard else 0, rows[header].reach)
    grid = Grid(rows, fit - SEPARATORS.index(separator) / 1000 if separator in SEPARATORS else fit)
    return replace(grid, rows=list(_join_broken_rows(rows, width)), glue=glue, width=width)


def _split_rows(lines: Sequence[Row], splitter: re.Pattern[str], glue: str) -> Iterator[Row]:
    index = 0
    while index < len(lines):
        row, taken = lines[index], 1
        if '"' in row.raw or "“" in row.raw:
            is_open = row.raw.count('"') % 2 and not row.is_comment
            some = lines[index : index + (_MOST_LINES_IN_A_ROW if is_open else 1)]
            cells, taken = _split_quoted("\n".join(each.raw for each in some), splitter)
            row = row.holding(*cells)
            if is_open and taken == 1 and any(map(_opens_a_quote, cells)) and glue != "\t":
                row = row._replace(fault=_("It opens a quote and never closes it."))
        else:
            row = row._replace(packed=splitter.sub("\0", row.raw))
        if "'" in row.packed:
            row = row._replace(packed=_FORMULA_GUARD.sub("", row.packed))
        # "#1 hits,BLUE MOON" and "# of legs,EIGHT" are rows. "# ours, not theirs" is a comment.
        is_row = row.is_split and row.first.startswith("#") and len(row.first.split()) <= 4
        is_row = is_row and (glue != "," or bool(_TIGHT.search(row.packed))) and glue in "\t|;,"
        if row.is_split and (is_row or not row.is_comment):
            row = row._replace(is_comment=False, marked="")
        yield row
        index += taken


def _split_quoted(text: str, splitter: re.Pattern[str]) -> tuple[list[str], int]:
    """The cells of the row that `text` starts with, and how many lines that row takes."""
    cells, position, line_end = [], 0, -1
    while True:
        quoted = _QUOTED.match(text, position)
        for start in (quoted.end(), position) if quoted else (position,):
            if start > line_end or quoted:
                line_end = text.find("\n", start) % (len(text) + 1)
            cut = splitter.search(text, start, line_end)
            cell = text[start : cut.start() if cut else line_end]
            if quoted and start > position and not cell.strip():
                cell = quoted[2] if quoted[1] is None else _unescaped(quoted[1])
                break
        cells.append(cell)
        if not cut:
            return cells, text.count("\n", 0, line_end) + 1
        position = cut.end()


def _unescaped(cell: str) -> str:
    return (cell.replace('""', '"') if '""' in cell else cell.replace('\\"', '"')).strip()


def _opens_a_quote(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') == 1


def _usual_width(rows: Sequence[Row], glue: str, is_hard: bool) -> int:
    """Typed text has stray separators, so one wide row proves nothing."""
    is_prose = is_hard and glue in ",;"
    counts = Counter(
        max(2, len(_TIGHT.findall(row.packed.rstrip("\0 "))) + row.packed.count("\0\0") + 1)
        if is_prose and "\0 " in row.packed
        else row.reach
        for row in rows
    )
    enough = min(len(rows) / 3, max(counts.values(), default=0))
    common = [reach for reach, count in counts.items() if count >= enough] or [1]
    return max(common) if is_hard else min(common)


def _join_broken_rows(rows: list[Row], width: int) -> Iterator[Row]:
    """Two short rows that together make one, in a table whose other rows are all whole."""
    short = [len(row.cells) < width for row in spread(rows)]
    is_whole = share(len(row.filled) > 2 for row in spread(rows)) > 0.5
    is_whole = is_whole and (sum(short) <= 2 or share(short) <= 0.1)
    index = 0
    while index < len(rows):
        row, index = rows[index], index + 1
        if is_whole and 1 < index < len(rows) and not rows[index].after_gap:
            top, bottom = row.packed.count("\0") + 1, rows[index].packed.count("\0") + 1
            is_new_row = top > 1 and (row.first == rows[index].first or top + 1 == width)
            if (
                top + bottom - 1 == width
                and bottom > 1
                and not (is_new_row or row.marked or row.is_comment)
            ):
                row, index = row._replace(packed=f"{row.packed} {rows[index].packed}"), index + 1
        yield row
