"""JSON values to entries: finds the puzzles, however deep they are kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from puzzles.importing.errors import TooManyRows, Unreadable
from puzzles.importing.options import Meaning, Options
from puzzles.languages import LANGUAGES
from puzzles.limits import MAX_COLUMNS, ListLimit
from wof_site.compat.retired.importing.json_text import MAX_DEPTH, TOO_DEEP
from wof_site.compat.retired.importing.reading import Account, Entry, excerpt
from wof_site.compat.retired.importing.rows import Row, Table
from wof_site.compat.retired.importing.tables import read_table
from wof_site.compat.retired.importing.vocabulary import (
    header_meaning,
    is_usual_category,
    names_answers,
)

_UNIT = "item"
_ABOUT_THE_FILE = re.compile(r"[_$].*|meta(data)?|info|settings|(source|tag|author|credit)s?", re.I)
_NO_CATEGORY = re.compile(
    r"\d*|data|phrases|results?|rows|records|entries|items|values|categories|.*(bank|list)", re.I
)


def read_json(value: Any, options: Options, limit: ListLimit, account: Account) -> Iterator[Entry]:
    account.note("Format: JSON.")
    if isinstance(value, dict) and str(value.get("language")) in LANGUAGES:
        account.declared_language = value["language"]
    found = _Findings(limit, account)
    found.visit(value, "", 0)
    return found.entries(options)


@dataclass
class _Findings:
    """Puzzles come as objects, as arrays of cells, or as bare strings."""

    limit: ListLimit
    account: Account
    count: int = 0
    keys: dict[str, None] = field(default_factory=dict)
    objects: list[Row] = field(default_factory=list)
    arrays: list[Row] = field(default_factory=list)
    strings: list[Row] = field(default_factory=list)

    def entries(self, options: Options) -> Iterator[Entry]:
        if self.objects:
            table = Table([Row.of(0, self.keys), *self.objects], _UNIT, has_header=True)
            yield from read_table(table, options, self.account)
        if self.arrays and not self.objects:
            yield from read_table(Table(self.arrays, _UNIT), options, self.account)
        headings = {row.heading for row in self.objects or self.arrays}
        for row in self.strings + (self.arrays if self.objects else []):
            # A string beside the objects is one more puzzle. Elsewhere it could be anything.
            is_placed = not headings or row.heading in headings or is_usual_category(row.heading)
            fits = row.reach == 1 and is_placed
            fault = "" if fits else "It is not shaped like the other items."
            yield Entry(" ".join(row.cells), row.heading, line=row.line, unit=_UNIT, fault=fault)

    def visit(self, value: Any, heading: str, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise Unreadable(TOO_DEEP)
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
                self.account.note(f'Skipped "{excerpt(key)}", which is about the file.')
            else:
                says_nothing = names_answers(key) or _NO_CATEGORY.fullmatch(key)
                self.visit(item, heading if says_nothing else key, depth + 1)

    def _add_object(self, value: dict[str, Any], heading: str) -> None:
        self.keys.update(dict.fromkeys(value))
        if len(self.keys) > MAX_COLUMNS:
            raise Unreadable(f"The JSON's objects have more than {MAX_COLUMNS} different keys.")
        self._add(self.objects, [_text(value.get(key)) for key in self.keys], heading)

    def _add(self, rows: list[Row], cells: list[str], heading: str) -> None:
        self.count += 1
        if self.count > self.limit.rows + 1:
            raise TooManyRows(self.limit)
        rows.append(Row.of(self.count, cells, heading))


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
    return str(value) if isinstance(value, str | bool) else ""
