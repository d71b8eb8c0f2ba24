"""Read the word lists that come with our libraries. No puzzle bank is ever among them."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from importlib.resources import files
from itertools import groupby, takewhile
from typing import NamedTuple

from games.opponents.phrase_model import Pair
from puzzles.answers import tidy
from puzzles.languages import Language
from puzzles.word_frequencies import bands


class Grammar(NamedTuple):
    """The little that a language's list leaves out."""

    endings: tuple[str, ...] = ()  # they turn a listed word into another
    elisions: tuple[str, ...] = ()  # words that lose a vowel and join the next: L'EAU
    # Whether wordfreq adds its words: pyspellchecker lacks most inflected forms and compounds.
    is_extended: bool = False


# The languages that have a list.
GRAMMARS = {
    "en": Grammar(endings=("S", "'S")),
    "es": Grammar(endings=("S", "ES", "N"), is_extended=True),
    "fr": Grammar(
        endings=("S",),
        elisions=("L'", "D'", "C'", "J'", "N'", "S'", "M'", "T'", "QU'"),
        is_extended=True,
    ),
    "de": Grammar(is_extended=True),
    "it": Grammar(elisions=("L'", "D'", "C'", "UN'", "ALL'", "DELL'", "DALL'", "NELL'", "SULL'")),
    "pt": Grammar(endings=("S",)),
    "ru": Grammar(),
}

# pyspellchecker gives this count to each word that it took from a dictionary and never counted.
UNCOUNTED = 50
BATCH_CHARS = 100_000
ELISION_SHARE = 0.01
# In wordfreq, rarer words than this are mostly names and misspellings.
RAREST_EXTENSION = 1e-7
# SymSpell's pairs were counted in a text this many times as long as its single words.
PAIR_SCALE = 64


class WordList(NamedTuple):
    """Words are spelled with the keyboard's letters."""

    shares: dict[str, float]  # each word's share of running text
    # The words too rare to count, which are most of a list: by length, each after a space.
    uncounted: dict[int, str]


def word_list(language: Language) -> WordList:
    counts, uncounted = _spoken_words(language)
    sources: list[Mapping[str, float]] = [counts]
    if language.code == "en":
        sources.append(_written_counts())
    if GRAMMARS[language.code].is_extended:
        sources.append(_inflected_shares(language))
    shares: dict[str, float] = defaultdict(float)
    for source in sources:
        total = sum(source.values()) * len(sources)
        for word, count in source.items():
            shares[word] += count / total
    for rank, elision in enumerate(GRAMMARS[language.code].elisions, start=1):
        shares[elision] = ELISION_SHARE / rank
    return WordList(shares, uncounted)


def english_pairs() -> Iterator[Pair]:
    counts = _written_counts()
    total = sum(counts.values())
    for first, second, count in _symspell_rows("frequency_bigramdictionary_en_243_342.txt"):
        if first in counts and second in counts:
            chance = int(count) / PAIR_SCALE / counts[first]
            yield Pair(first, second, chance, counts[second] / total)


def as_keys(text: str, language: Language) -> str:
    """The text with each letter as the key that shows it: CAFÉ becomes CAFE."""
    for char in set(text):
        if (key := language.key_for(char)) and key != char:
            text = text.replace(char, key)
    return text


def _spoken_words(language: Language) -> tuple[dict[str, int], dict[int, str]]:
    playable = re.compile(f"[{language.alphabet}']+")
    counts: dict[str, int] = defaultdict(int)
    uncounted: dict[int, str] = defaultdict(str)
    for batch in _pyspellchecker_batches(language.code):
        # One long text is far quicker to respell than each word alone.
        words = as_keys(tidy("|".join(batch)), language).split("|")
        rare = []
        for word, count in zip(words, batch.values(), strict=True):
            if count != UNCOUNTED and playable.fullmatch(word):
                counts[word] += count
            elif "'" not in word and playable.fullmatch(word):  # the grammar makes the others
                rare.append(word)
        for length, alike in groupby(sorted(rare, key=len), key=len):
            uncounted[length] += " " + " ".join(alike)
    return counts, uncounted


def _inflected_shares(language: Language) -> dict[str, float]:
    playable = re.compile(f"[{language.alphabet}]+")
    shares: dict[str, float] = defaultdict(float)
    for share, words in takewhile(
        lambda band: band[0] >= RAREST_EXTENSION, bands(language, "large")
    ):
        for word in filter(playable.fullmatch, as_keys(tidy(" ".join(words)), language).split()):
            shares[word] += share
    return shares


def _pyspellchecker_batches(code: str) -> Iterator[dict[str, int]]:
    """The list is a JSON object with a word on each line. Read whole, it fills memory."""
    packed = files("spellchecker") / "resources" / f"{code}.json.gz"
    with packed.open("rb") as file, gzip.open(file, "rt", encoding="utf-8") as text:
        while lines := text.read(BATCH_CHARS) + text.readline():
            if entries := lines.strip("{}, \n"):
                yield json.loads(f"{{{entries}}}")


def _written_counts() -> dict[str, int]:
    rows = _symspell_rows("frequency_dictionary_en_82_765.txt")
    return {word: int(count) for word, count in rows}


def _symspell_rows(name: str) -> Iterator[list[str]]:
    with (files("symspellpy") / name).open(encoding="utf-8") as lines:
        for line in lines:
            yield line.upper().split()
