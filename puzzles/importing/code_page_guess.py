"""Which Windows code page a text is in: the one in which it spells real words."""

import re
from collections.abc import Sequence
from itertools import islice

from puzzles.importing.grid import share
from puzzles.importing.language_guess import MOST_WORDS, NEAR, is_listed, language_scores
from puzzles.languages import LANGUAGES

_WORD = re.compile(rb"[A-Za-z\x80-\xff]++")
_ACCENTED_WORD = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+")
_SIGNS = "\xa0\xad‘’“”„«»–—…•·°ºª€£¢©®™§№½¼¾²×÷´¿¡"
_LETTERS = "ßıς" + "".join(
    each.alphabet + each.marked_letters + "".join(each.own_capitals) for each in LANGUAGES.values()
)
_NOT_LATIN = re.compile("[Ά-ӿ]")
_NO_REAL_WORD = re.compile(
    rf"[^\0-\x7f{_LETTERS}{_LETTERS.lower()}{_SIGNS}]"
    r"|[A-Za-z][Ά-ӿ]|[Ά-ӿ][A-Za-z]|[À-ÖØ-öø-ÿ]{4}|[a-zß-öø-ÿά-ώа-я][À-ÖØ-ÞŒΆ-ΫЀ-Я]"
    r"|^[ÒÔÕ][A-Z][a-z]|[A-Z]Õ(?!E)|\w[¿¡£¢©§½¼¾„“”•][^\W\d]|^£[^\W\d]|[^\W\d][¿¡£]$"
    r"|(?i:ń[aeiouyáéíóú]|ñ(?![aeiouáéíóú])|œ(?![uiîd]))|^Ł$"
)


def likeliest_page(data: bytes, pages: Sequence[str]) -> str | None:
    """None if every page garbles it, or if two that read it differently are about as likely."""
    accented = {found[0] for found in islice(_ACCENTED_WORD.finditer(data), 2000)}
    readings: dict[tuple[str, ...], str] = {}
    for page in pages:
        words = tuple(word[:100].decode(page, "replace") for word in sorted(accented))
        if not _is_garbled(words):
            readings.setdefault(words, page)
    if len(readings) < 2:
        return next(iter(readings.values()), None)
    # The plain words help to show the language.
    plain = [word.decode() for word in set(_WORD.findall(data[:2000])) if word.isascii()]
    scores = {
        page: max(language_scores([*plain, *_unsigned(words[:MOST_WORDS])]).values())
        for words, page in readings.items()
    }
    best, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    return best if scores[best] - scores[second] > NEAR else None


def _is_garbled(words: Sequence[str]) -> bool:
    if share(map(_NO_REAL_WORD.search, words)) > 0.1:
        return True
    # Any bytes at all spell Greek or Cyrillic letters, so there only a known word is a sign.
    others = [word for word in _unsigned(words[:MOST_WORDS]) if _NOT_LATIN.search(word)]
    return len(others) > 2 and share(is_listed(word) for word in others if len(word) > 2) < 0.1


def _unsigned(words: Sequence[str]) -> list[str]:
    return [part for word in words for part in re.split(f"[{_SIGNS}]", word) if part]
