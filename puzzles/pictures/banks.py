"""Give a bank's puzzles the pictures of a zip, or of the puzzles that they were copied from."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone

from puzzles.answers import tidy
from puzzles.batches import in_batches, short_write
from puzzles.languages import LANGUAGES
from puzzles.models import Bank
from puzzles.pictures.archive import Archive
from puzzles.pictures.resaving import NotTaken
from puzzles.pictures.services import picture_from, refusal

# How long an upload, with its pictures, waits to be confirmed.
KEPT_FOR = timedelta(days=1)

# By answer: a picture's key, and whether it is covered.
Pictures = Mapping[str, Sequence[Any]]


def unpack(archive: Archive) -> tuple[Pictures, list[str]]:
    """Stores its pictures. Also returns a refusal for each that could not be taken."""
    pictures, refusals = {}, []
    for packed in archive.pictures:
        try:
            picture = picture_from(archive.open(packed))
        except NotTaken as error:
            refusals.append(refusal(packed.file[:80], error))
            continue
        picture.kept_until = timezone.now() + KEPT_FOR
        picture.save(force_insert=True)
        pictures[packed.answer] = (picture.key, packed.covered)
    return pictures, refusals


def attach(bank: Bank, pictures: Pictures, *, replace: bool = False) -> int:
    """Returns how many puzzles got one."""
    puzzles, count = bank.puzzles.all() if replace else bank.puzzles.filter(picture=""), 0
    for some in in_batches(list(pictures.items())):
        with short_write():
            for answer, (key, covered) in some:
                puzzle = puzzles.filter(answer=tidy(answer, LANGUAGES[bank.language]))
                count += puzzle.update(picture=key, covered=covered)
    return count
