"""Find the words that fit a row of tiles, without looking at each word."""

import re
import zlib
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping

from games.opponents.word_lists import WordList
from puzzles.board import HIDDEN


class WordIndex:
    """The words of one length, rarest first. A set of them is an integer, with a bit a word."""

    def __init__(self, length: int, shares: Mapping[str, float], uncounted: str) -> None:
        words = sorted(shares, key=shares.__getitem__)
        self._length = length
        self._text = "".join(words)
        self._shares = array("d", map(shares.__getitem__, words))
        self._having = [_sets_by_char(self._text[at::length]) for at in range(length)]
        self._uncounted = zlib.compress(uncounted.encode())

    def fitting(self, tiles: str, ruled_out: str, rarest: float) -> int:
        """The words that show as `tiles`, hide no letter that is ruled out, and are not rarer."""
        words = (1 << len(self._shares)) - (1 << bisect_left(self._shares, rarest))
        for tile, having in zip(tiles, self._having, strict=True):
            if tile != HIDDEN:
                words &= having.get(tile, 0)
                continue
            for char in ruled_out + "'":
                words ^= words & having.get(char, 0)
        return words

    def commonest(self, words: int, most: int) -> tuple[dict[str, float], int]:
        """The commonest of these words with their shares, and the set of the rest."""
        found: dict[str, float] = {}
        while words and len(found) < most:
            index = words.bit_length() - 1
            words ^= 1 << index
            word = self._text[index * self._length : (index + 1) * self._length]
            found[word] = self._shares[index]
        return found, words

    def spread(self, words: int, at: int, possible: str) -> dict[str, float]:
        """Each letter's share of one place in these words. None is quite ruled out."""
        having, total = self._having[at], words.bit_count() + 1
        return {
            letter: ((words & having.get(letter, 0)).bit_count() + 1 / len(possible)) / total
            for letter in possible
        }

    def uncounted(self, tiles: str, possible: str) -> list[str]:
        """These are searched one by one: an index of them would take most of our memory."""
        words = zlib.decompress(self._uncounted).decode()
        found = re.findall(" " + tiles.replace(HIDDEN, f"[{possible}]"), words)
        return [word.lstrip() for word in found]


def index_by_length(words: WordList) -> dict[int, WordIndex]:
    """An index for each length of word."""
    counted: dict[int, dict[str, float]] = defaultdict(dict)
    for word, share in words.shares.items():
        counted[len(word)][word] = share
    return {
        length: WordIndex(length, counted[length], words.uncounted.get(length, ""))
        for length in counted.keys() | words.uncounted.keys()
    }


def _sets_by_char(column: str) -> dict[str, int]:
    chars = sorted(set(column))
    # A byte for each character, so that one quick translation gives a set's binary digits.
    codes = column[::-1].translate({ord(char): code for code, char in enumerate(chars)}).encode()
    return {
        char: int(codes.translate(b"0" * code + b"1" + b"0" * (255 - code)), 2)
        for code, char in enumerate(chars)
    }
