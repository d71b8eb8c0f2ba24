"""Creates and changes visitors' lists, and keeps each one's bank in step with its rows."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from django.db import IntegrityError, connection, transaction
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery, Window
from django.db.models.functions import Coalesce, RowNumber
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from games.lists import list_file, own_wheel
from games.models import Game, PuzzleList
from games.rules import Phase
from games.start.forms import MINIMUM_FOR_A_LIST
from games.start.house_rules import ALL, LISTED
from puzzles import limits, workers
from puzzles.editing.edits import Row, apply_button, apply_cells, new_id
from puzzles.editing.grid import COLUMNS, playable_entries, rows_from
from puzzles.importing import Entry, Reading
from puzzles.importing.language_guess import language_of
from puzzles.languages import Language
from puzzles.models import Bank, Puzzle
from puzzles.previewing import Preview, fields_of
from puzzles.services import PASTED_NAME, replace_puzzles

Checked = TypeVar("Checked")

MOST_ROWS_IN_A_THREAD = 100
FIRST_SETTINGS = {
    "language": "en",
    "rounds": ALL,
    "order": LISTED,
    "minimum": str(MINIMUM_FOR_A_LIST),
}


class TooLarge(Exception):
    """The message says which limit was passed. Nothing was changed."""


def new_list(owner: str) -> PuzzleList:
    """Not stored until `create`."""
    return PuzzleList(owner=owner, settings=dict(FIRST_SETTINGS), wedges=own_wheel.first_wedges())


def create(saved: PuzzleList) -> None:
    """Does nothing if the edit key is taken: the form was sent twice."""
    puzzles = _playable(saved)  # before the transaction, which makes every move wait
    with suppress(IntegrityError), transaction.atomic():
        saved.bank = Bank.objects.create(name=_(PASTED_NAME), link_key=secrets.token_urlsafe(16))
        saved.save()
        _update_bank(saved, puzzles)


def copy_of(original: PuzzleList, owner: str) -> PuzzleList:
    title = _("Copy of %(title)s") % {"title": original.bank.name}
    return PuzzleList(
        owner=owner,
        rows=original.rows,
        wedges=original.wedges,
        settings=original.settings | {"title": title[: limits.MAX_NAME]},
    )


def from_bank(bank: Bank, owner: str) -> PuzzleList:
    """A list with the puzzles of a bank that 1.0.0's form stored. Not stored itself."""
    saved = new_list(owner)
    saved.bank, saved.changed_at = bank, bank.created_at
    puzzles = bank.puzzles.order_by("pk").values_list(*COLUMNS, "is_active")
    entries = (
        Entry(answer, "" if category == bank.name else category, hint, is_active)
        for answer, category, hint, is_active in puzzles
    )
    saved.settings |= {"title": bank.name, "language": bank.language}
    saved.rows = rows_from(entries, saved.language)
    return saved


def adopt(banks: Sequence[Bank], owner: str) -> bool:
    """Give `owner` a list for each bank that has none yet. Whether there was any."""
    lists = PuzzleList.objects.filter(bank__in=banks)
    known = set(lists.values_list("bank_id", flat=True))
    new = [from_bank(bank, owner) for bank in banks if bank.pk not in known]
    return bool(PuzzleList.objects.bulk_create(new, ignore_conflicts=True))


def lists_of(owner: str) -> QuerySet[PuzzleList]:
    lists = PuzzleList.objects.filter(owner=owner).only("edit_key", "changed_at", "bank__name")
    puzzles = Puzzle.objects.filter(bank=OuterRef("bank")).order_by().values("bank")
    return lists.annotate(
        puzzle_count=Coalesce(Subquery(puzzles.annotate(count=Count("pk")).values("count")), 0),
        awaits_reading=Q(rows=[], source_row_ids=[]) & ~Q(packed_source=b""),
        number_in_name=Window(RowNumber(), partition_by="bank__name", order_by="pk"),
    ).order_by("-changed_at")


def game_under_way(saved: PuzzleList, browser: str) -> str | None:
    """The id of the unfinished game of this list that the browser played last."""
    games = Game.objects.filter(owner=browser, bank=saved.bank).order_by("-moved_at")
    return games.exclude(phase__in=(Phase.WON, Phase.QUIT)).values_list("pk", flat=True).first()


