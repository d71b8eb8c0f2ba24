"""What the reader returns, and what it raises."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from puzzles.formats import grouped
from puzzles.importing.options import Meaning, Options
from puzzles.languages import Language
from puzzles.limits import ListLimit


class Entry(NamedTuple):
    """One puzzle of a list. An empty category stands for the bank's name."""

    answer: str
    category: str = ""
    hint: str = ""
    is_active: bool = True
    line: int = 0
    unit: str = "line"  # what `line` counts: "line", "row" or "item"
    fault: str = ""  # why the row cannot be played, if it cannot
    sheet: str = ""  # only where several sheets were read
    last: int = 0  # the last of its lines, if it has several
    source: str = ""  # the line as it stands, if it is a heading or is not used


class SourceLine(NamedTuple):
    """A line of the source, and what became of it."""

    sheet: str
    number: int
    text: str
    entries: Sequence[Entry] = ()  # puzzles, a heading, or reasons why it is neither
    goes_on: bool = False  # whether it is part of a puzzle that began above


class LeftOut(NamedTuple):
    unit: str
    line: int
    text: str
    reason: str
    sheet: str = ""

    @property
    def where(self) -> str:
        return place(self.unit, self.line, self.sheet)


class Note(str):
    """A sentence on how a list was read."""

    covered: str  # without the user's text that it quotes, which may be an answer


@dataclass(frozen=True)
class Sample:
    """The top of a table, to show beside a choice of what its columns mean."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    meanings: tuple[Meaning, ...]


class Sheet(NamedTuple):
    name: str
    is_read: bool


@dataclass(frozen=True)
class Alternative:
    """A likely way to read a list, and the options that select it."""

    label: str
    options: Options
    puzzles: tuple[Entry, ...]  # the first few
    count: int  # an estimate, for a long list


@dataclass(frozen=True)
class Reading:
    puzzles: list[Entry]
    language: Language
    notes: list[Note]
    left_out: list[LeftOut]
    duplicates: int
    sample: Sample | None  # None unless the list is a table
    # The puzzles and the rows left out, in the list's order and letter case, for an editor.
    rows: list[Entry]
    # Titles, remarks and repeats, each with the reason as its `fault`.
    unused: list[Entry]
    source: list[SourceLine]  # only the top of a long list
    alternatives: tuple[Alternative, ...]
    sheets: tuple[Sheet, ...]
    # If the answers leave the language in doubt: a reading in each that is likely, this one first.
    likely_languages: tuple[Alternative, ...]
    title: str
    # What one of our own exports says about its bank, and about the game played on it.
    name: str
    is_active: bool
    open_to_hosts: bool
    extra: dict[str, Any]


class Unreadable(ValueError):
    """The message names the cause, in words for whoever brought the list."""

    sheets: tuple[Sheet, ...] = ()
    source: Sequence[SourceLine] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        # It is pickled by a worker process, and a subclass's arguments are not its message.
        return ValueError.__new__, (type(self), *self.args), vars(self)


class Ambiguous(Unreadable):
    """A question: the list can be read in several ways, and only its owner knows which."""

    def __init__(
        self,
        doubt: str,
        alternatives: tuple[Alternative, ...],
        sample: Sample | None = None,
        subject: str = "layout",  # or "language", or "encoding"
    ) -> None:
        super().__init__(doubt)
        self.alternatives, self.sample, self.subject = alternatives, sample, subject


class TooManyRows(Unreadable):
    def __init__(self, limit: ListLimit) -> None:
        message = _("The list has more than {rows} rows. Split it into parts.")
        super().__init__(message.format(rows=grouped(limit.rows)))


def note(template: str, quoted: str = "", **values: object) -> Note:
    made = Note(template.format(quoted=excerpt(quoted), **values))
    made.covered = template.format(quoted="•••", **values)
    return made


def not_a_list(reason: object) -> Unreadable:
    advice = _("Save the list as CSV, text, xlsx or JSON, or copy and paste it.")
    return Unreadable(f"{reason} {advice}")


def place(unit: str, line: int, sheet: str = "") -> str:
    if sheet:
        return _('Sheet "{sheet}", row {number}').format(sheet=excerpt(sheet), number=line)
    places = {"line": _("Line {number}"), "row": _("Row {number}"), "item": _("Item {number}")}
    return places[unit].format(number=line)


def excerpt(text: str, length: int = 60) -> str:
    """A user's text, made short and safe to print on one line of a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:length])
    return shown + ("..." if len(text.strip()) > length else "")
