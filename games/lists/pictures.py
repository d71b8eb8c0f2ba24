"""Put uploaded pictures on a list. Each is stored by itself, so a refusal costs no other."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import IO, NamedTuple

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from games.lists import picture_rows, services
from games.models import PuzzleList
from games.visitors.throttle import Limit
from puzzles import limits, workers
from puzzles.editing.edits import COVERED, PICTURE, clean_cell, new_id
from puzzles.importing import Entry
from puzzles.importing.language_guess import language_of
from puzzles.pictures.archive import Archive
from puzzles.pictures.models import Picture
from puzzles.pictures.resaving import NotTaken
from puzzles.pictures.services import TryLater, megabytes_of, picture_from, refusal

MOST_IN_A_LIST = limits.MAX_PASTED_PUZZLES
MEGABYTES_IN_A_LIST = 150
FROM_AN_ADDRESS = Limit("pictures", 3_000, timedelta(days=1))


class Incoming(NamedTuple):
    file_name: str
    open: Callable[[], IO[bytes]]
    answer: str
    row_id: str = ""  # if none, the answer finds the row
    covered: bool = False


class Refusal(NamedTuple):
    text: str
    is_passing: bool


def from_files(files: Iterable[UploadedFile], row_id: str = "") -> list[Incoming]:
    return [
        Incoming(name, partial(file.open, "rb"), picture_rows.answer_in(name), row_id)
        for file in files
        if (name := file.name)
    ]


def from_archive(archive: Archive) -> list[Incoming]:
    """Of rows with one answer the reader keeps the first, and so its picture is the one taken."""
    by_answer: dict[str, Incoming] = {}
    for each in archive.pictures[: MOST_IN_A_LIST + 1]:
        incoming = Incoming(each.file, partial(archive.open, each), each.answer, "", each.covered)
        by_answer.setdefault(each.answer.upper() or each.file, incoming)
    return list(by_answer.values())


def add(edit_key: str, pictures: Iterable[Incoming], address: str) -> list[Refusal]:
    refusals = []
    for incoming in pictures:
        try:
            if not FROM_AN_ADDRESS.take(address):
                message = _("One address may send %(most)d pictures a day.")
                raise NotTaken(message % {"most": FROM_AN_ADDRESS.times})
            picture = picture_from(incoming.open())
            with services.changing(edit_key) as saved:
                picture.save(force_insert=True)
                _put_on_row(saved, incoming, picture)
        except (NotTaken, services.TooLarge) as error:
            text = refusal(clean_cell(incoming.file_name)[:80], error)
            refusals.append(Refusal(text, isinstance(error, TryLater)))
    _guess_language(edit_key)
    return refusals


def _put_on_row(saved: PuzzleList, incoming: Incoming, picture: Picture) -> None:
    before, answer = saved.rows, clean_cell(incoming.answer)
    if incoming.row_id:
        row = picture_rows.row_chosen(before, incoming.row_id, answer)
    else:
        row = picture_rows.row_named(before, answer, saved.language)
    changes = {PICTURE: picture.key} | ({COVERED: "on"} if incoming.covered else {})
    saved.rows, saved.undo = picture_rows.with_row(before, row | changes), None
    if row.get(PICTURE):
        saved.undo = {"id": new_id(), "rows": before, "picture": before.index(row) + 1}
    services.check_size(saved.rows, before)
    keys = [each[PICTURE] for each in saved.rows if each.get(PICTURE)]
    megabytes = megabytes_of(Picture.objects.filter(pk__in=keys))
    if len(keys) > MOST_IN_A_LIST or megabytes > MEGABYTES_IN_A_LIST:
        message = _("A list may have %(count)d pictures, of %(megabytes)d MB in all once shrunk.")
        raise NotTaken(message % {"count": MOST_IN_A_LIST, "megabytes": MEGABYTES_IN_A_LIST})


def _guess_language(edit_key: str) -> None:
    """Of a list that is made of pictures' names, until its owner chooses one."""
    saved = PuzzleList.objects.filter(edit_key=edit_key).first()
    if not (saved and saved.rows and all(row.get(PICTURE) for row in saved.rows)):
        return
    if not (saved.settings.get("language_chosen") or saved.source_row_ids):
        with suppress(workers.Busy, workers.TooSlow):
            entries = [Entry(row["answer"]) for row in saved.rows]
            code = workers.run(language_of, entries, None).code
            if code != saved.language.code:
                with services.changing(edit_key) as saved:
                    saved.settings = saved.settings | {"language": code}
