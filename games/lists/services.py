"""Creates and changes visitors' lists."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from django.db import connection, transaction
from django.db.models import Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from games.lists import list_file
from games.models import PuzzleList
from games.models.game import KEY_LENGTH
from games.models.linked_browser import same_owner
from games.pictures import unused
from games.rules.state import OVER
from games.start import own_wheel
from games.start.forms import MINIMUM_FOR_A_LIST
from games.start.house_rules import ALL, LISTED
from puzzles import limits, workers
from puzzles.editing.edits import (
    COLUMNS,
    COVERED,
    PICTURE,
    Row,
    apply_button,
    apply_cells,
    clean_cell,
    new_id,
    unused_row,
)
from puzzles.editing.grid import rows_from
from puzzles.importing import Entry, Reading
from puzzles.importing.language_guess import language_of
from puzzles.languages import Language
from puzzles.pictures import emoji_hints
from puzzles.previewing import Preview, fields_of
from puzzles.search import fold

MOST_ROWS_IN_A_THREAD = 100
FIRST_SETTINGS = {
    "language": "en",
    "rounds": ALL,
    "order": LISTED,
    "optional_article": "on",
    "minimum": str(MINIMUM_FOR_A_LIST),
}
_HEADING = ("read_title", "language")  # the settings that a reading decides


class Refused(Exception):
    """Nothing was changed. The message says why, and the page has this status."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


def new_list(owner: str) -> PuzzleList:
    """Not saved yet."""
    return PuzzleList(owner=owner, settings=dict(FIRST_SETTINGS), wedges=own_wheel.first_wedges())


def copy_of(original: PuzzleList, owner: str) -> PuzzleList:
    title = _("Copy of %(title)s") % {"title": original.name}
    return PuzzleList(
        owner=owner,
        title=title[: limits.MAX_NAME].strip(),
        rows=original.rows,
        puzzle_count=original.puzzle_count,
        wedges=original.wedges,
        settings=original.settings,
    )


@transaction.atomic
def keep(saved: PuzzleList, browser: str) -> None:
    """Add a list to this browser's lists. If it has no owner yet, the browser becomes its owner."""
    if PuzzleList.objects.filter(pk=saved.pk, owner="").update(owner=browser):
        saved.games.filter(owner=browser).update(by_list_owner=True)
    elif not saved.is_kept_by(browser):
        saved.bookmarks.create(browser=browser)


def lists_of(browser: str) -> QuerySet[PuzzleList]:
    lists = PuzzleList.objects.kept_by(browser)
    return (
        lists.only("title", "edit_key", "changed_at", "puzzle_count")
        .annotate(
            awaits_reading=Q(rows=[], source_row_ids=[]) & ~Q(packed_source=b""),
            number_in_name=Window(RowNumber(), partition_by="title", order_by="pk"),
        )
        .order_by("-changed_at")
    )


def game_under_way(saved: PuzzleList, browser: str) -> str | None:
    """The id of the unfinished game of this list that the browser played last."""
    games = saved.games.filter(owner__in=same_owner(browser)).exclude(phase__in=OVER)
    return games.order_by("-moved_at").values_list("pk", flat=True).first()


@contextmanager
def changing(edit_key: str) -> Iterator[PuzzleList]:
    """Locks the list, and stores whatever the block changes."""
    with transaction.atomic():
        saved = get_object_or_404(PuzzleList.objects.select_for_update(), edit_key=edit_key)
        before, puzzles_before = _contents(saved), (saved.rows, saved.language)
        pictures = unused.keys_of(saved)
        yield saved
        if (saved.rows, saved.language) != puzzles_before:
            vars(saved).pop("checked_rows", None)
            saved.puzzle_count = len(saved.playable_rows)
        has_new_source = "packed_source" not in saved.get_deferred_fields()
        if has_new_source or _contents(saved) != before:
            saved.changed_at = timezone.now()
            saved.save()
            unused.delete_after_commit(pictures and pictures - unused.keys_of(saved))


def add_source(saved: PuzzleList, source: bytes | str, seen: Preview) -> None:
    """Its rows are added now, or once the owner has chosen how to read it."""
    saved.source, saved.source_row_ids = source, []
    saved.reading_fields = fields_of(seen.options)
    if seen.reading:
        take_reading(saved, seen.reading)


def take_reading(saved: PuzzleList, reading: Reading) -> None:
    """Replace the rows and the title that came from the list's source, and keep the others."""
    before, replaced = saved.rows, set(saved.source_row_ids)
    kept = [row for row in before if row["id"] not in replaced]
    new = _rows_of(reading)
    pictured = {fold(row["answer"]): row for row in before if row.get(PICTURE)}
    for row in new:
        if old := pictured.get(fold(row["answer"])):
            row |= {PICTURE: old[PICTURE], COVERED: old.get(COVERED, "")}
    if kept:
        _check_size(kept + new, before)
    change = "pasted" if len(kept) == len(before) else "read"
    undo = {"id": new_id(), "rows": before, "unused": saved.unused_lines, change: len(new)}
    saved.rows, saved.undo = kept + new, undo if before else None
    saved.unused_lines = [unused_row(entry) for entry in reading.unused]
    # The replaced ids stay, as Undo can bring their rows back.
    saved.source_row_ids = [row["id"] for row in before if row["id"] in replaced]
    saved.source_row_ids += [row["id"] for row in new]
    if not kept:
        undo["heading"] = [saved.settings.get(name, "") for name in _HEADING]
        _set_heading(saved, reading.name or reading.title, reading.language.code)
        saved.settings["language_chosen"] = "on" if "language" in saved.reading_fields else ""
    if not before:
        saved.puzzle_count = len(reading.puzzles)
        list_file.restore_game(saved, reading.extra)


