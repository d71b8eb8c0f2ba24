"""What a user can tell the reader, where it should not guess."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext_lazy as _


class Layout(StrEnum):
    TABLE = "table"
    CLUES = "clues"
    LIST = "list"
    HEADINGS = "headings"
    ALTERNATING = "alternating"
    COLUMNS = "columns"
    ROWS = "rows"
    CELLS = "cells"

    @property
    def label(self) -> str:
        return str(_LAYOUT_LABELS[self])


_LAYOUT_LABELS = {
    Layout.TABLE: _("a table with a puzzle in each row"),
    Layout.CLUES: _("a word and then its clue on each line"),
    Layout.LIST: _("a plain list of answers"),
    Layout.HEADINGS: _("answers under category headings"),
    Layout.ALTERNATING: _("each puzzle on two lines"),
    Layout.COLUMNS: _("a column for each category"),
    Layout.ROWS: _("a row for each category"),
    Layout.CELLS: _("several answers on each line"),
}


class Meaning(StrEnum):
    """What a column holds."""

    CATEGORY = "category"
    ANSWER = "answer"
    HINT = "hint"
    SWITCH = "switch"  # "no" for a puzzle that is switched off
    SKIP = "skip"


MEANINGS = {
    Meaning.ANSWER: _("Answer"),
    Meaning.CATEGORY: _("Category"),
    Meaning.HINT: _("Hint"),
    Meaning.SWITCH: _("Switched on"),
    Meaning.SKIP: _("Not used"),
}
ENCODINGS = {
    "utf-8": _("UTF-8"),
    "utf-16": _("UTF-16"),
    "cp1252": _("Western, Windows"),
    "cp1250": _("Central European, Windows"),
    "cp1251": _("Cyrillic, Windows"),
    "cp1253": _("Greek, Windows"),
    "cp1254": _("Turkish, Windows"),
    "mac-roman": _("Western, old Mac"),
    "cp850": _("Western, DOS"),
    "iso-8859-2": _("Central European, ISO"),
    "koi8-r": _("Cyrillic, KOI8-R"),
}


@dataclass(frozen=True)
class Options:
    """Whatever is left unset is worked out from the list."""

    language: str | None = None
    encoding: str | None = None
    layout: Layout | None = None
    columns: tuple[Meaning, ...] = ()
    has_header: bool | None = None
    separator: str | None = None  # any text; "tab" stands for a tab
    sheets: tuple[str, ...] = ()

    @property
    def is_open(self) -> bool:
        """Whether the list's shape is left to the reader."""
        return not (self.layout or self.columns)
