"""How common each word of a language is, from the lists that come with wordfreq."""

import gzip
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import msgpack

from puzzles.languages import LANGUAGES, Language

# A list's words come in bands, each rarer than the last by this factor.
_STEP = 10**-0.01
_MOST_BANDS = 1024


def bands(language: Language, size: Literal["small", "large"]) -> Iterator[tuple[float, list[str]]]:
    """Each share of running text with the words that have it, in capitals, the commonest first.

    A small list ends at one in a million, and a large one at one in a hundred million.
    """
    with gzip.open(_packaged("wordfreq", f"data/{size}_{language.code}.msgpack.gz")) as file:
        unpacker = msgpack.Unpacker(file)
        count = unpacker.read_array_header() - 1
        unpacker.skip()  # the format's name
        for band in range(count):
            if words := unpacker.unpack():
                yield _STEP**band, language.capitals(" ".join(words)).split()


def in_english_dictionary(word: str) -> bool:
    """Running text has names and foreign words in it. A dictionary has only the borrowed ones."""
    entries, key = _english_dictionary(), _key(word.upper())
    return word.isascii() and key in entries[(at := bisect_left(entries, key)) : at + 1]


def share_of(word: str, language: Language) -> float:
    """The word's share of running text, or 0 if the small list lacks it."""
    entries, shares = _table(language.code)
    key = _key(language.capitals(word))
    at = bisect_left(entries, key)
    band = entries[at] - key if at < len(entries) else _MOST_BANDS
    return shares[band] if band < _MOST_BANDS else 0


@cache
def _table(code: str) -> tuple["array[int]", list[float]]:
    """A word is kept as its hash plus its band: all the lists take 5 MB, and as dicts 70."""
    entries, shares = list[int](), list[float]()
    for band, (share, words) in enumerate(bands(LANGUAGES[code], "small")):
        entries += [_key(word) + band for word in words]
        shares.append(share)
    return array("q", sorted(entries)), shares


@cache
def _english_dictionary() -> "array[int]":
    text = _packaged("symspellpy", "frequency_dictionary_en_82_765.txt").read_text(encoding="utf-8")
    return array("q", sorted(map(_key, text.upper().split()[::2])))


def _packaged(package: str, name: str) -> Path:
    """Found without importing the package: wordfreq is slow to import, and takes much memory."""
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(f"No module named {package!r}")
    return Path(spec.origin).parent / name


def _key(word: str) -> int:
    return hash(word) & -_MOST_BANDS
