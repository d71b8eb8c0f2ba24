"""Keep the admin's blocked words out of players' names.

A word is blocked as a whole word, so that Scunthorpe can play. A name is also checked without
its accents, with digits as letters, split at capitals, and with single letters joined.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from django.utils.translation import gettext as _

from games.models import BlockedWord
from games.rules.names import why_not_a_name
from puzzles.text import visible_line

LOOKALIKES = str.maketrans("013457@$", "oieastas")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SEPARATOR = re.compile(r"[,;\r\n\t，；、]")
_SPELLED_OUT = re.compile(r"(?<=\b\w) (?=\w\b)")


def refused_names(names: Sequence[str]) -> dict[int, str]:
    """By seat, why the rules or this site refuse a name. Of two alike, the later is refused."""
    blocked = why_blocked(names)
    return {
        seat: reason
        for seat, name in enumerate(names)
        if (reason := why_not_a_name(name, names[:seat]) or blocked.get(name))
    }


def why_blocked(names: Sequence[str]) -> dict[str, str]:
    """A message for each of these names that holds a blocked word."""
    blocklist = Blocklist(BlockedWord.objects.all())
    return {
        name: _("This site does not allow a word in that name. Please choose another.")
        for name in names
        if blocklist.blocks(name)
    }


class Blocklist:
    def __init__(self, blocked: Iterable[BlockedWord]) -> None:
        # Release 1.0.0 stored a list of words as one phrase.
        spelled = [
            (phrase_of(word), each.anywhere) for each in blocked for word in split_list(each.word)
        ]
        self._phrases = {phrase for phrase, anywhere in spelled}
        self._parts = {phrase for phrase, anywhere in spelled if anywhere and phrase}

    def blocks(self, name: str) -> bool:
        return bool(self._phrases) and any(map(self._holds_one, _spellings(name)))

    def _holds_one(self, reading: str) -> bool:
        words = reading.split()
        return any(part in reading for part in self._parts) or any(
            " ".join(words[start:end]) in self._phrases
            for end in range(1, len(words) + 1)
            for start in range(end)
        )


def split_list(text: str) -> list[str]:
    """The words or phrases between commas, semicolons and line ends."""
    return [word for part in _SEPARATOR.split(text) if (word := visible_line(part))]


def phrase_of(word: str) -> str:
    """The form in which a blocked word is compared. Without its signs, "a$$" would block "A"."""
    return " ".join(words_of(word.replace("@", "a").replace("$", "s")))


def words_of(text: str) -> list[str]:
    """Its runs of letters and of digits, and each emoji, in lower case."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    visible = (char for char in folded if _kind(char) != "unseen")
    words: list[str] = []
    for kind, run in groupby(visible, _kind):
        if kind == "emoji":
            words.extend(run)
        elif kind != "gap":
            words.append("".join(run))
    return words


def _spellings(name: str) -> set[str]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name))
    # A number on its own is a number: Room 455 is no insult.
    lettered = " ".join(
        part if part.isdigit() else part.translate(LOOKALIKES) for part in plain.split()
    )
    whole = {unicodedata.normalize("NFKC", name), plain, lettered}
    variants = whole | {split for text in whole for split in _split_at_capitals(text)}
    readings = {" ".join(words_of(spelling)) for spelling in variants}
    return readings | {_SPELLED_OUT.sub("", reading) for reading in readings}


def _split_at_capitals(text: str) -> Iterator[str]:
    """In any alphabet: at each capital after a small letter, and at each before one."""
    chars = list(zip(f" {text}", text, f"{text[1:]} ", strict=False))
    yield "".join(f" {c}" if c.isupper() and before.islower() else c for before, c, after in chars)
    yield "".join(f" {c}" if c.isupper() and after.islower() else c for before, c, after in chars)


@lru_cache(maxsize=1024)
def _kind(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Cf" or "\ufe00" <= char <= "\ufe0f":
        return "unseen"
    if category == "So":
        return "emoji"
    return {"L": "letter", "M": "letter", "N": "digit"}.get(category[0], "gap")
