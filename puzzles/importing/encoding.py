"""Bytes to text."""

import re
from itertools import islice

import chardet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.importing.code_page_guess import likeliest_page
from puzzles.importing.errors import Ambiguous, Unreadable
from puzzles.importing.options import ENCODINGS, Options
from puzzles.importing.results import excerpt
from puzzles.languages import LANGUAGES, Language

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
_ACCENTED_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\0-\x7f][^\0-@\[-`{-\x7f]*+")


def not_a_list(reason: object) -> Unreadable:
    advice = _("Save the list as CSV, text, xlsx or JSON, or copy and paste it.")
    return Unreadable(f"{reason} {advice}")


def decode(data: bytes, options: Options) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    if options.encoding:
        return _decode_as(data, options.encoding), options.encoding
    languages = [LANGUAGES[options.language]] if options.language else LANGUAGES.values()
    ranking = chardet.detect_all(
        data.rstrip(b"\0\x1a"),  # Old programs pad a file with these.
        ignore_threshold=True,
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding="utf-8",
        include_encodings={*_UNICODE, *(language.code_page for language in languages)},
    )
    if reason := _OTHER_FILES.get(ranking[0]["mime_type"] or ""):
        raise not_a_list(reason)
    pages = list(dict.fromkeys(language.code_page for language in languages))
    for encoding in (found["encoding"] or "utf-8" for found in ranking):
        if encoding in _UNICODE:
            text = data.decode(encoding, "replace")
            if not _is_damaged(text):
                return text, "utf-8" if len(text) == len(data) and text.isascii() else encoding
        elif pages:
            # chardet is no judge of a short list's code page: it puts "nińo" before "niño".
            if page := likeliest_page(data, pages):
                return data.decode(page, "replace"), "utf-8" if data.isascii() else page
            pages = []
    raise Ambiguous(
        _("The text is not UTF-8, and its letters do not show which encoding it is in."),
        {"language": tuple(LANGUAGES), "encoding": tuple(ENCODINGS)[2:]},
    )


def loses_letters(language: Language) -> bool:
    """Whether its own code page lacks some of its letters, as Romanian's lacks Ș and Ț."""
    return b"?" in language.alphabet.encode(language.code_page, "replace")


def _is_damaged(text: str) -> bool:
    words = {word[0] for word in islice(_ACCENTED_WORD.finditer(text), 2000)}
    return sum("\N{REPLACEMENT CHARACTER}" in word for word in words) > len(words) / 3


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
