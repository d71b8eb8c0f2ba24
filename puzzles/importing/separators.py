"""Which marks may separate a list's columns, and a row's cells under each."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from django.utils.translation import gettext as _

from puzzles.importing import keywords
from puzzles.importing.lines import Row, joined, share, unquoted, without_markup

OF_TABLES = ("\t", ",", ";", "|")
BRACKETS = "()"
# Answers hold these too, so most rows must have one before it counts.
WEAK = (",", "/", ".", "?", " ", "&", BRACKETS)
_MOST_LINES_IN_A_CELL = 30

_DASH = r"(?<=\s)[-–—]++(?!>)|(?<!-)-++(?=\s|$)|(?<!\d)[–—]|[–—](?!\d)|--++(?!>)"
_COLON = r"(?<![\d:]):(?![:/])|:(?=\s)"
_FAMILIES = {"-": _DASH, ":": _COLON, ".": r"\.\s", "?": r"(?<=\?)\s"}
_TYPED = re.compile(rf"\t|[-=]*+[>→⇒](?=\s)|=|{_DASH}|{_COLON}")
# Not the hyphens of x-ray, self-control or mother-in-law.
_TIGHT_HYPHEN = re.compile(r"(?<=\w{3})(?<!self)(?<!well)(?<!non)-(?!\w{1,3}-)", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"([^(\[]++)[(\[](.+)[)\]]\.?|\[([^\]]++)\](.+)")
_MARK = re.compile(
    r"\t|[-=]{0,3}>|\.{2,}+|_{2,}+| {2,}+(?=\w)| means |\.(?= )|\?(?= )|_|::|[:,;]"
    r"|[^\w\s'’‘\"“”„«»()\[\]{}.,;:!?¿¡&\u0300-\u036f–—-]++"
)


def likely(rows: Sequence[Row]) -> list[str]:
    """The marks that many rows share, the commonest first."""
    counts: Counter[str] = Counter()
    has_colons = share(":" in row.text for row in rows) >= 0.6
    is_tight = share(_TIGHT_HYPHEN.search(row.text) for row in rows) >= 0.6
    for row in rows:
        marks = ["  " if not m.strip(" ") else m for m in _MARK.findall(row.text[:300])]
        marks = [m[0] * 2 if m[0] in "._" and m[1:] else m for m in marks]
        marks += ["-"] * bool(_pattern("-").search(row.text) or (is_tight and "-" in row.text))
        marks += [BRACKETS] * bool(_bracketed(row.text))
        marks += [" "] * keywords.is_clue(row.text.partition(" ")[2])
        if row.text.isupper() or keywords.is_name(row.text):  # Films have colons in their names.
            marks = [m for m in marks if m != ":" or has_colons]
        marks += [m for m in OF_TABLES if m in row.raw.replace(row.bullet, "", 1)]
        counts.update(dict.fromkeys(marks, 1))
    return [m for m, n in counts.most_common(6) if n >= len(rows) * (0.6 if m in WEAK else 0.3)]


def in_two(row: Row, separator: str | None) -> Row:
    """A word and its clue. A line that lacks the separator may have another of the usual ones."""
    text = row.text
    typed = _TYPED.search(text, 1)
    is_typed_first = typed and typed.start() < text.find("(")
    if separator == BRACKETS and not is_typed_first and (cells := _bracketed(text)):
        return row._replace(cells=cells)
    found = _pattern(separator).search(text, 1) if separator and separator != BRACKETS else None
    # A mark that stands in the midst of a clue is not what parts it from its word.
    if typed and (not found or keywords.is_wordy(text[typed.end() : found.start()])):
        is_one_name = text.isupper() or keywords.is_name(text)
        found = typed if separator or typed[0] in "\t=" or not is_one_name else None
    is_unsure = False
    if separator == "-" and (tight := _TIGHT_HYPHEN.search(text[: found.start() if found else 40])):
        after = text[tight.end() : found.start() if found else None].strip()
        if keywords.is_clue(after) or not found:
            found, is_unsure = tight, not keywords.is_clue(after) and after.count(" ") < 2
        else:
            is_unsure = " " in after and ("-" in text[: tight.start()] or found[0] == ":")
    if found and "(" not in text[: found.start()].rpartition(")")[2]:
        cells = text[: found.start()].strip(), text[found.end() :].strip()
        if separator in OF_TABLES:
            cells = tuple(map(unquoted, cells))
        return row._replace(cells=cells, is_unsure=is_unsure)
    if cells := _bracketed(text):
        is_word = separator and " " not in cells[1] and not text.isupper()
        is_clue = text.endswith(")") and (cells[1].islower() or keywords.is_wordy(cells[1]))
        cells = cells if is_word or is_clue else ()
    return row._replace(cells=cells or (text,))


@lru_cache(maxsize=64)
def _pattern(separator: str) -> re.Pattern[str]:
    run = f"(?:{re.escape(separator[-1])})*+" if separator[-1] in "._\t…" else ""
    return re.compile(_FAMILIES.get(separator) or re.escape(separator) + run)


def _bracketed(text: str) -> tuple[str, ...]:
    """The two cells of "fig (a fruit)", "[Food] fig" or "fig (noun) a fruit"."""
    word, _bracket, rest = text.partition("(")
    kind, is_closed, clue = rest.partition(")")
    if word and is_closed and keywords.is_word_class(kind):
        return word.strip(), clue.lstrip(" \t:=-–—") or kind
    found = _IN_BRACKETS.fullmatch(text) if len(text) < 1000 else None
    return tuple(part.strip() for part in found.groups() if part) if found else ()


def in_cells(rows: Iterable[Row], separator: str) -> Iterator[Row]:
    """A table's rows. A quoted cell may go on over several lines."""
    rest, ahead = iter(rows), deque[Row]()
    while True:
        ahead.extend(islice(rest, _MOST_LINES_IN_A_CELL + 1 - len(ahead)))
        if not ahead:
            return
        row = ahead.popleft()
        if row.cells:
            yield row._replace(cells=tuple(map(without_markup, row.cells)))
            continue
        line = row.raw.strip(" ")
        if row.bullet and line.lstrip().startswith(row.bullet):
            # A number's own separator stays, so that the columns stay under their header.
            kept = separator * row.bullet.count(separator) if separator in OF_TABLES else ""
            line = kept + line.lstrip().removeprefix(row.bullet)
        cells = _pattern(separator).split(line) if separator in _FAMILIES else line.split(separator)
        if '"' in line and separator in OF_TABLES and not row.unused:
            quoted, taken = _quoted(chain([line], (each.raw for each in ahead)), separator)
            if not quoted and any(c.strip()[:1] == '"' for c in cells) and line.count('"') % 2:
                row = row._replace(fault=_("It has a quote that is never closed."))
            cells = quoted or cells
            for _line in range(taken):
                row = row._replace(last=ahead.popleft().number)
        yield row._replace(cells=tuple(without_markup(cell).rstrip() for cell in cells))


