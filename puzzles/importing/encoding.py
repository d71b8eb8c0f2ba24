"""Bytes to text, and the question to ask if their encoding is in doubt."""

import re
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.importing.language_guess import languages_of
from puzzles.importing.lines import share
from puzzles.importing.options import ENCODINGS, Options
from puzzles.importing.results import Alternative, Ambiguous, Entry, Unreadable, excerpt, not_a_list
from puzzles.word_frequencies import share_of

# chardet's confidence in the right code page is about 0.1 for ten words, and 0 for capitals.
_CONFIDENT = 0.2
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


def decode(data: bytes, options: Options) -> tuple[str, str, Ambiguous | None]:
    """The text, the name of its encoding, and the question if that is in doubt."""
    if options.encoding:
        return _decode_as(data, options.encoding), options.encoding, None
    import chardet  # It takes 9 MB, and only a worker needs it.

    found = chardet.detect(
        data.removesuffix(b"\x1a"),  # DOS ends a file with it.
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding="utf-8",
        include_encodings={*_UNICODE, *ENCODINGS},
    )
    if reason := _OTHER_FILES.get(found["mime_type"] or ""):
        raise not_a_list(reason)
    name = (found["encoding"] or "utf-8").replace("iso8859", "iso-8859")
    name = "utf-8" if data.isascii() and name not in _UNICODE else name
    is_sure = name in _UNICODE or found["confidence"] >= _CONFIDENT
    return data.decode(name, "replace"), name, None if is_sure else _question(data, name, options)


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


def _question(data: bytes, detected: str, options: Options) -> Ambiguous | None:
    """A short list can fool the detector. Ask, unless it gave words of the list's language."""
    lines = b"\n".join([line for line in data.splitlines() if not line.isascii()][:300])
    words = [Entry(word) for word in data[:2000].decode(detected, "replace").split()]
    languages, text = languages_of(words, options.language), lines.decode(detected, "replace")
    accented = [word for word in re.findall(r"[^\W\d_]+", text) if not word.isascii()][:300]
    are_words = share(share_of(word, languages[0]) for word in accented) > 0.3
    are_enough = len(words) > 3 or options.language
    is_usual = all(text == lines.decode(each.code_page, "replace") for each in languages)
    if is_usual and (not accented or (are_words and are_enough)):
        return None
    found: dict[str, Alternative] = {}
    for name in (languages[0].code_page, detected, *list(ENCODINGS)[2:]):
        with suppress(UnicodeError):
            shown = tuple(Entry(excerpt(line)) for line in lines.decode(name).split("\n")[:3])
            label, chosen = str(ENCODINGS.get(name, name)), replace(options, encoding=name)
            found.setdefault(lines.decode(name), Alternative(label, chosen, shown, 0))
    doubt = _("The text is not UTF-8. In which encoding do its letters look right?")
    return Ambiguous(doubt, tuple(found.values()), subject="encoding")
