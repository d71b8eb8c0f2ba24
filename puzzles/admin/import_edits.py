"""What an editor changes in the preview of an import.

A list may have 200,000 rows, so only the changes are stored, by the id of their row. The id is a
hash of the row as it was read, and so holds under any options that read that row the same.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import blake2s
from itertools import chain
from typing import Any

from django.db import transaction
from django.http import QueryDict
from django.utils.translation import gettext as _

from puzzles.answers import tidy
from puzzles.editing.edits import COLUMNS, Row, apply_button, unused_row
from puzzles.editing.grid import CheckedRow
from puzzles.importing import Entry, Reading, check_entry
from puzzles.importing.results import place
from puzzles.languages import Language
from puzzles.models import Upload
from puzzles.previewing import fields_of, options_of

# By row id: the changed "cells", and whether the row is "removed". A row that has "cells", even
# none, is checked anew, whatever doubt the reader had about it.
Edits = Mapping[str, Mapping[str, Any]]


@dataclass
class EditedList:
    rows: list[CheckedRow] = field(default_factory=list)  # those that the reader doubted first
    puzzles: list[Entry] = field(default_factory=list)  # in the list's order
    unused: list[Row] = field(default_factory=list)
    removed: int = 0
    digest: str = ""  # of the rows as read, before any edit

    @property
    def left_out(self) -> int:
        return len(self.rows) - len(self.puzzles)


@transaction.atomic
def save_edits(upload: Upload, data: QueryDict, changes: Iterable[tuple[str, Row]]) -> None:
    """Stores the posted options and button, and `changes`: rows' ids with their changed cells."""
    stored = Upload.objects.filter(pk=upload.pk)
    edits = stored.select_for_update().values_list("edits", flat=True).first() or {}
    for key, cells in changes:
        edits.setdefault(key, {}).setdefault("cells", {}).update(cells)
    match data.get("do", "").split(":"):
        case ["remove", key]:
            edits.setdefault(key, {})["removed"] = True
        case ["accept" | "take", key]:
            edits.setdefault(key, {}).setdefault("cells", {})
        case ["restore"]:
            edits = {key: edit | {"removed": False} for key, edit in edits.items()}
    upload.options, upload.edits = fields_of(options_of(data)), edits
    stored.update(options=upload.options, edits=edits)


def pasted_cells(edited: EditedList, button: str) -> list[tuple[str, Row]]:
    """Copied cells fill the rows in the order in which they are shown."""
    shown = [line.row for line in edited.rows]
    return [
        (old["id"], changes)
        for old, new in zip(shown, apply_button(shown, button), strict=False)
        if (changes := {name: new[name] for name in COLUMNS if new[name] != old[name]})
    ]


def apply_edits(reading: Reading, edits: Edits) -> EditedList:
    result, doubted, others = EditedList(), list[CheckedRow](), list[CheckedRow]()
    numbers: dict[str, int] = {}
    edited_answers: set[str] = set()  # as they were read
    digest = blake2s(reading.language.code.encode())
    for read in chain(reading.rows, reading.unused):
        key = blake2s(repr((read[:3], read.line, read.sheet)).encode(), digest_size=8).hexdigest()
        digest.update(key.encode())
        edit = edits.get(key, {})
        if read.source and not edit:
            result.unused.append(unused_row(read, key))
            continue
        cells, answer = edit.get("cells"), tidy(read.answer, reading.language)
        if read.fault and (answer in numbers or answer in edited_answers):
            cells = cells or {}  # A repeat is played once the first has been removed or changed.
        elif edit and not read.fault:
            edited_answers.add(answer)
        if edit.get("removed"):
            result.removed += 1
            continue
        row, entry = _edited_row(read, answer, cells, reading.language)
        row["id"], fault = key, entry.fault
        if not fault and entry.answer in numbers:
            fault = _("Row %(number)d has the same answer.") % {"number": numbers[entry.answer]}
        if not fault:
            numbers[entry.answer] = read.line
            result.puzzles.append(entry)
        elif read.sheet:
            fault = f"{place(read.unit, read.line, read.sheet)}: {fault}"
        (doubted if read.fault else others).append(CheckedRow(read.line, row, entry, fault))
    result.rows, result.digest = doubted + others, digest.hexdigest()
    return result


def _edited_row(
    read: Entry, answer: str, cells: Mapping[str, str] | None, language: Language
) -> tuple[dict[str, str], Entry]:
    """The row for the grid, and the puzzle to store. An unedited row needs no second check."""
    row = {"answer": read.answer, "category": read.category, "hint": read.hint, **(cells or {})}
    if cells is None and not read.fault:
        return row, read._replace(answer=answer)
    entry = check_entry(
        Entry(row["answer"], row["category"], row["hint"], read.is_active), language
    )
    if cells is None and not entry.fault:
        return row | {"held": read.fault}, entry._replace(fault=read.fault)
    return row, entry