@contextmanager
def changing(edit_key: str) -> Iterator[PuzzleList]:
    """Locks the list, and stores whatever the block changes."""
    with transaction.atomic():
        lists = PuzzleList.objects.select_for_update(of=["self"])
        saved = get_object_or_404(lists, edit_key=edit_key)
        before, bank_before = _contents(saved), (saved.rows, saved.title, saved.language)
        yield saved
        has_new_source = "packed_source" not in saved.get_deferred_fields()
        if has_new_source or _contents(saved) != before:
            saved.changed_at = timezone.now()
            saved.save()
        if (saved.rows, saved.title, saved.language) != bank_before:
            _update_bank(saved, _playable(saved))


def add_source(saved: PuzzleList, source: bytes | str, seen: Preview) -> None:
    """Its rows are added now, or once the owner has chosen how to read it."""
    saved.source, saved.source_row_ids = source, []
    saved.reading_fields = fields_of(seen.options)
    if seen.reading:
        take_reading(saved, seen.reading)


def take_reading(saved: PuzzleList, reading: Reading) -> None:
    """Replace the rows that came from the list's source, and keep the others."""
    before, replaced = saved.rows, set(saved.source_row_ids)
    kept = [row for row in before if row["id"] not in replaced]
    new = _check(rows_from, reading.rows, reading.language)
    if kept:
        _check_size(kept + new, before)
    saved.rows, saved.undo_rows = kept + new, before or None
    # The replaced ids stay, as Undo can bring their rows back.
    saved.source_row_ids = [row["id"] for row in before if row["id"] in replaced]
    saved.source_row_ids += [row["id"] for row in new]
    if not kept:
        title = saved.title or (reading.name or reading.title)[: limits.MAX_NAME]
        saved.settings = saved.settings | {"language": reading.language.code, "title": title}
        saved.settings["language_chosen"] = "on" if "language" in saved.reading_fields else ""
    if not before:
        list_file.restore_game(saved, reading.extra)


def edit_rows(saved: PuzzleList, data: Mapping[str, str]) -> None:
    button = data.get("do", "")
    typed = apply_cells(saved.rows, data, COLUMNS)
    if button == "undo" and saved.undo_rows is not None:
        rows = apply_cells(saved.undo_rows, data, COLUMNS)
    else:
        rows = apply_button(typed, button)
    if rows != saved.rows:
        _check_size(rows, saved.rows)
        saved.undo_rows = typed if button.startswith("remove:") else None
        saved.rows = rows
        if button == "swap" and not saved.settings.get("language_chosen"):
            language = language_of([Entry(row["answer"]) for row in rows], None)
            saved.settings = saved.settings | {"language": language.code}


def edit_wedges(saved: PuzzleList, data: Mapping[str, str]) -> None:
    """Changing a wedge also chooses this wheel, so that the change counts."""
    button = data.get("do", "")
    wedges = apply_button(apply_cells(saved.wedges, data, own_wheel.COLUMNS), button)
    if button == "add":
        wedges.append(own_wheel.wedge_row(new_id()))
    if wedges != saved.wedges:
        saved.wedges = wedges[: max(len(saved.wedges), 2 * max(own_wheel.SIZES))]
        saved.settings = saved.settings | {"own_wheel": "on"}


def _check_size(rows: list[Row], before: list[Row]) -> None:
    sizes = [sum(len(row[name]) for row in each for name in COLUMNS) for each in (rows, before)]
    if len(rows) > limits.PASTE.rows or sizes[0] > max(limits.PASTE.size, sizes[1]):
        message = _("Not saved: a list may have %(rows)d rows, and %(megabytes)d MB of text.")
        raise TooLarge(message % {"rows": limits.PASTE.rows, "megabytes": limits.PASTE.megabytes})


def _contents(saved: PuzzleList) -> tuple[object, ...]:
    return saved.rows, saved.wedges, saved.settings, saved.reading_fields, saved.source_row_ids


def _playable(saved: PuzzleList) -> list[Entry]:
    return _check(playable_entries, saved.rows, saved.language)


def _check(check: Callable[[Any, Language], Checked], rows: Sized, language: Language) -> Checked:
    """Many rows are checked in a worker process, as a thread would slow every table's moves."""
    # Waiting for a worker inside a transaction would hold the write lock for longer still.
    if len(rows) > MOST_ROWS_IN_A_THREAD and not connection.in_atomic_block:
        with suppress(workers.Busy, workers.TooSlow):
            return workers.run(check, rows, language)
    return check(rows, language)


def _update_bank(saved: PuzzleList, puzzles: list[Entry]) -> None:
    bank = saved.bank
    bank.name, bank.language = saved.title or _(PASTED_NAME), saved.language.code
    bank.save(update_fields=["name", "language"])
    replace_puzzles(bank, puzzles)
