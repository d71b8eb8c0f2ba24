"""A list on paper: a worksheet, and its key."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.lists.views.editor import find, page
from puzzles.answers import is_letter
from puzzles.editing.grid import CheckedRow
from puzzles.importing import Entry
from puzzles.pictures import emoji_hints
from puzzles.pictures.addresses import Shown


class Question(NamedTuple):
    entry: Entry
    picture: Shown | None
    is_emoji: bool
    words: list[list[str]]  # the tiles of each, empty where a letter is to be written


@never_cache
@require_safe
def worksheet(request: HttpRequest, edit_key: str) -> HttpResponse:
    saved = find(edit_key)
    options = {name: name in request.GET for name in ("first_letters", "word_bank", "lower_case")}
    questions = [_question(line, options["first_letters"]) for line in saved.playable_rows]
    # With no clue to go by, the tiles could not be filled in.
    unclued = sum(not (each.entry.hint or each.picture) for each in questions)
    context = {
        "questions": questions,
        "answers": sorted(each.entry.answer for each in questions),
        "unclued": 0 if options["word_bank"] else unclued,
    }
    return page(request, saved, "worksheet", context | options)


def _question(line: CheckedRow, first_letters: bool) -> Question:
    key, entry = line.row.get("picture"), line.entry
    words = [_tiles(word, first_letters) for word in entry.answer.split()]
    return Question(entry, Shown(key) if key else None, emoji_hints.count(entry.hint) > 0, words)


def _tiles(word: str, first_letter: bool) -> list[str]:
    letters = [index for index, char in enumerate(word) if is_letter(char)]
    hidden = letters[1:] if first_letter else letters
    return ["" if index in hidden else char for index, char in enumerate(word)]
