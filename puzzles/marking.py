"""Whether a typed answer is right, almost right or wrong."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import islice, product

from puzzles.answers import is_letter, tidy
from puzzles.languages import Language

# Each bracket or slash multiplies an answer's forms, so only so many are tried.
MOST_FORMS = 64
SHORTEST_ALMOST = 3
# A shorter word beside a slash is a choice within its phrase, as in "he/she is tall".
SHORTEST_ALONE = 4

_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_FIRST_WORD = re.compile(r"\W*(\w+)[ ']+(.*\w.*)")


class Mark(StrEnum):
    RIGHT = "right"
    ALMOST = "almost"  # one letter is wrong, missing or extra, or only accents are
    WRONG = "wrong"


def mark(
    attempt: str,
    answer: str,
    language: Language,
    optional_article: bool = False,
    accents_count: bool = False,
) -> Mark:
    forms = _forms(tidy(answer, language), language, optional_article)
    if any(matches(attempt, form, language, accents_count) for form in forms):
        return Mark.RIGHT
    article, _ = _split_article(tidy(attempt, language), language)
    is_close = any(
        matches(attempt, form, language, slips=int(_length(form) >= SHORTEST_ALMOST))
        for form in forms
        if article in ("", _split_article(form, language)[0])
    )
    return Mark.ALMOST if is_close else Mark.WRONG


def matches(
    attempt: str, form: str, language: Language, accents_count: bool = False, slips: int = 0
) -> bool:
    """Whether all but `slips` letters agree. An "&" may stand for "and" or for nothing."""
    typed, typed_ands = _letters(attempt, language, accents_count)
    wanted, wanted_ands = _letters(form, language, accents_count)
    skip = len(language.word_for_and)
    # Places in the two texts up to which they agree, with the slips left. Each is tried once.
    reached, untried = set(), [(0, 0, slips)]
    while untried:
        here, there, left = places = untried.pop()
        if (here, there) == (len(typed), len(wanted)):
            return True
        if places in reached:
            continue
        reached.add(places)
        if here < len(typed) and typed[here] == wanted[there : there + 1]:
            untried.append((here + 1, there + 1, left))
        if here in typed_ands:
            untried.append((here + skip, there, left))
        if there in wanted_ands:
            untried.append((here, there + skip, left))
        if left:
            untried += [(here + a, there + b, left - 1) for a, b in ((1, 1), (1, 0), (0, 1))]
    return False


@lru_cache(maxsize=256)
def _letters(text: str, language: Language, accents_count: bool) -> tuple[str, frozenset[int]]:
    """Its letters with each "&" spelled out, and the places where those words begin."""
    letters, ands, respelled = "", set(), dict(language.respellings)
    for char in tidy(text, language):
        if char == "&" and len(letters) - len(language.word_for_and) not in ands:
            ands.add(len(letters))
            letters += language.word_for_and
        elif is_letter(char):
            letter = char if accents_count else language.key_for(char) or char
            letters += respelled.get(letter, letter)
    return letters, frozenset(ands)


@lru_cache(maxsize=256)
def _forms(answer: str, language: Language, optional_article: bool) -> frozenset[str]:
    """Every way to give this answer."""
    parts = enumerate(_BRACKETED.split(re.sub(" ?/ ?", "/", answer)))
    texts = _joined(["", part] if index % 2 else [part] for index, part in parts)
    chosen = (form for text in texts for form in _slash_forms(text, language))
    forms = {answer, *islice(chosen, MOST_FORMS)}
    if optional_article:
        forms |= {_split_article(form, language)[1] for form in forms}
    return frozenset(filter(_length, forms))


def _slash_forms(text: str, language: Language) -> Iterator[str]:
    """A slash may part two words ("el/la estudiante") or two phrases ("el gato/la gata")."""
    words = [_word_forms(word, language) for word in text.split()]
    yield from _joined(words, " ")
    for phrase in _without_endings(text, language).split("/"):
        is_article = phrase.strip() in language.articles.split()
        if (len(phrase.split()) > 1 or _length(phrase) >= SHORTEST_ALONE) and not is_article:
            yield phrase


def _word_forms(word: str, language: Language) -> list[str]:
    first, *others = word.split("/")
    forms = [first]
    for other in others:
        is_ending = _is_ending(other, first, language)
        forms += _with_ending(first, other.lstrip("-"), language) if is_ending else [other]
    return list(filter(_length, forms)) or [word]


def _without_endings(text: str, language: Language) -> str:
    words = (word.split("/") for word in text.split())
    return " ".join(
        "/".join([first, *(other for other in others if not _is_ending(other, first, language))])
        for first, *others in words
    )


def _is_ending(text: str, word: str, language: Language) -> bool:
    letters = "".join(filter(is_letter, text))
    is_usual = len(letters) == 1 or letters in language.endings.split()
    return text.startswith("-") or (is_usual and _length(word) > len(letters))


def _with_ending(word: str, ending: str, language: Language) -> list[str]:
    """It is added, or takes the place of the word's last letters. One vowel replaces a vowel."""
    if (length := _length(ending)) > 1:
        return [word[: len(word) - cut] + ending for cut in range(min(length + 1, len(word)))]
    stem = word.removesuffix("Σ")  # as in the Greek "ΚΑΛΟΣ/Η"
    keys = {language.key_for(char) for char in (stem[-1:], ending[:1])}
    return [word + ending, *([stem[:-1] + ending] if keys <= set(language.vowels) else [])]


def _split_article(text: str, language: Language) -> tuple[str, str]:
    found = _FIRST_WORD.match(text)
    return (found[1], found[2]) if found and found[1] in language.articles.split() else ("", text)


def _joined(choices: Iterable[list[str]], separator: str = "") -> Iterator[str]:
    return map(separator.join, product(*choices))


def _length(text: str) -> int:
    return sum(map(is_letter, text))
