"""Applies a posted form to stored rows.

Each row is posted with the values that its page was showing, in a field called `was`. Only a
cell that differs from those is written, so a page left open never undoes another page's work.
"""

import csv
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _

from puzzles.importing import Entry
from puzzles.text import visible_line

# As stored in JSON: an "id", a value for each column, and perhaps "held" (why it is left out
# until someone accepts it), "tab" (the page that changed it last), "toss_up", "picture"
# (its key) and "covered".
Row = dict[str, str]
COLUMNS = ("answer", "category", "hint")
TOSS_UP, PICTURE, COVERED = "toss_up", "picture", "covered"

# Longer than any cell that can be played, so that one that is too long is reported, not cut.
LONGEST_CELL = 500
ROW_ID = "[0-9a-z]{1,24}"
_WAS_FIELD = re.compile(f"row-({ROW_ID})-was")
# What each of these buttons sets in its row.
_MARKS = {
    "accept": {"held": ""},
    "toss-up": {TOSS_UP: "on"},
    "no-toss-up": {TOSS_UP: ""},
    "covered": {COVERED: "on"},
    "no-covered": {COVERED: ""},
    "no-picture": {PICTURE: "", COVERED: ""},
}


def new_id() -> str:
    return secrets.token_hex(5)


def empty_row(row_id: str = "") -> Row:
    return {"id": row_id or new_id()} | dict.fromkeys(COLUMNS, "")


def row_of(entry: Entry, row_id: str = "") -> Row:
    return empty_row(row_id) | {name: clean_cell(getattr(entry, name)) for name in COLUMNS}


def tab_of(data: Mapping[str, str]) -> str:
    """The id of the open page that posted `data`, or a new one."""
    tab = data.get("tab", "")
    return tab if re.fullmatch("[0-9a-f]{10}", tab) else new_id()


def clean_cell(text: str) -> str:
    return visible_line(text.strip()[:LONGEST_CELL])


def was_value(values: Mapping[str, str], names: Iterable[str]) -> str:
    return urlencode({name: values.get(name, "") for name in names})


def changed_values(data: Mapping[str, str], names: Iterable[str], prefix: str = "") -> Row:
    """The named fields that were changed on the page."""
    was = _was(data, prefix)
    posted = {name: clean_cell(data.get(prefix + name, "")) for name in names if name in was}
    return {name: text for name, text in posted.items() if text != was[name]}


def changed_rows(data: Mapping[str, str], columns: Sequence[str]) -> Iterator[tuple[str, Row]]:
    """The id and the changed cells of each row that was changed on the page."""
    for found in filter(None, map(_WAS_FIELD.fullmatch, data)):
        if changes := changed_values(data, columns, f"row-{found[1]}-"):
            yield found[1], changes


def apply_cells(rows: Sequence[Row], data: Mapping[str, str], columns: Sequence[str]) -> list[Row]:
    """The rows with the posted changes. A changed row that they lack is added at the end."""
    tab = tab_of(data)
    versions = {row["id"]: [row] for row in rows}
    for row_id, changes in changed_rows(data, columns):
        was = _was(data, f"row-{row_id}-")
        shown = {name: clean_cell(was.get(name, "")) for name in columns}
        row = versions.get(row_id, [{"id": row_id, **shown}])[0]
        edited = row | changes | {"tab": tab}
        edited.pop("held", None)
        versions[row_id] = [edited]
        overwrites = any(row[name] not in (was[name], text) for name, text in changes.items())
        if overwrites and row.get("tab") != tab:
            held = _("This row was also changed in another tab. Both versions are kept.")
            versions[row_id].append(row | {"id": new_id(), "held": held})
    return [row for both in versions.values() for row in both]


def apply_button(rows: Sequence[Row], button: str) -> list[Row]:
    """`button` is "swap", or an action and a row's id: "remove:7", or "move:7:2" onto row 2.

    "fill:7:hint:" is followed by copied cells, which go into that column from row 7 down.
    """
    action, row_id, target_id = [*button.split(":", 2), "", ""][:3]
    if action == "fill":
        return _filled(rows, row_id, *target_id.partition(":")[::2])
    if action == "swap":
        return [row | {"answer": row["hint"], "hint": row["answer"]} for row in rows]
    places, result = {row["id"]: index for index, row in enumerate(rows)}, list(rows)
    if (index := places.get(row_id)) is None:
        return result
    match action:
        case "remove":
            del result[index]
        case _ if action in _MARKS:
            result[index] = rows[index] | _MARKS[action]
        case "up":
            result.insert(max(index - 1, 0), result.pop(index))
        case "down":
            result.insert(index + 1, result.pop(index))
        case "move":
            result.insert(places.get(target_id, len(rows)), result.pop(index))
    return result


def _filled(rows: Sequence[Row], row_id: str, column: str, text: str) -> list[Row]:
    """Rows are added where the cells go on below the last. Further cells go to the right."""
    result = list(rows)
    start = next((index for index, row in enumerate(rows) if row["id"] == row_id), len(rows))
    lines = text.rstrip("\r\n").splitlines()
    try:  # A spreadsheet puts quotes round a cell that has several lines.
        copied = list(csv.reader((f"{line}\n" for line in lines), csv.excel_tab, strict=True))
    except csv.Error:
        copied = [line.split("\t") for line in lines]
    names = COLUMNS[COLUMNS.index(column) :] if column in COLUMNS else ()
    for index, cells in enumerate(copied if names else [], start):
        if index == len(result):
            result.append(empty_row())
        filled = zip(names, map(clean_cell, cells or [""]), strict=False)
        result[index] = result[index] | dict(filled)
    return result


def unused_row(entry: Entry, row_id: str = "") -> Row:
    """A line that the reader did not use, with the cells that it gets if it is taken back."""
    return row_of(entry, row_id) | {"text": clean_cell(entry.source), "reason": entry.fault}


def _was(data: Mapping[str, str], prefix: str) -> Row:
    return dict(parse_qsl(data.get(f"{prefix}was", ""), keep_blank_values=True))
