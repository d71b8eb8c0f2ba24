"""Lines of CSV, TSV and the like to cells.

Not by the csv module: one stray quote there swallows the rest of a file, a clue that begins with
a quotation loses its quotes, and a separator is one character. Here a quote counts only if it
closes where a cell can end.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from puzzles.importing.grid import Grid, Row, share, spread
from puzzles.importing.header_rows import find_header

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
    is_tight = share(_TIGHT.search(row.packed) for row in split) > 0.5
    is_hard = is_tight if separator in ",;" else separator not in SEPARATORS[4:]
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
            fit = (
                max(fit, 0.65 + 0.25 * coverage) - 0.05 + 0.1 * (is_hard or rows[header].reach > 2)
            )
            width = max(width if is_hard else 0, rows[header].reach)
    return Grid(_join_broken_rows(rows, width), fit, glue=glue, width=width)


def _split_rows(lines: Sequence[Row], splitter: re.Pattern[str], glue: str) -> Iterator[Row]:
    index = 0
    while index < len(lines):
        row, taken = lines[index], 1
        if '"' in row.raw or "“" in row.raw:
            is_open = row.raw.count('"') % 2 and not row.is_comment
            some = lines[index : index + (_MOST_LINES_IN_A_ROW if is_open else 1)]
            cells, taken = _split_quoted("\n".join(each.raw for each in some), splitter)
            row = row.holding(*cells)._replace(raw="")
            opens = any(cell.lstrip().startswith('"') and cell.count('"') == 1 for cell in cells)
            if is_open and taken == 1 and opens and glue != "\t":
                row = row._replace(fault=_("It opens a quote and never closes it."))
        else:
            row = row._replace(packed=splitter.sub("\0", row.raw), raw="")
        if "'" in row.packed:  # Our exports put one before what looks like a formula.
            row = row._replace(packed=_FORMULA_GUARD.sub("", row.packed))
        # "#1 hits,BLUE MOON" and "# of legs,EIGHT" are rows. "# ours, not theirs" is a comment.
        is_row = (
            row.is_comment and row.is_split and row.first[0] == "#" and len(row.first.split()) <= 4
        )
        is_row = is_row and (glue != "," or bool(_TIGHT.search(row.packed))) and glue in "\t|;,"
        if is_row or (row.marked and row.is_split and not row.is_comment):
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


def _join_broken_rows(rows: list[Row], width: int) -> list[Row]:
    """Two short rows that together make one, in a table whose other rows are all whole."""
    short = [len(row.cells) < width for row in spread(rows)]
    is_wide = share(row.filled[2:] for row in spread(rows)) > 0.5
    is_whole = is_wide and sum(short) <= max(2, len(short) / 10)
    joined = rows[:2]
    for row in rows[2:]:
        above = joined[-1]
        top, bottom = above.packed.count("\0"), row.packed.count("\0")
        is_new = top and (above.first == row.first or top + 2 == width)  # lacks only its hint
        is_apart = row.after_gap or above.marked or above.is_comment
        if is_whole and bottom and top + bottom + 1 == width and not (is_new or is_apart):
            joined[-1] = above._replace(packed=f"{above.packed} {row.packed}")
        else:
            joined.append(row)
    return joined
