"""Bytes to text."""

import chardet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.importing.options import ENCODINGS
from puzzles.importing.results import Unreadable, excerpt, not_a_list

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Not every type that chardet names: to it, a list that begins with BMW is a bitmap.
_OTHER_FILES = {
    "image/png": gettext_lazy("This is a PNG picture, not a list of puzzles."),
    "image/jpeg": gettext_lazy("This is a JPEG picture, not a list of puzzles."),
    "image/gif": gettext_lazy("This is a GIF picture, not a list of puzzles."),
    "application/pdf": gettext_lazy("This is a PDF document, not a list of puzzles."),
    "application/gzip": gettext_lazy("This is a compressed archive, not a list of puzzles."),
    "application/x-sqlite3": gettext_lazy("This is a database, not a list of puzzles."),
    "application/octet-stream": gettext_lazy(
        "This is an old or password-protected Office file, or another binary file."
    ),
}


def decode(data: bytes, encoding: str | None) -> tuple[str, str, float]:
    """The text, the name of its encoding, and the confidence in that from 0 to 1."""
    if encoding:
        return (_decode_as(data, encoding), encoding, 1)
    found = chardet.detect(
        data.removesuffix(b"\x1a"),  # DOS ends a file with it.
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding="utf-8",
        include_encodings={*_UNICODE, *ENCODINGS},
    )
    if reason := _OTHER_FILES.get(found["mime_type"] or ""):
        raise not_a_list(reason)
    name = found["encoding"] or "utf-8"
    if name in _UNICODE or data.isascii():
        name = name if name in _UNICODE else "utf-8"
        return (data.decode(name, "replace"), name, 1)
    name = name.replace("iso8859", "iso-8859")
    return (data.decode(name, "replace"), name, found["confidence"] if found["encoding"] else 0)


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = _(
            "Line {line} is not valid {encoding}. The file is damaged, or in another encoding."
        )
        raise Unreadable(message.format(line=line, encoding=encoding)) from None
    except (LookupError, ValueError):
        message = _('"{encoding}" is not a text encoding. Try utf-8, utf-16 or cp1252.')
        raise Unreadable(message.format(encoding=excerpt(encoding))) from None
