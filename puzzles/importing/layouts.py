"""A plan is one way to read a list. Its layout turns the rows into rows of one puzzle each."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.importing import keywords, separators
from puzzles.importing.headers import Top
from puzzles.importing.lines import Row, joined
from puzzles.importing.options import Layout, Meaning

_BETWEEN_ITEMS = re.compile(r"[,;\t|]| {2,}+")


class Cue(NamedTuple):
    """How the first line of each group of lines is told from the others."""

    name: str
    starts_group: Callable[[Row], object]


@dataclass(frozen=True)
class Plan:
    """It is made from the top of a list, and then reads every row alike."""

    layout: Layout
    separator: str | None = None
    cost: float = 0  # how much rarer than a plain list this kind of list is
    cue: Cue | None = None
    is_table: bool = False  # whether a row is split at every separator, or only at the first
    top: Top = field(default_factory=Top)
    first_rows: Sequence[Row] = ()  # below the top, and split
    header: tuple[str, ...] = ()
    columns: tuple[Meaning, ...] = (Meaning.ANSWER,)
    fills_down: bool = False

    @property
    def label(self) -> str:
        columns = ", ".join(str(each.label) for each in self.columns[:8])
        return f"{self.layout.label} ({columns})" if self.columns[1:] else str(self.layout.label)

    def name_of(self, meaning: Meaning) -> str:
        named = zip(self.header, self.columns, strict=False)
        return ", ".join(name for name, each in named if name and each is meaning)

    def split(self, rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
        """Rows that are no puzzles are put in `others`, here and below."""
        is_whole = self.layout in (Layout.LIST, Layout.ALTERNATING, Layout.CELLS)
        is_whole |= self.layout is Layout.HEADINGS and not self.separator
        for row in separators.in_cells(rows, self.separator or "\t") if self.is_table else rows:
            if row.unused:
                others.append(row)
            elif self.is_table:
                yield row
            elif is_whole or row.marked:
                yield row._replace(cells=(row.text,))
            else:
                yield separators.in_two(row, self.separator)

    def arrange(self, rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
        """Split rows to rows of one puzzle each."""
        rows = self._under_headings(self._below_top(iter(rows), others), others)
        match self.layout:
            case Layout.ALTERNATING:
                return _in_groups(rows, self.cue, others)
            case Layout.COLUMNS:
                return _in_columns(rows, others)
            case Layout.ROWS:
                return _in_rows(rows)
            case Layout.CELLS:
                return _in_items(rows, self.first_rows)
        rows = self._within_columns(rows, others) if self.is_table else rows
        return _one_in_each(rows, self.first_rows, others)

    def _below_top(self, rows: Iterator[Row], others: list[Row]) -> Iterator[Row]:
        above = list(islice(rows, self.top.height))
        has_headings = any(row.marked for row in self.first_rows)
        if self.header and has_headings and above[1:] and above[-2].marked:
            rows = chain([above.pop(-2)], rows)  # Each of several tables has a heading.
        for row in above:
            is_header = self.top.has_header and row is above[-1]
            reason = _("It names the columns.") if is_header else _("It looks like a title.")
            others.append(row._replace(unused=reason))
        return rows

    def _is_heading(self, row: Row) -> object:
        if self.layout is Layout.ROWS:
            return row.is_bare and not items_of(row.text)[1:]
        if self.cue and self.layout is Layout.HEADINGS:
            return row.marked or (row.is_bare and self.cue.starts_group(row))
        return row.marked and not (self.cue and self.cue.name == "marks")

    def _under_headings(self, rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
        name, place = "", 0
        for row in rows:
            # Among words with colons, "lava:" is one that has no clue yet.
            is_word = row.text.endswith(":") and row.text[0].islower() and not row.after_gap
            if self._is_heading(row) and (name or not is_word):
                name, place = row.marked or row.text, len(others)
                others.append(row._replace(unused=_("It is a heading with no puzzle under it.")))
                continue
            if name and others[place].unused:
                others[place] = others[place]._replace(heading=name, unused="")
            yield row._replace(heading=name) if name else row

    def _within_columns(self, rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
        counts = Counter(len(row.cells) for row in self.first_rows)
        usual = [width for width, count in counts.items() if count >= max(2, counts.total() / 5)]
        width = len(self.header) or max(usual or counts, default=1)
        if self.separator in (",", ";"):
            rows = separators.mended(rows, self.separator, width, self.first_rows)
        for row in rows:
            if self.header and tuple(map(str.strip, row.cells)) == self.header:
                others.append(row._replace(unused=_("It names the columns.")))
            elif "" in row.cells and _is_total([cell for cell in row.cells if cell]):
                others.append(row._replace(unused=_("It reads like a remark, not like a puzzle.")))
            elif row.cells[width:]:
                if extra := " ".join(filter(None, row.cells[width:])):
                    reason = _("It stands beyond the last column.")
                    others.append(Row(row.number, extra, extra, unused=reason))
                yield row._replace(cells=row.cells[:width])
            else:
                yield row


def _is_total(cells: list[str]) -> bool:
    """Whether they are a spreadsheet's row of sums."""
    has_label = len(cells) > 1 and keywords.is_one_of("totals", cells[0])
    return has_label and all(map(keywords.is_data, cells[1:]))


