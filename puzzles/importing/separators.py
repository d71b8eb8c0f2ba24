"""Which marks may separate a list's columns, and a row's cells under each."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

from django.utils.translation import gettext as _

from puzzles.importing import keywords
from puzzles.importing.lines import Row, share, unquoted
from puzzles.importing.markup import without_markup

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
_IN_BRACKETS = re.compile(r"([^(\[]++)[(\[](.+)[)\]]\.?|\[([^\]]++)\](.+)|([^(]++)(\(.{1,12}?\).+)")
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
        marks += [BRACKETS] * bool(_IN_BRACKETS.fullmatch(row.text))
        marks += [" "] * keywords.is_clue(row.text.partition(" ")[2])
        if row.text.isupper() or keywords.is_name(row.text):  # Films have colons in their names.
            marks = [m for m in marks if m != ":" or has_colons]
        counts.update(
            list(
                dict.fromkeys(
                    marks + [m for m in OF_TABLES if m in row.raw.replace(row.bullet, "", 1)]
                )
            )
        )
    return [m for m, n in counts.most_common(6) if n >= len(rows) * (0.6 if m in WEAK else 0.3)]


def in_two(row: Row, separator: str | None) -> Row:
    """A word and its clue. A line that lacks the separator may have another of the usual ones."""
    text = row.text
    typed = _TYPED.search(text, 1)
    is_typed_first = typed and typed.start() < text.find("(")
    if separator == BRACKETS and not is_typed_first and (cells := _bracketed(text)):
        return row._replace(cells=cells)
    found = _pattern(separator).search(text, 1) if separator and separator != BRACKETS else None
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
    cells = _bracketed(text)
    if cells and separator and " " not in cells[1] and not text.isupper():
        return row._replace(cells=cells)
    is_clue = cells and text.endswith(")") and (cells[1].islower() or keywords.is_wordy(cells[1]))
    return row._replace(cells=cells if is_clue else (text,))


@lru_cache(maxsize=64)
def _pattern(separator: str) -> re.Pattern[str]:
    run = f"(?:{re.escape(separator[-1])})*+" if separator[-1] in "._\t…" else ""
    return re.compile(_FAMILIES.get(separator) or re.escape(separator) + run)


def _bracketed(text: str) -> tuple[str, ...]:
    found = _IN_BRACKETS.fullmatch(text) if len(text) < 1000 else None
    if found and found[5] and not keywords.is_word_class(found[6].partition(")")[0]):
        return ()
    if found and (found[5] or keywords.is_word_class((found[2] or "").partition(")")[0])):
        word, _bracket, rest = text.partition("(")
        kind, _bracket, clue = rest.partition(")")
        return word.strip(), clue.lstrip(" \t:=-–—") or kind
    return tuple(part.strip() for part in found.groups() if part) if found else ()


def in_cells(rows: Iterable[Row], separator: str) -> Iterator[Row]:
    """A table's rows. A quoted cell may go on over several lines."""
    rest = iter(rows)
    ahead = deque(islice(rest, _MOST_LINES_IN_A_CELL))
    while ahead:
        row, taken = ahead.popleft(), 0
        if row.cells:
            ahead.extend(islice(rest, 1))
            yield row._replace(cells=tuple(map(without_markup, row.cells)))
            continue
        line = row.raw.strip(" ")
        if row.bullet and line.lstrip().startswith(row.bullet):
            # A number's own separator stays, so that the columns stay under their header.
            line = (
                separator * row.bullet.count(separator) * (separator in OF_TABLES)
                + line.lstrip()[len(row.bullet) :]
            )
        cells = (
            line.split(separator) if separator not in _FAMILIES else _pattern(separator).split(line)
        )
        if '"' in line and separator in OF_TABLES and not row.unused:
            quoted, taken = _quoted(chain([line], (each.raw for each in ahead)), separator)
            if not quoted and any(c.strip()[:1] == '"' for c in cells) and line.count('"') % 2:
                row = row._replace(fault=_("It has a quote that is never closed."))
            cells = quoted or cells
        for _line in range(taken):
            row = row._replace(last=ahead.popleft().number)
        ahead.extend(islice(rest, taken + 1))
        yield row._replace(cells=tuple(without_markup(cell).rstrip() for cell in cells))


def _quoted(lines: Iterable[str], separator: str) -> tuple[list[str], int]:
    """The cells and how many more lines they took, or no cells if the quotes are not CSV's."""
    unpadded = re.compile(
        rf'(?<=") ++(?={re.escape(separator)}|$)|(?<={re.escape(separator)}) ++(?=")'
    )
    reader = csv.reader(
        (unpadded.sub("", line) + "\n" for line in lines), delimiter=separator, strict=True
    )
    try:
        cells = next(reader)
    except csv.Error:
        return [], 0
    swallows_rows = re.compile(rf"\n.*{re.escape(separator)}[^\s\d]")
    return ([], 0) if any(map(swallows_rows.search, cells)) else (cells, reader.line_num - 1)


def is_spaced(rows: Sequence[Row]) -> bool:
    """Whether a space follows the separator, as when a person types it."""
    return share(row.cells[1][:1] == " " for row in rows if row.cells[1:]) > 0.5
