"""A plan is one way to read a list. It is made from the top, and then reads every row alike."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice

from django.utils.translation import gettext as _

from puzzles.importing import keywords, layouts, separators
from puzzles.importing.headers import Top
from puzzles.importing.lines import Row, share
from puzzles.importing.options import Layout, Meaning
from puzzles.importing.results import Entry

_CLOZE = re.compile(r"\{\{c\d++::([^{}]*?)(?:::[^{}]*+)?\}\}")
_PRONUNCIATION = re.compile(r"(?<=\S) ++(?:\[[^\[\]]++\]|/[^/ ][^/]*+/)")
_LAST_BRACKETS = re.compile(r"(?: \([^()]++\))++$")


@dataclass(frozen=True)
class Plan:
    layout: Layout
    separator: str | None = None
    cost: float = 0  # how much rarer than a plain list this kind of list is
    cue: layouts.Cue | None = None
    is_table: bool = False  # whether a row is split at every separator, or only at the first
    top: Top = field(default_factory=Top)
    sample: Sequence[Row] = ()  # the first rows below the top, split
    header: tuple[str, ...] = ()
    columns: tuple[Meaning, ...] = (Meaning.ANSWER,)
    fills_down: bool = False  # whether a category holds for the rows below, as a merged cell's does

    @property
    def width(self) -> int:
        counts = Counter(len(row.cells) for row in self.sample)
        usual = [width for width, count in counts.items() if count >= max(2, counts.total() / 5)]
        return len(self.header) or max(usual or counts, default=1)

    def name_of(self, meaning: Meaning) -> str:
        named = zip(self.header, self.columns, strict=False)
        return ", ".join(name for name, each in named if name and each is meaning)

    def split(self, rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
        """Rows that are no puzzles are put in `others`."""
        is_whole = self.layout in (Layout.LIST, Layout.ALTERNATING, Layout.CELLS) or (
            self.layout is Layout.HEADINGS and not self.separator
        )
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
        rows, cue = iter(rows), self.cue
        above = list(islice(rows, self.top.height))
        if (
            self.header
            and above[1:]
            and above[-2].marked
            and any(row.marked for row in self.sample)
        ):
            rows = chain([above.pop(-2)], rows)  # Each of several tables has a heading.
        for row in above:
            is_header = self.top.has_header and row is above[-1]
            reason = _("It names the columns.") if is_header else _("It looks like a title.")
            others.append(row._replace(unused=reason))
        if cue and self.layout is Layout.HEADINGS:
            rows = layouts.under_headings(
                rows, lambda row: row.marked or (row.is_bare and cue.starts_group(row)), others
            )
        elif self.layout is Layout.ROWS:
            rows = layouts.under_headings(
                rows, lambda row: row.is_bare and not layouts.items_of(row.text)[1:], others
            )
        elif not (cue and cue.name == "marks"):
            rows = layouts.under_headings(rows, lambda row: row.marked, others)
        match self.layout:
            case Layout.ALTERNATING:
                return layouts.in_groups(rows, cue, others)
            case Layout.COLUMNS:
                return layouts.in_columns(rows, others)
            case Layout.ROWS:
                return layouts.in_rows(rows)
            case Layout.CELLS:
                at_spaces = not any(
                    layouts.items_of(row.text)[1:] or row.cells[1:] for row in self.sample
                )
                return layouts.in_items(rows, at_spaces)
        if self.is_table:
            rows = self._mended(rows, others)
        return layouts.one_in_each(rows, self.sample, others)

    def _mended(self, rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
        """Join what a comma in a cell, or a line break in a program's export, has split."""
        width, is_spaced = self.width, separators.is_spaced(self.sample)
        is_export = share(any(map(keywords.is_data, row.cells[1:])) for row in self.sample) > 0.4
        may_break = is_export and width > 2 and self.separator in (",", ";")
        held = None
        for row in rows:
            if held and len(held.cells) + len(row.cells) - 1 == width:
                joined = (*held.cells[:-1], f"{held.cells[-1]} {row.cells[0]}", *row.cells[1:])
                row = held._replace(cells=joined, last=row.number)
            elif held:
                yield held
            held, cells = None, list(row.cells)
            if self.header and tuple(map(str.strip, cells)) == self.header:
                others.append(row._replace(unused=_("It names the columns.")))
                continue
            for index in range(len(cells) - 1, 0, -1) if self.separator in (",", ";") else ():
                is_typed = cells[index][:1] == " " and (index >= width or not is_spaced)
                is_number = cells[index - 1][-1:].isdigit() and cells[index][:3].isdigit()
                if len(cells) > width and (is_typed or (is_number and index >= width)):
                    cells[index - 1 : index + 1] = [
                        f"{cells[index - 1]}{self.separator}{cells[index]}"
                    ]
            if extra := " ".join(filter(None, cells[width:])):
                reason = _("It stands beyond the last column.")
                others.append(Row(row.number, extra, extra, unused=reason))
            row = row._replace(cells=tuple(cells[:width])) if len(row.cells) > width else row
            if may_break and len(cells) < width:
                held = row
            else:
                yield row
        yield from [held] if held else []

    def entries(self, rows: Iterable[Row]) -> Iterator[Entry]:
        """Arranged rows to entries, by what each column holds."""
        answers, categories, hints, switches = (
            [index for index, each in enumerate(self.columns) if each is meaning]
            for meaning in (Meaning.ANSWER, Meaning.CATEGORY, Meaning.HINT, Meaning.SWITCH)
        )
        choices, category = keywords.choice_columns(self.header), ""
        is_board = any(keywords.names_a_board_row(name) for name in self.header)
        for row in rows:
            cells = [*map(str.strip, row.cells), *[""] * (len(self.columns) + len(self.header))]
            own = cells[categories[0]].rpartition("::")[2] if categories else ""  # Anki's subdecks
            category = own or (category if self.fills_down else "")
            is_on = not (switches and cells[switches[0]].lower() in ("no", "false"))
            clues = [cells[index] for index in hints]
            if len(hints) != len(answers):
                clues = [next(filter(None, clues), "")] * len(answers)
            words = [cells[index] for index in answers]
            words = [" ".join(words).strip()] if is_board else words
            pairs = list(zip(words, clues, strict=False))
            for word, clue in [pair for pair in pairs if pair[0]] or pairs[:1]:
                picked = _picked(word, [cells[index] for index in choices])
                for answer, hint in _cards(picked, clue):
                    if not (
                        answer
                        or hint
                        or category
                        or all(map(keywords.is_data, filter(None, cells)))
                    ):
                        hint = " ".join(cells)  # It is reported as having no answer.
                    yield Entry(
                        answer,
                        category or row.heading,
                        hint,
                        is_on,
                        row.number,
                        fault=row.fault,
                        last=row.last,
                    )


def _picked(answer: str, choices: list[str]) -> str:
    """A quiz sheet gives its right answer as a number or a letter, or as several."""
    found = re.fullmatch(r"([1-6a-f])(?:[,; .]++\w)*+", answer.lower()) if choices else None
    index = "123456abcdef".index(found[1]) % 6 if found else len(choices)
    return choices[index] if index < len(choices) else answer


def _cards(front: str, back: str) -> list[tuple[str, str]]:
    """The answers and hints in a flashcard's two sides."""
    if "{{" in front and (gaps := _CLOZE.findall(front)):
        parts = _CLOZE.split(front)
        return [
            (gap, "".join("___" if part == gap else part for part in parts)) for gap in gaps[:20]
        ]
    if "\n" in back and back.partition("\n")[0].strip() == front:
        back = back.partition("\n")[2]
    if front.endswith((")", "]", "/")) and len(front) < 200:
        front = _PRONUNCIATION.sub("", front) if not front.isupper() else front
        found = _LAST_BRACKETS.search(front) if back else None
        if found and not (front.isupper() or keywords.is_name(found[0].strip(" ()"))):
            front = front[: found.start()]
    return [(front, back)]
