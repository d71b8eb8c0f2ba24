"""Make a picture of an uploaded file."""

from typing import IO

from django.conf import settings
from django.db.models import QuerySet, Sum
from django.utils.translation import gettext as _

from puzzles import workers
from puzzles.limits import MEGABYTE
from puzzles.pictures.models import Picture
from puzzles.pictures.resaving import MEGABYTES, NotTaken, resave

SECONDS = 30


class TryLater(NotTaken):
    """Nothing is wrong with the file."""


def picture_from(file: IO[bytes]) -> Picture:
    """Not saved yet: a picture that is saved before anything names it may be deleted as unused."""
    data = file.read(MEGABYTES * MEGABYTE + 1)
    if len(data) > MEGABYTES * MEGABYTE:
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


def megabytes_of(pictures: QuerySet[Picture]) -> float:
    return float(pictures.aggregate(bytes=Sum("size", default=0))["bytes"]) / MEGABYTE


def refusal(file_name: str, reason: object) -> str:
    return _("“%(file)s” was not added. %(reason)s") % {"file": file_name, "reason": reason}