def _one_in_each(rows: Iterable[Row], sample: Sequence[Row], others: list[Row]) -> Iterator[Row]:
    """A puzzle on each line, but for a clue that goes on beneath, and remarks."""
    split = [row for row in sample if not row.is_bare]
    has_clues = len(split) >= 0.4 * len(sample) and bool(split)
    levels = Counter(row.level for row in (split if has_clues else sample) if not row.marked)
    level = min(levels, key=lambda each: (levels[each] < levels.total() / 3, each), default=(0, 0))

    def with_rest(above: Row, row: Row) -> Row | None:
        goes_on = not above.is_bare and _goes_on(row, above, level)
        return _with_more(above, row, others) if goes_on else None

    for row in joined(rows, with_rest) if has_clues else rows:
        is_odd = row.is_bare and (has_clues or (level[1] and not row.bullet))
        if is_odd and not (row.bullet and row.level == level) and _is_remark(row, level):
            others.append(row._replace(unused=_("It reads like a remark, not like a puzzle.")))
        else:
            yield row


def _is_remark(row: Row, level: tuple[int, int]) -> bool:
    is_prose = row.text.endswith(("!", ".")) or row.text.count(" ") > 5
    return keywords.is_sentence(row.text) or (is_prose and level[1] > 0)


def _goes_on(row: Row, above: Row, level: tuple[int, int]) -> bool:
    if row.level > level:
        is_subitem = row.level[0] > level[0] and row.level[1] != level[1]
        return bool(row.cells[0]) and (row.is_bare or is_subitem)
    if row.bullet or not row.is_bare:
        return False
    is_cut = len(above.raw) >= 60 and above.text[-1:] not in ".!?" and not row.after_gap
    is_end = " " in row.text or row.text.endswith(".") or row.level != level
    is_example = row.text.count(" ") > 2 and _uses_word(row, above)
    return is_example or (is_cut and is_end and row.text[:1].islower())


def _uses_word(row: Row, above: Row) -> bool:
    word = above.cells[0].partition(" (")[0].strip().casefold()
    return len(word) > 1 and f" {word[: max(4, len(word) - 2)]}" in f" {row.text.casefold()}"


def _with_more(row: Row, more: Row, others: list[Row], joint: str = " ") -> Row:
    """A line beneath that uses the word is an example, and would give the word away."""
    if row.cells[1:] and _uses_word(more, row):
        others.append(more._replace(unused=_("It is an example or a remark.")))
        return row
    if len(row.cells) < 2 or not joint:
        return row._replace(cells=(*row.cells, more.text), last=more.number)
    clue = row.cells[-1] + ("; " if more.bullet else joint) + more.text
    return row._replace(cells=(*row.cells[:-1], clue[:2000]), last=more.number)


def _in_groups(rows: Iterable[Row], cue: Cue | None, others: list[Row]) -> Iterator[Row]:
    """A puzzle on several lines. With no cue, it is on two."""

    def with_line(group: Row, row: Row) -> Row | None:
        if cue.starts_group(row) if cue else group.last:
            return None
        is_block = cue and cue.name == "gaps" and len(group.cells) < 4
        return _with_more(group, row, others, "" if is_block else " ")

    return joined((row._replace(cells=(row.marked or row.text,)) for row in rows), with_line)


def _in_columns(rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
    """A column for each category, with its name on top."""
    names, *body = [*rows] or [Row(0, "", "")]
    if sum(not keywords.is_data(name) for name in names.cells if name.strip()) < 2:
        return
    others.append(names._replace(heading=names.text))
    for index in range(max((len(row.cells) for row in body), default=0)):
        for row in body:
            if cell := row.cell(index):
                yield row._replace(cells=(cell,), heading=names.cell(index))


def _in_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """A line for each category, whose name comes first or on the line above."""
    for row in rows:
        heading, items = row.heading, items_of(row.cells[-1])
        if len(row.cells) > 1:
            heading, items = row.cells[0], [i for cell in row.cells[1:] for i in items_of(cell)]
        elif items[1:] and not heading:
            heading, *items = items
        yield from (row._replace(cells=(item,), heading=heading) for item in items or [""])


def _in_items(rows: Iterable[Row], sample: Sequence[Row]) -> Iterator[Row]:
    """Every cell is an answer, or every word if no line has several cells."""
    has_cells = any(items_of(row.text)[1:] or row.cells[1:] for row in sample)
    for row in rows:
        cells = row.cells if row.cells[1:] else items_of(row.text)
        items = cells if has_cells else row.text.split()
        yield from (row._replace(cells=(item,)) for item in items if item.strip())


def items_of(text: str) -> list[str]:
    return [item.strip() for item in _BETWEEN_ITEMS.split(text.removesuffix(".")) if item.strip()]
