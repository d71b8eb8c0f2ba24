"""Text in an old Windows code page, which the bytes themselves do not name.

Any code page decodes any bytes, so each is judged by whether its words could be real ones.
"""

import re
from itertools import islice

from puzzles.importing.errors import Ambiguous
from puzzles.importing.language_guess import count_common_words
from puzzles.languages import LANGUAGES as _ALL_LANGUAGES
from puzzles.languages import Language

# These rules can tell apart only the languages that they were written for.
LANGUAGES = {
    code: _ALL_LANGUAGES[code] for code in ("en", "es", "fr", "de", "it", "pt", "pl", "ru")
}
_PAGES = tuple(dict.fromkeys(language.code_page for language in LANGUAGES.values()))
_OTHER_ENCODINGS = ("mac-roman", "cp850", "iso-8859-2", "koi8-r")
_SIGNS = "\xa0\xad‘’“”„«»–—…•·¿¡°ºª€£¢©®™§№½¼¾²×÷´"
_BORROWED = "ßÆØÅ"
_TOLERATED_ODD_SHARE = 0.1

_LETTER = r"[^\W\d_ºª½¼¾²]"
_WORD_WITH_HIGH_BYTE = re.compile(rb"(?<![A-Za-z])[A-Za-z]*+[\x80-\xff][A-Za-z\x80-\xff]*+")
_NO_REAL_WORD = re.compile(
    "|".join(
        (
            r"[A-Za-z][А-яЁё]|[А-яЁё][A-Za-z]",  # two scripts
            r"[À-ÖØ-öø-ÿ]{4}",  # nothing but accents
            r"[a-zß-öø-ÿа-я][À-ÖØ-ÞŒА-Я]",  # a capital inside a word
            r"^[ÒÔÕÐ][A-Z][a-z]|[A-Z]Õ(?!E)",  # a Macintosh's quotes
            rf"{_LETTER}[¿¡£¢©§½¼¾×÷„‘“”•]{_LETTER}|^[£¢]{_LETTER}|{_LETTER}[¿¡£]$",
            r"(?i:ń[aeiouy]|ñ(?![aeiouáéíóú])|œ(?![uiîd]))",
        )
    )
)


def _known_in(page: str) -> set[str]:
    languages = [language for language in LANGUAGES.values() if language.code_page == page]
    letters = "".join(language.alphabet + language.marked_letters for language in languages)
    letters += _BORROWED if page == _PAGES[0] else ""
    return {*letters, *letters.lower(), *_SIGNS}


_KNOWN = {page: _known_in(page) for page in _PAGES}
FAMILIAR = set().union(*_KNOWN.values())


def choose_code_page(data: bytes, language: Language | None) -> str:
    words = {word[0][:100] for word in islice(_WORD_WITH_HIGH_BYTE.finditer(data), 2000)}
    oddness = {page: _count_odd(words, page) for page in _PAGES}
    least = min(oddness.values())
    best = [page for page in _PAGES if oddness[page] == least]
    tolerated = len(words) * _TOLERATED_ODD_SHARE
    if language and language.code not in LANGUAGES:
        return language.code_page
    if language:
        if oddness[language.code_page] <= tolerated:
            return language.code_page
        raise Ambiguous(
            f"The text is not UTF-8, and it looks garbled in {language.code_page}, "
            f"the Windows encoding for {language.name}. Is that its language?",
            {"encoding": (*(p for p in _PAGES if p != language.code_page), *_OTHER_ENCODINGS)},
        )
    if least <= tolerated and (page := _break_tie(data, words, best)):
        return page
    raise Ambiguous(
        "The text is not UTF-8, and its letters do not show which encoding it is in.",
        {"language": tuple(LANGUAGES), "encoding": (*_PAGES, *_OTHER_ENCODINGS)},
    )


def _count_odd(words: set[bytes], page: str) -> int:
    texts = (word.decode(page, "replace") for word in words)
    return sum(
        bool(_NO_REAL_WORD.search(text))
        or any(not char.isascii() and char not in _KNOWN[page] for char in text)
        for text in texts
    )


def _break_tie(data: bytes, words: set[bytes], pages: list[str]) -> str | None:
    joined = b" ".join(words)
    if len({joined.decode(page, "replace") for page in pages}) == 1:
        return pages[0]
    head = data[:20_000]
    counts = {
        language: count_common_words(head.decode(language.code_page, "replace").upper(), language)
        for language in LANGUAGES.values()
        if language.code_page in pages
    }
    most = max(counts.values())
    winners = {language.code_page for language, count in counts.items() if count == most}
    return winners.pop() if len(winners) == 1 else None
