"""A list's rows as puzzles, and one page of them as `editor/grid.html` shows it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count, islice
from operator import itemgetter
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from puzzles.answers import tidy
from puzzles.board import characters_on_board
from puzzles.editing.cautions import caution_for
from puzzles.editing.edits import COLUMNS, PICTURE, Row, row_of, tab_of, was_value
from puzzles.importing import Entry, check_entry
from puzzles.languages import LANGUAGES, Language
from puzzles.limits import PASTE
from puzzles.pictures import emoji_hints
from puzzles.pictures.addresses import Shown

# A row is four fields, and Django accepts 1,000 in a form.
PAGE_ROWS, MOST_PAGE_ROWS = 100, 200
EMPTY_ROWS = 3
_cells = itemgetter(*COLUMNS)


class CheckedRow(NamedTuple):
    number: int
    row: Row
    entry: Entry  # as it would be stored
    fault: str = ""  # why it cannot be played

    @property
    def was(self) -> str:
        return was_value(self.row, COLUMNS)

    @property
    def picture(self) -> Shown | None:
        return Shown(self.row[PICTURE]) if self.row.get(PICTURE) else None

    @property
    def has_emoji_hint(self) -> bool:
        return emoji_hints.count(self.entry.hint) > 0


def rows_from(entries: Iterable[Entry], language: Language) -> list[Row]:
    """A fault that `check_rows` would not find again holds its row back until it is accepted."""
    rows, answers = [], set()
    for entry in entries:
        row = row_of(entry)
        held = entry.fault or ("" if entry.is_active else _("It is switched off."))
        answer = tidy(row["answer"], language)
        if held and answer not in answers and not check_entry(Entry(*_cells(row)), language).fault:
            row["held"] = held
        answers.add(answer)
        rows.append(row)
    return rows


def check_rows(
    rows: Iterable[Row], language: Language, most: int | None = None
) -> list[CheckedRow]:
    """Of rows with one answer only the first can be played, and of all rows only `most`."""
    checked: list[CheckedRow] = []
    numbers: dict[str, int] = {}
    page_language = get_language()
    for number, row in enumerate(rows, 1):
        entry = _checked(_cells(row), language.code, page_language)
        fault = row.get("held") or entry.fault
        if not fault and entry.answer in numbers:
            fault = _("Row %(number)d has the same answer.") % {"number": numbers[entry.answer]}
        elif not fault and len(numbers) == most:
            fault = _("A list may have at most %(most)d puzzles.") % {"most": most}
        elif not fault:
            numbers[entry.answer] = number
        checked.append(CheckedRow(number, row, entry, fault))
    return checked


# Every pause in typing checks the whole list again, while it holds the write lock.
@lru_cache(maxsize=2 * PASTE.rows)
def _checked(cells: tuple[str, str, str], language: str, page_language: str) -> Entry:
    """`page_language` is only a part of the key: a fault is translated."""
    return check_entry(Entry(*cells), LANGUAGES[language])


@dataclass(frozen=True)
class Grid:
    rows: Sequence[CheckedRow]
    language: Language
    data: Mapping[str, str]  # the query, or the form that was just posted
    can_arrange: bool = True  # whether rows can be added and reordered

    @property
    def first(self) -> int:
        """The number of the page's first row."""
        text = self.data.get("first", "")
        number = int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 1
        return max(1, min(number, len(self.rows)))

    @property
    def shown(self) -> Sequence[CheckedRow]:
        # The last page grows while rows are typed into it.
        size = MOST_PAGE_ROWS if self.data.get("last_page") else PAGE_ROWS
        return self.rows[self.first - 1 :][:size]

    @property
    def can_suggest_pictures(self) -> bool:
        return bool(self.rows) and emoji_hints.can_suggest(self.language)

    @property
    def is_last_page(self) -> bool:
        return self.first + len(self.shown) > len(self.rows)

    @property
    def pages(self) -> list[tuple[int, int]]:
        """The first and last row of this page's neighbours, and of the pages at each end."""
        firsts = range(1, len(self.rows) + 1, PAGE_ROWS)
        near = [n for n in firsts if abs(n - self.first) <= 4 * PAGE_ROWS or n in (1, firsts[-1])]
        return [(first, min(first + PAGE_ROWS - 1, len(self.rows))) for first in near]

    def url_of(self, line: CheckedRow) -> str:
        page = "" if line in self.shown else f"?first={line.number - (line.number - 1) % PAGE_ROWS}"
        return f"{page}#answer-{line.row['id']}"

    @cached_property
    def tab(self) -> str:
        return tab_of(self.data)

    def lines(self) -> Iterator[CheckedRow]:
        """The page's rows, then empty ones to type in, whose ids last as long as the page."""
        yield from self.shown
        if self.can_arrange and self.is_last_page:
            taken = {checked.row["id"] for checked in self.rows}
            free = (row_id for n in count() if (row_id := f"{self.tab}{n}") not in taken)
            for number, row_id in enumerate(islice(free, EMPTY_ROWS), len(self.rows) + 1):
                yield CheckedRow(number, {"id": row_id}, Entry(""))

    def rendered_rows(self) -> Iterator[SafeString]:
        expects_hint = 2 * sum(bool(line.entry.hint) for line in self.rows) > len(self.rows)
        options = expects_hint, self.can_arrange, self.language.code, get_language()
        for number, row, entry, fault in self.lines():
            yield _render_row(number, tuple(row.items()), entry, fault, *options)


# Every pause in typing renders the page again, and all but one of its rows are as they were.
@lru_cache(maxsize=2048)
def _render_row(
    number: int,
    cells: tuple[tuple[str, str], ...],
    entry: Entry,
    fault: str,
    expects_hint: bool,
    can_arrange: bool,
    language: str,
    page_language: str,  # only a part of the key
) -> SafeString:
    line = CheckedRow(number, dict(cells), entry, fault)
    caution = caution_for(entry._replace(answer=line.row.get("answer", "")), expects_hint)
    context = {"line": line, "caution": caution, "can_arrange": can_arrange, "language": language}
    board = "" if fault else _render_board(entry.answer)
    return render_to_string("editor/row.html", context | {"board": board})


# Removing a row gives those below it new numbers, but leaves their boards as they were.
@lru_cache(maxsize=2048)
def _render_board(answer: str) -> SafeString:
    return render_to_string("editor/board.html", {"board": characters_on_board(answer)})
