"""Entries to puzzles: tidies each, and sets aside those that cannot be played."""

import html
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from puzzles import limits
from puzzles.answers import Unplayable, check_answer, tidy
from puzzles.languages import Language
from wof_site.compat.retired.importing.reading import Entry, LeftOut, excerpt

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u200b\ufffe\uffff]")
_ENTITY = re.compile(
    r"&(?:amp|quot|apos|nbsp|[lr][sd]quo|[a-zA-Z](?:acute|grave|tilde|uml)|#\d{2,4});"
)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!)")


@dataclass
class Sifted:
    puzzles: list[Entry] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    duplicates: int = 0
    empty_rows: int = 0


def tidy_label(text: str) -> str:
    """The stored form of a category, hint or name: as typed, on one line."""
    return " ".join(_UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).split())


def tidy_entry(entry: Entry, from_export: bool) -> Entry:
    # Cut first, at a length still refused: tidying megabytes would only waste memory.
    answer, category, hint = (text.strip()[:2000] for text in entry[:3])
    if not (from_export and answer.isupper()):
        answer, category = _unescape(answer), _unescape(category)
    return Entry(tidy(answer), _tidy_category(category), tidy_label(hint), *entry[3:])


@lru_cache(maxsize=1024)
def _tidy_category(category: str) -> str:
    return tidy_label(category)


def _unescape(text: str) -> str:
    """Lists copied from web pages have "&amp;" for "&"."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def sift(entries: Iterable[Entry], language: Language) -> Sifted:
    """Sort tidied entries. Of those with the same answer, the first is kept."""
    sifted, seen = Sifted(), set()
    for entry in entries:
        if not (entry.answer or entry.category or entry.hint):
            sifted.empty_rows += 1
        elif reason := entry.fault or _fault(entry, language):
            text = excerpt(entry.answer or entry.category or entry.hint)
            sifted.left_out.append(LeftOut(entry.unit, entry.line, text, reason))
        elif entry.answer in seen:
            sifted.duplicates += 1
        else:
            seen.add(entry.answer)
            sifted.puzzles.append(entry)
    return sifted


def _fault(entry: Entry, language: Language) -> str | None:
    if not entry.answer:
        return "It has no answer."
    if _SPREADSHEET_ERROR.fullmatch(entry.answer):
        return "It is a spreadsheet's error message."
    try:
        check_answer(entry.answer, language)
    except Unplayable as error:
        return str(error)
    if len(entry.category) > limits.MAX_CATEGORY:
        return f"Its category is longer than {limits.MAX_CATEGORY} characters."
    if len(entry.hint) > limits.MAX_HINT:
        return f"Its hint is longer than {limits.MAX_HINT} characters."
    return None