def _set_heading(saved: PuzzleList, read_title: str, language: str) -> None:
    """A title that the owner typed stays. One that an earlier reading found is replaced."""
    read_title = read_title[: limits.MAX_NAME].strip()
    if saved.title in ("", saved.settings.get("read_title")):
        saved.title = read_title
    saved.settings = saved.settings | {"read_title": read_title, "language": language}


def edit_rows(saved: PuzzleList, data: Mapping[str, str]) -> bool:
    """False if Undo was pressed for a change that is no longer the last. Cells are still saved."""
    button, undo = _new_press(saved, data), saved.undo
    typed = apply_cells(saved.rows, data, COLUMNS)
    undoes = button == "undo" and undo is not None and undo["id"] == data.get("undoes")
    if undoes:
        rows, saved.undo = apply_cells(undo["rows"], data, COLUMNS), None
        saved.unused_lines = undo.get("unused", saved.unused_lines)
        if "heading" in undo:
            _set_heading(saved, *undo["heading"])
    elif button == "suggest":
        rows = [_with_emoji(row, saved.language) for row in typed]
    else:
        rows = apply_button(typed, button) + _taken_back(saved, button)
    if rows != saved.rows:
        set_rows(saved, rows)
        if rows != typed and (change := _undoable_change(button, typed, rows)):
            saved.undo = {"id": new_id(), "rows": typed, **change}
        if button == "swap" and not saved.settings.get("language_chosen"):
            language = language_of([Entry(row["answer"]) for row in rows], None)
            saved.settings = saved.settings | {"language": language.code}
    return undoes or button != "undo"


def _with_emoji(row: Row, language: Language) -> Row:
    has_clue = row["hint"] or row.get(PICTURE)
    return row if has_clue else row | {"hint": emoji_hints.suggest(row["answer"], language)}


def _taken_back(saved: PuzzleList, button: str) -> list[Row]:
    """The row that an unused line becomes, if its button was pressed."""
    taken = [line for line in saved.unused_lines if button == f"take:{line['id']}"]
    saved.unused_lines = [n for n in saved.unused_lines if n not in taken and button != "dismiss"]
    title = saved.settings.get("read_title")
    if title and any(title in line["text"] for line in taken):
        _set_heading(saved, "", saved.language.code)  # The stage would show the answer.
    saved.source_row_ids = saved.source_row_ids + [line["id"] for line in taken]
    return [{name: line[name] for name in ("id", *COLUMNS)} for line in taken]


def _undoable_change(button: str, before: list[Row], after: list[Row]) -> dict[str, int]:
    """What the page says beside Undo: a row's number, or a number of rows."""
    action, row_id, *_rest = [*button.split(":"), ""]
    if action == "fill":
        return {"filled": True}
    if action == "suggest":
        return {"suggested": sum(old != new for old, new in zip(before, after, strict=True))}
    name = {"remove": "removed", "no-picture": "picture"}.get(action)
    return {name: [row["id"] for row in before].index(row_id) + 1} if name else {}


def edit_wedges(saved: PuzzleList, data: Mapping[str, str]) -> None:
    """Changing a wedge also chooses this wheel, so that the change counts."""
    button = _new_press(saved, data)
    wedges = apply_button(apply_cells(saved.wedges, data, own_wheel.COLUMNS), button)
    if button == "add":
        wedges.append(own_wheel.wedge_row(new_id()))
    if wedges != saved.wedges:
        saved.wedges = wedges[: max(len(saved.wedges), 2 * max(own_wheel.SIZES))]
        saved.settings = saved.settings | {"own_wheel": "on"}


def _new_press(saved: PuzzleList, data: Mapping[str, str]) -> str:
    """The button that was pressed, or "" if this press has been carried out already."""
    if press := clean_cell(data.get("press", ""))[:KEY_LENGTH]:
        # A removal is repeated, as cells that are sent again with it bring its row back.
        if press == saved.last_press and not data.get("do", "").startswith("remove:"):
            return ""
        saved.last_press = press
    return data.get("do", "")


def set_rows(saved: PuzzleList, rows: list[Row]) -> None:
    _check_size(rows, saved.rows)
    saved.rows, saved.undo = rows, None


def _check_size(rows: list[Row], before: list[Row]) -> None:
    sizes = [sum(len(row[name]) for row in each for name in COLUMNS) for each in (rows, before)]
    if len(rows) > limits.PASTE.rows or sizes[0] > max(limits.PASTE.size, sizes[1]):
        message = _("Not saved: a list may have %(rows)d rows, and %(megabytes)d MB of text.")
        most = {"rows": limits.PASTE.rows, "megabytes": limits.PASTE.megabytes}
        raise Refused(message % most, 413)


def _contents(saved: PuzzleList) -> tuple[object, ...]:
    reading = saved.reading_fields, saved.source_row_ids, saved.unused_lines
    return saved.title, saved.rows, saved.wedges, saved.settings, saved.undo, reading


def _rows_of(reading: Reading) -> list[Row]:
    """Many rows are checked in a worker process, as a thread would slow every table's moves."""
    # Waiting for a worker inside a transaction would hold the write lock for longer still.
    if len(reading.rows) > MOST_ROWS_IN_A_THREAD and not connection.in_atomic_block:
        with suppress(workers.Busy, workers.TooSlow):
            return workers.run(rows_from, reading.rows, reading.language)
    return rows_from(reading.rows, reading.language)
