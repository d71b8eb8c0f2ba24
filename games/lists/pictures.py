"""Put uploaded pictures on a list. Each is stored by itself, so a refusal costs no other."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.utils.translation import gettext as _

from games.lists import services
from games.lists.services import Refused
from games.models import PuzzleList
from games.visitors.throttle import Limit
from puzzles import limits, workers
from puzzles.answers import tidy
from puzzles.editing.edits import COVERED, PICTURE, Row, clean_cell, empty_row, new_id
from puzzles.importing import Entry
from puzzles.importing.language_guess import language_of
from puzzles.pictures.models import Picture
from puzzles.pictures.resaving import NotTaken
from puzzles.pictures.services import Incoming, TryLater, megabytes_of
from puzzles.search import fold

MOST_IN_A_LIST = limits.MAX_PASTED_PUZZLES
MEGABYTES_IN_A_LIST = 150
FROM_AN_ADDRESS = Limit("pictures", 3_000, timedelta(days=1))

# What a camera, a phone or the clipboard calls a picture. "Euro 2024" is an answer.
_CAMERAS_NAME = re.compile(
    r"""image | screen\ ?shot\W.*
      | (c?imgp?|mg|dsc[fn]?|dji|gopr|pict|image|picture|photo|foto)\W*e?\d.*
      | .*(\d{6} | \d{4}-\d\d-\d\d | [\da-f]{8}-[\da-f]{4}-).*""",
    re.VERBOSE | re.IGNORECASE,
)


def of_a_zip(pictures: Sequence[Incoming]) -> list[Incoming]:
    """Of rows with one answer the reader keeps the first, and so its picture is the one taken."""
    by_answer: dict[str, Incoming] = {}
    for each in pictures[: MOST_IN_A_LIST + 1]:
        by_answer.setdefault(each.answer.upper() or each.file_name, each)
    return list(by_answer.values())


def add(edit_key: str, pictures: Iterable[Incoming], address: str, row_id: str) -> list[Refused]:
    """With no `row_id`, each goes to the row that has its answer."""
    refusals = []
    for incoming in pictures:
        try:
            if not FROM_AN_ADDRESS.take(address):
                message = _("One address may send %(most)d pictures a day.")
                raise NotTaken(message % {"most": FROM_AN_ADDRESS.times})
            picture = incoming.picture()
            with services.changing(edit_key) as saved:
                picture.save(force_insert=True)
                row = _row_for(saved, clean_cell(incoming.answer), row_id)
                _put_on_row(saved, row, picture, incoming.covered)
        except (NotTaken, Refused) as error:
            status = 503 if isinstance(error, TryLater) else 422
            refusals.append(Refused(incoming.refusal(error), status))
    _guess_language(edit_key)
    return refusals


def _row_for(saved: PuzzleList, name: str, row_id: str) -> Row:
    """A stored row, or a new one. A new row with no answer asks its owner for one."""
    new = empty_row(row_id) | {"answer": "" if _CAMERAS_NAME.fullmatch(name) else name}
    if row_id:
        return next((row for row in saved.rows if row["id"] == row_id), new)
    # Accents and punctuation count only to tell two rows apart.
    for spelled in (partial(tidy, language=saved.language), _plain_letters):
        wanted = spelled(name)
        for row in saved.rows if wanted else ():
            if spelled(row["answer"]) == wanted:
                return dict(row)
    return new


def _plain_letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _put_on_row(saved: PuzzleList, row: Row, picture: Picture, covered: bool) -> None:
    before = saved.rows
    by_id = {each["id"]: each for each in before}
    by_id[row["id"]] = row | {PICTURE: picture.key} | ({COVERED: "on"} if covered else {})
    services.set_rows(saved, list(by_id.values()))
    if row.get(PICTURE):
        saved.undo = {"id": new_id(), "rows": before, "picture": before.index(row) + 1}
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
