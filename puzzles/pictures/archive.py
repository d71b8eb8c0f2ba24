"""The zip that carries a list or a bank with its pictures.

It holds the usual JSON file, the pictures, and an index that says whose answer each belongs to.
"""

import json
import zlib
from collections.abc import Iterable
from functools import partial
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

from puzzles.limits import MEGABYTE, ListLimit
from puzzles.pictures.models import Picture
from puzzles.pictures.resaving import MEGABYTES, NotTaken
from puzzles.pictures.services import Incoming
from puzzles.text import visible_line

PUZZLES, INDEX = "puzzles.json", "pictures.json"
MOST_FILES = 20_000
_LISTED_FILE = b"PK\x01\x02"
_ZIP_ERRORS = (BadZipFile, EOFError, KeyError, OSError, RuntimeError, ValueError, zlib.error)


def pack(puzzles: bytes, pictures: Iterable[tuple[str, str, bool]]) -> bytes:
    """Each of `pictures` is an answer, a key, and whether it is covered."""
    index, target = [], BytesIO()
    with ZipFile(target, "w") as archive:
        archive.writestr(PUZZLES, puzzles, ZIP_DEFLATED)
        for number, (answer, key, covered) in enumerate(pictures, 1):
            for jpeg in Picture.objects.filter(pk=key).values_list("large", flat=True):
                name = f"pictures/{number}.jpg"
                archive.writestr(name, bytes(jpeg))
                index.append({"answer": answer, "file": name, "covered": covered})
        archive.writestr(INDEX, json.dumps(index, ensure_ascii=False, indent=1), ZIP_DEFLATED)
    return target.getvalue()


def unpack(file: IO[bytes], limit: ListLimit) -> tuple[bytes, list[Incoming]]:
    """The list in a file of any kind, and its pictures if it is such a zip. Raises `NotTaken`."""
    archive = _as_zip(file) if file.seekable() else None
    if not archive or INDEX not in archive.namelist():
        return file.read(limit.size + 1), []  # One byte too many is enough to refuse it.
    puzzles, pictures = _read(archive, PUZZLES, limit.megabytes), []
    try:
        for each in json.loads(_read(archive, INDEX, limit.megabytes))[:MOST_FILES]:
            name, answer = str(each["file"]), visible_line(str(each["answer"]))
            read = partial(_read, archive, name, MEGABYTES)
            pictures.append(Incoming(name, read, answer, each["covered"] is True))
    except (KeyError, RecursionError, TypeError, ValueError):
        raise _damaged(INDEX) from None
    return puzzles, pictures


def _as_zip(file: IO[bytes]) -> ZipFile | None:
    try:
        # Counted first, as opening a zip takes memory for each file that it lists.
        parts = iter(lambda: file.read(MEGABYTE), b"")
        listed = sum(part.count(_LISTED_FILE) for part in parts)
        return ZipFile(file) if listed <= MOST_FILES + 100 else None
    except _ZIP_ERRORS:
        return None
    finally:
        file.seek(0)


def _read(archive: ZipFile, name: str, megabytes: int) -> bytes:
    try:
        info = archive.getinfo(name)
        # Python does not limit what the other methods unpack at a time.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise _damaged(name)
        if info.file_size > megabytes * MEGABYTE:
            message = _("In the zip, “%(file)s” is larger than %(most)d MB.")
            raise NotTaken(message % {"file": visible_line(name[:80]), "most": megabytes})
        with archive.open(info) as member:
            return member.read(info.file_size)
    except _ZIP_ERRORS:
        raise _damaged(name) from None


def _damaged(name: str) -> NotTaken:
    message = _("In the zip, “%(file)s” is missing or damaged.")
    return NotTaken(message % {"file": visible_line(name[:80])})
