"""What a user can tell the reader, where it should not guess."""

from dataclasses import dataclass

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Layout(TextChoices):
    TABLE = "table", _("a table with a puzzle in each row")
    CLUES = "clues", _("a word and then its clue on each line")
    LIST = "list", _("a plain list of answers")
    HEADINGS = "headings", _("answers under category headings")
    ALTERNATING = "alternating", _("each puzzle on two lines")
    COLUMNS = "columns", _("a column for each category")
    ROWS = "rows", _("a row for each category")
    CELLS = "cells", _("several answers on each line")


class Meaning(TextChoices):
    """What a column holds."""

    ANSWER = "answer", _("Answer")
    CATEGORY = "category", _("Category")
    HINT = "hint", _("Hint")
    SWITCH = "switch", _("Switched on")  # "no" for a puzzle that is switched off
    SKIP = "skip", _("Not used")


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
