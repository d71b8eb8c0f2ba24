"""Refresh the interface's catalogues from the source, compile them, and say what they lack.

Babel does what `makemessages` and `compilemessages` do, with no gettext tools to install.
"""

import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

CHECKOUT = Path(__file__).resolve().parent.parent
LOCALE = CHECKOUT / "wof_site" / "locale"
SOURCES = ("games/**/*.py", "puzzles/**/*.py", "wof_site/**/*.py", "templates/**/*.html")
KEYWORDS = DEFAULT_KEYWORDS | {
    f"{name}_{kind}": DEFAULT_KEYWORDS[name]
    for name in ("gettext", "ngettext", "pgettext", "npgettext")
    for kind in ("lazy", "noop")
}

_STRING = r"""u?(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
# What `templatize` leaves of a template, between its filler.
_CALL_OR_COMMENT = re.compile(
    rf"\b(?:n?p?gettext|_)\({_STRING}(?:, (?:{_STRING}|count))*\)|# Translators.*"
)
PLACEHOLDER = re.compile(r"%\(\w+\)[-#0-9.]*[a-z]|%%|\{\w[^{}]*\}|</?\w[^<>]*>")


def source_messages() -> Catalog:
    found = Catalog()
    for path in sorted(path for pattern in SOURCES for path in CHECKOUT.glob(pattern)):
        code = path.read_text(encoding="utf-8")
        if path.suffix == ".html":
            code = "\n".join(_CALL_OR_COMMENT.findall(templatize(code)))
        calls = extract("python", BytesIO(code.encode()), KEYWORDS, ["Translators:"])
        for _line, text, comments, context in calls:
            place = path.relative_to(CHECKOUT).as_posix(), 0
            found.add(text, locations=[place], auto_comments=comments, context=context)
    return found


def path_of(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "django.po"


def languages() -> list[str]:
    return sorted(path.parents[1].name for path in LOCALE.glob("*/LC_MESSAGES/django.po"))


def read(language: str) -> Catalog:
    if not path_of(language).exists():
        return Catalog(language, project="Wheel of !Fortune", header_comment="", fuzzy=False)
    with path_of(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def write(catalogue: Catalog) -> None:
    path = path_of(str(catalogue.locale))
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(read(str(catalogue.locale))))


def refreshed(catalogue: Catalog, source: Catalog) -> Catalog:
    """A changed English text is a new message, to be translated afresh."""
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    wanted = {(message.context, message.id) for message in source if message.id}
    held = {(message.context, message.id): message for message in catalogue if message.id}
    for key in sorted(wanted | held.keys(), key=str):
        message = held.get(key)
        if key not in wanted:
            yield f"No longer in the source: {key[1]!r}"
        elif not (message and all(_forms(message.string))) or message.fuzzy:
            yield f"Not translated: {key[1]!r}"
        elif not _has_same_placeholders(message):
            yield f"Its placeholders or tags differ: {key[1]!r}"


def _has_same_placeholders(message: Message) -> bool:
    """A form may have those of the English singular or plural, as "one" may be spelled out."""
    english = [sorted(PLACEHOLDER.findall(form)) for form in _forms(message.id)]
    for index, form in enumerate(_forms(message.string)):
        if sorted(PLACEHOLDER.findall(form)) not in (english[-1:] if index else english):
            return False
        if re.search(r"[%{}]", PLACEHOLDER.sub("", form)) and any(english):
            return False
    return True


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def main(new_languages: list[str]) -> int:
    source, lacking = source_messages(), []
    for language in sorted({*languages(), *new_languages}):
        catalogue = refreshed(read(language), source)
        write(catalogue)
        lacking += [f"{language}: {fault}" for fault in faults(catalogue, source)]
    print("\n".join(lacking) or "Every catalogue is complete, and compiled.")
    return bool(lacking)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
