"""JSON values to rows: finds the puzzles, however deep they are kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from django.utils.translation import gettext as _

from puzzles.importing.errors import TooManyRows, Unreadable
from puzzles.importing.grid import Row
from puzzles.importing.json_syntax import MAX_DEPTH, too_deep
from puzzles.importing.keywords import header_meaning, is_usual_category, names_answers
from puzzles.importing.options import Meaning
from puzzles.importing.results import Entry, Note
from puzzles.limits import MAX_COLUMNS, ListLimit

_ABOUT_THE_FILE = re.compile(r"[_$].*|meta(data)?|info|settings|(source|tag|author|credit)s?", re.I)
_NO_CATEGORY = re.compile(
    r"\d*|data|phrases|results?|rows|records|entries|items|values|categories|.*(bank|list)", re.I
)


@dataclass
class JsonRows:
    """Puzzles come as objects, as arrays of cells, or as bare strings. `visit` collects them."""

    limit: ListLimit
    count: int = 0
    notes: list[Note] = field(default_factory=list)
    keys: dict[str, None] = field(default_factory=dict)
    objects: list[Row] = field(default_factory=list)
    arrays: list[Row] = field(default_factory=list)
    strings: list[Row] = field(default_factory=list)

    @property
    def table(self) -> list[Row]:
        """The objects under a header of their keys, or else the arrays."""
        return [Row(0, "").holding(*self.keys), *self.objects] if self.objects else self.arrays

    def other_entries(self) -> Iterator[Entry]:
        headings = {row.heading for row in self.objects or self.arrays}
        for row in self.strings + (self.arrays if self.objects else []):
            # A string beside the objects is one more puzzle. Elsewhere it could be anything.
            is_placed = not headings or row.heading in headings or is_usual_category(row.heading)
            fault = (
                "" if row.reach == 1 and is_placed else _("It is not shaped like the other items.")
            )
            yield Entry(" ".join(row.cells), row.heading, line=row.line, unit="item", fault=fault)

    def visit(self, value: Any, heading: str = "", depth: int = 0) -> None:
        if depth > MAX_DEPTH:
            raise too_deep()
        if isinstance(value, dict):
            self._visit_object(value, heading, depth)
        elif isinstance(value, list):
            for item in value:
                if isinstance(item, list) and len(value) > 1 and _is_flat(item):
                    self._add(self.arrays, list(map(_text, item)), heading)
                elif isinstance(item, dict) and len(item) > 1 and _is_flat(item.values()):
                    self._add_object(item, heading)
                else:
                    self.visit(item, heading, depth + 1)
        else:
            self._add(self.strings, [_text(value)], heading)

    def _visit_object(self, value: dict[str, Any], heading: str, depth: int) -> None:
        answers = [item for key, item in value.items() if names_answers(key)]
        is_flat = _is_flat(value.values())
        if (answers and _is_flat(answers)) or (
            is_flat and depth and any(map(header_meaning, value))
        ):
            self._add_object(value, heading)
        elif is_flat:
            for key, item in value.items():
                self._add(self.arrays, [key, _text(item)], heading)
        elif answers and _is_by_column(value):
            for cells in zip_longest(*value.values()):
                self._add_object(dict(zip(value, cells, strict=True)), heading)
        else:
            self._visit_branches(value, _own_category(value, depth) or heading, depth)

    def _visit_branches(self, value: dict[str, Any], heading: str, depth: int) -> None:
        for key, item in value.items():
            if _is_flat([item]):
                continue
            if _ABOUT_THE_FILE.fullmatch(key):
                self.notes.append(Note(_('Skipped "{quoted}", which is about the file.'), key))
            else:
                says_nothing = names_answers(key) or _NO_CATEGORY.fullmatch(key)
                self.visit(item, heading if says_nothing else key, depth + 1)

    def _add_object(self, value: dict[str, Any], heading: str) -> None:
        self.keys.update(dict.fromkeys(value))
        if len(self.keys) > MAX_COLUMNS:
            message = _("The JSON's objects have more than {most} different keys.")
            raise Unreadable(message.format(most=MAX_COLUMNS))
        self._add(self.objects, [_text(value.get(key)) for key in self.keys], heading)

    def _add(self, rows: list[Row], cells: list[str], heading: str) -> None:
        self.count += 1
        if self.count > self.limit.rows + 1:
            raise TooManyRows(self.limit)
        rows.append(Row(self.count, "", heading=heading).holding(*cells))


def _is_flat(values: Any) -> bool:
    return not any(isinstance(value, dict | list) for value in values)


def _is_by_column(value: dict[str, Any]) -> bool:
    """Whether this is {"category": [...], "answer": [...]}."""
    return len(value) > 1 and all(
        header_meaning(key) and isinstance(item, list) and _is_flat(item)
        for key, item in value.items()
    )


def _own_category(value: dict[str, Any], depth: int) -> str:
    """The name in {"category": "Food", "puzzles": [...]}. At the top, "name" is the list's."""
    for key, item in value.items():
        is_name = depth > 0 and key.lower() in ("name", "title")
        if isinstance(item, str) and (is_name or header_meaning(key) is Meaning.CATEGORY):
            return item
    return ""


def _text(value: Any) -> str:
    """A field as one cell. It may be the lines of a board, or an object with a name."""
    if isinstance(value, dict):
        value = value.get("name") or value.get("title") or value.get("text")
    if isinstance(value, list):
        return " ".join(item for item in value if isinstance(item, str))
    return str(value) if isinstance(value, str | int | float) else ""
