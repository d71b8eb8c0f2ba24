"""Bytes to text."""

import re
from itertools import islice

import chardet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.importing.errors import Ambiguous, Unreadable
from puzzles.importing.options import ENCODINGS, Options
from puzzles.importing.results import excerpt
from puzzles.languages import LANGUAGES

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
_LETTERS = "".join(each.alphabet + each.marked_letters for each in LANGUAGES.values()) + "ßÆØÅ"
_ACCENTED_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\0-\x7f][^\0-@\[-`{-\x7f]*+")
_NO_REAL_WORD = re.compile(
    rf"[^\0-\x7f{_LETTERS}{_LETTERS.lower()}\xa0\xad‘’“”„«»–—…•·°ºª€£¢©®™§№½¼¾²×÷´]"
    r"|[A-Za-z][А-яЁё]|[А-яЁё][A-Za-z]|[À-ÖØ-öø-ÿ]{4}|[a-zß-öø-ÿа-я][À-ÖØ-ÞŒА-Я]"
    r"|^[ÒÔÕ][A-Z][a-z]|[A-Z]Õ(?!E)|\w[¿¡£¢©§½¼¾„“”•][^\W\d]|^£[^\W\d]|[^\W\d][¿¡£]$"
    r"|(?i:ń[aeiouyáéíóú]|ñ(?![aeiouáéíóú])|œ(?![uiîd]))|^Ł$"
)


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
    # On a short list the code pages often tie, and chardet puts "nińo" before "niño".
    for found in ranking:
        encoding = found["encoding"] or "utf-8"
        text = data.decode(encoding, "replace")
        if not _is_garbled(text, encoding):
            return text, "utf-8" if len(text) == len(data) and text.isascii() else encoding
    raise Ambiguous(
        _("The text is not UTF-8, and its letters do not show which encoding it is in."),
        {"language": tuple(LANGUAGES), "encoding": tuple(ENCODINGS)[2:]},
    )


def _is_garbled(text: str, encoding: str) -> bool:
    words = {word[0] for word in islice(_ACCENTED_WORD.finditer(text), 2000)}
    if encoding in _UNICODE:
        return sum("\N{REPLACEMENT CHARACTER}" in word for word in words) > len(words) / 3
    return sum(bool(_NO_REAL_WORD.search(word)) for word in words) > len(words) / 10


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
