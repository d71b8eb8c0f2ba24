"""What the reader returns."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from django.utils.translation import gettext as _

from puzzles.importing.options import Meaning, Options
from puzzles.languages import Language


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
    """A sentence on how a list was read. `quoted` is the user's text in it, perhaps an answer."""

    template: str
    quoted: str
    values: dict[str, object]

    def __new__(cls, template: str, quoted: str = "", **values: object) -> Self:
        note = super().__new__(cls, template.format(quoted=excerpt(quoted), **values))
        note.template, note.quoted, note.values = template, excerpt(quoted), values
        return note

    def __getnewargs_ex__(self) -> tuple[tuple[str, str], dict[str, object]]:
        return (self.template, self.quoted), self.values

    @property
    def covered(self) -> str:
        return self.template.format(quoted="•••", **self.values)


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
    empty_rows: int
    sample: Sample | None  # None unless the list is a table
    # The puzzles and the rows left out, in the list's order and letter case, for an editor.
    rows: list[Entry] = field(default_factory=list)
    alternatives: tuple[Alternative, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    # If the answers leave the language in doubt: a reading in each that is likely, this one first.
    likely_languages: tuple[Alternative, ...] = ()
    title: str = ""
    # What one of our own exports says about its bank, and about the game played on it.
    name: str = ""
    is_active: bool = True
    open_to_hosts: bool = True
    extra: dict[str, Any] = field(default_factory=dict)


def place(unit: str, line: int, sheet: str = "") -> str:
    if sheet:
        return _('Sheet "{sheet}", row {number}').format(sheet=excerpt(sheet), number=line)
    places = {"line": _("Line {number}"), "row": _("Row {number}"), "item": _("Item {number}")}
    return places.get(unit, "").format(number=line) or f"{unit[:1].upper()}{unit[1:]} {line}"


def excerpt(text: str, length: int = 60) -> str:
    """A user's text, made short and safe to print on one line of a terminal."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:length])
    return shown + ("..." if len(text.strip()) > length else "")
