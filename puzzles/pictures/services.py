"""Make pictures of uploaded files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta
from functools import partial
from pathlib import PurePosixPath
from typing import Any, NamedTuple, Self

from django.conf import settings
from django.db.models import QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles import workers
from puzzles.limits import MEGABYTE
from puzzles.pictures.models import Picture
from puzzles.pictures.resaving import MEGABYTES, NotTaken, resave
from puzzles.text import visible_line

SECONDS = 30
# How long an import, with its pictures, waits to be confirmed.
KEPT_FOR = timedelta(days=1)

# By answer: a picture's key, and whether it is covered.
Pictures = Mapping[str, Sequence[Any]]


class TryLater(NotTaken):
    """Nothing is wrong with the file."""


class Incoming(NamedTuple):
    """A file that is to become the picture of an answer. It has not been read yet."""

    file_name: str
    read: Callable[[], bytes]
    answer: str
    covered: bool = False

    @classmethod
    def from_upload(cls, file: Any) -> Self:
        answer = PurePosixPath(file.name).stem.replace("_", " ")
        return cls(file.name, partial(file.read, MEGABYTES * MEGABYTE + 1), answer)

    def picture(self) -> Picture:
        """Not saved yet: one that is saved before anything names it may be deleted as unused."""
        if len(data := self.read()) > MEGABYTES * MEGABYTE:
            raise NotTaken(_("It is larger than %(most)d MB.") % {"most": MEGABYTES})
        if megabytes_of(Picture.objects.all()) >= settings.WOF_PICTURE_MEGABYTES:
            raise NotTaken(_("This site has no room for more pictures."))
        try:
            large, small = workers.run(resave, data, seconds=SECONDS)
        except workers.Busy:
            raise TryLater(_("The server is busy. Send it again in a moment.")) from None
        except (workers.TooSlow, ChildProcessError):
            raise NotTaken(_("It takes too long, or too much memory, to open.")) from None
        return Picture(large=large, small=small, size=len(large) + len(small))

    def refusal(self, reason: Exception) -> str:
        name = visible_line(self.file_name[:80])
        return _("“%(file)s” was not added. %(reason)s") % {"file": name, "reason": reason}


def keep_for_import(files: Iterable[Incoming]) -> tuple[Pictures, list[str]]:
    """Stores the pictures. Also returns a refusal for each that could not be taken."""
    pictures, refusals = {}, []
    for incoming in files:
        try:
            picture = incoming.picture()
        except NotTaken as error:
            refusals.append(incoming.refusal(error))
            continue
        picture.kept_until = timezone.now() + KEPT_FOR
        picture.save(force_insert=True)
        pictures[incoming.answer] = (picture.key, incoming.covered)
    return pictures, refusals


def megabytes_of(pictures: QuerySet[Picture]) -> float:
    return float(pictures.aggregate(bytes=Sum("size", default=0))["bytes"]) / MEGABYTE
