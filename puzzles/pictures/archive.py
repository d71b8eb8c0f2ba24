"""The zip that carries a list or a bank with its pictures.

It holds the usual JSON file, the pictures, and an index that says whose answer each belongs to.
"""

import json
import zlib
from collections.abc import Iterable
from io import BytesIO
from typing import IO, NamedTuple, Self
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

from puzzles import limits
from puzzles.pictures.models import Picture
from puzzles.pictures.resaving import MEGABYTES, NotTaken
from puzzles.text import visible_line

PUZZLES, INDEX = "puzzles.json", "pictures.json"
MOST_FILES = 20_000
_LISTED_FILE = b"PK\x01\x02"
_ZIP_ERRORS = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)


class Packed(NamedTuple):
    answer: str
    file: str
    covered: bool


def pack(puzzles: bytes, pictures: Iterable[tuple[str, str, bool]]) -> bytes:
    """Each of `pictures` is an answer, a key, and whether it is covered."""
    index, target = [], BytesIO()
    with ZipFile(target, "w") as archive:
        archive.writestr(PUZZLES, puzzles, ZIP_DEFLATED)
        for number, (answer, key, covered) in enumerate(pictures, 1):
            for jpeg in Picture.objects.filter(pk=key).values_list("large", flat=True):
                name = f"pictures/{number}.jpg"
                archive.writestr(name, bytes(jpeg))
                index.append(Packed(answer, name, covered)._asdict())
        archive.writestr(INDEX, json.dumps(index, ensure_ascii=False, indent=1), ZIP_DEFLATED)
    return target.getvalue()


class Archive:
    """Whatever cannot be read raises `NotTaken`."""

    def __init__(self, contents: ZipFile, limit: limits.ListLimit) -> None:
        self._contents = contents
        self.puzzles = self._read(PUZZLES, limit.megabytes)
        try:
            index = json.loads(self._read(INDEX, limit.megabytes))[:MOST_FILES]
            self.pictures = [
                Packed(
                    visible_line(str(each["answer"])), str(each["file"]), each["covered"] is True
                )
                for each in index
            ]
        except (KeyError, RecursionError, TypeError, ValueError):
            raise _damaged(INDEX) from None

    @classmethod
    def of(cls, file: IO[bytes], limit: limits.ListLimit) -> Self | None:
        """None if it is another kind of file, a workbook too. That file is left at its start."""
        try:
            # Counted first, as opening a zip takes memory for each file that it lists.
            parts = iter(lambda: file.read(limits.MEGABYTE), b"")
            if sum(part.count(_LISTED_FILE) for part in parts) > MOST_FILES + 100:
                return None
            contents = ZipFile(file)
        except _ZIP_ERRORS:
            return None
        finally:
            file.seek(0)
        return cls(contents, limit) if INDEX in contents.namelist() else None

    def open(self, packed: Packed) -> IO[bytes]:
        return BytesIO(self._read(packed.file, MEGABYTES))

    def _read(self, name: str, megabytes: int) -> bytes:
        try:
            info = self._contents.getinfo(name)
            # Python does not limit what the other methods unpack at a time.
            if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise _damaged(name)
            if info.file_size > megabytes * limits.MEGABYTE:
                message = _("In the zip, “%(file)s” is larger than %(most)d MB.")
                raise NotTaken(message % {"file": visible_line(name[:80]), "most": megabytes})
            with self._contents.open(info) as member:
                return member.read(info.file_size)
        except _ZIP_ERRORS:
            raise _damaged(name) from None


def _damaged(name: str) -> NotTaken:
    message = _("In the zip, “%(file)s” is missing or damaged.")
    return NotTaken(message % {"file": visible_line(name[:80])})