def _quoted(lines: Iterable[str], separator: str) -> tuple[list[str], int]:
    """The cells and how many more lines they took, or no cells if the quotes are not CSV's."""
    mark = re.escape(separator)
    unpadded = (re.sub(rf'(?<=") ++(?={mark}|$)|(?<={mark}) ++(?=")', "", line) for line in lines)
    reader = csv.reader((f"{line}\n" for line in unpadded), delimiter=separator, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return [], 0
    swallows_rows = re.compile(rf"\n.*{mark}[^\s\d]")
    return ([], 0) if any(map(swallows_rows.search, cells)) else (cells, reader.line_num - 1)


def mended(rows: Iterable[Row], separator: str, width: int, sample: Sequence[Row]) -> Iterator[Row]:
    """Join what a comma in a cell, or a line break in a program's export, has split."""
    is_spaced = share(row.cells[1][:1] == " " for row in sample if row.cells[1:]) > 0.5
    is_export = share(any(map(keywords.is_data, row.cells[1:])) for row in sample) > 0.4

    def unbroken(start: Row, end: Row) -> Row | None:
        cells = (*start.cells[:-1], f"{start.cells[-1]} {end.cells[0]}", *end.cells[1:])
        is_whole = len(start.cells) < len(cells) == width
        return start._replace(cells=cells, last=end.number) if is_whole else None

    for row in joined(rows, unbroken) if is_export and width > 2 else rows:
        cells = list(row.cells)
        for index in range(len(cells) - 1, 0, -1) if len(cells) > width else ():
            before, cell = cells[index - 1 : index + 1]
            is_typed = cell[:1] == " " and (index >= width or not is_spaced)
            is_number = before[-1:].isdigit() and cell[:3].isdigit() and index >= width
            if len(cells) > width and (is_typed or is_number):
                cells[index - 1 : index + 1] = [before + separator + cell]
        yield row._replace(cells=tuple(cells)) if len(row.cells) > width else row
