"""Find blocked words in names and answers.

The stock words, of `stock_words.toml`, hold for what guests type and for the leaderboard. The
admin's own words hold for every name, those typed on the main screen too.

A word is blocked as a whole word, so that Scunthorpe can play. A text is also read with digits as
letters, split at capitals, and with single letters joined. Accents count on neither side.
"""

import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.models import BlockedWord, plain_sql
from games.rules.names import LATIN_TWINS, why_not_a_name
from puzzles.text import visible_line

LOOKALIKES = str.maketrans("013457@$", "oieastas")
_WITHOUT_STROKES = str.maketrans("øłđ", "old")
_ACCENTS = re.compile("(?!(?<=n)\u0303)[\u0300-\u036f]")  # Ñ is a letter of its own.
_SEPARATOR = re.compile(r"[,;\r\n\t，；、]")
_SPELLED_OUT = re.compile(r"(?<=\b\w) (?=\w\b)")


def holds_blocked_word(text: str) -> bool:
    """Whether it holds a stock word or one of the admin's. It costs one query."""
    return public_check()(text)


def public_check() -> Callable[[str], bool]:
    """`holds_blocked_word` for many texts, with one query for them all."""
    own, stock = admins_blocklist(), stock_blocklist()
    return lambda text: own.blocks(text) or stock.blocks(text, own.allowed)


def refused_names(names: Sequence[str]) -> dict[int, str]:
    """By seat, why a name is refused. Of two alike, the later is refused."""
    blocked = why_blocked(names)
    return {
        seat: reason
        for seat, name in enumerate(names)
        if (reason := why_not_a_name(name, names[:seat]) or blocked.get(name))
    }


def why_blocked(names: Sequence[str]) -> dict[str, str]:
    """A message for each of these names that holds one of the admin's own words."""
    blocklist = admins_blocklist()
    return {name: blocked_name_message() for name in names if blocklist.blocks(name)}


def blocked_name_message() -> str:
    return _("This site does not allow a word in that name. Please choose another.")


class Blocklist:
    def __init__(
        self, words: Iterable[str], parts: Iterable[str] = (), allowed: Iterable[str] = ()
    ) -> None:
        """`parts` are blocked inside other words too. `allowed` words pass as they are spelled."""
        self.allowed = frozenset(map(phrase_of, allowed))
        self._phrases = {plain(phrase) for phrase in set(map(phrase_of, words)) - self.allowed}
        self._parts = {plain(phrase_of(part)) for part in parts} - {""}
        self._most_words = max((len(phrase.split()) for phrase in self._phrases), default=0)

    def blocks(self, text: str, also_allowed: frozenset[str] = frozenset()) -> bool:
        if not (self._phrases or self._parts):
            return False
        allowed = self.allowed | also_allowed
        return any(self._holds_one(reading.split(), allowed) for reading in _readings(text))

    def _holds_one(self, words: list[str], allowed: frozenset[str]) -> bool:
        others = plain(" ".join(word for word in words if word not in allowed))
        plain_words = [plain(word) for word in words]
        return any(part in others for part in self._parts) or any(
            " ".join(plain_words[start:end]) in self._phrases
            and " ".join(words[start:end]) not in allowed
            for start in range(len(words))
            for end in range(start + 1, min(start + self._most_words, len(words)) + 1)
        )


def admins_blocklist() -> Blocklist:
    return _built(tuple(plain_sql.rows("SELECT word, anywhere, allowed FROM games_blockedword")))


def blocklist_of(words: QuerySet[BlockedWord]) -> Blocklist:
    return _built(tuple(words.order_by().values_list("word", "anywhere", "allowed")))


@lru_cache(maxsize=1)
def _built(rows: tuple[tuple[str, bool, bool], ...]) -> Blocklist:
    return Blocklist(
        words=[word for word, anywhere, allowed in rows],
        parts=[word for word, anywhere, allowed in rows if anywhere and not allowed],
        allowed=[word for word, anywhere, allowed in rows if allowed],
    )


@cache
def stock_blocklist() -> Blocklist:
    stock = tomllib.loads((files(__package__) / "stock_words.toml").read_text(encoding="utf-8"))
    folder = files("glin_profanity") / "data" / "dictionaries"
    listed = [
        word
        for name in stock["lists"]
        for word in json.loads((folder / f"{name}.json").read_bytes())["words"]
        if not any(map(str.isdigit, word))
    ]
    added, allowed = (split_list(",".join(stock[key].values())) for key in ("added", "allowed"))
    return Blocklist(listed + added, allowed=allowed)


def split_list(text: str) -> list[str]:
    """The words or phrases between commas, semicolons and line ends."""
    return [word for part in _SEPARATOR.split(text) if (word := visible_line(part))]


def phrase_of(word: str) -> str:
    """A listed word in lower case. Without its signs as letters, "a$$" would block "A"."""
    return " ".join(words_of(word.replace("@", "a").replace("$", "s")))


def plain(phrase: str) -> str:
    """The form in which both sides are compared: no accents, and one of any letters alike."""
    if phrase.isascii():
        return phrase
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", phrase))
    return bare.translate(_WITHOUT_STROKES).translate(LATIN_TWINS)


def words_of(text: str) -> list[str]:
    """Its runs of letters and of digits, and each emoji, in lower case."""
    folded = unicodedata.normalize("NFKC", text).replace("İ", "i").casefold()
    visible = (char for char in folded if _kind(char) != "unseen")
    words: list[str] = []
    for kind, run in groupby(visible, _kind):
        if kind == "emoji":
            words.extend(run)
        elif kind != "gap":
            words.append("".join(run))
    return words


def _readings(text: str) -> set[str]:
    typed = unicodedata.normalize("NFKC", text)
    # A number on its own is a number: Room 455 is no insult.
    lettered = " ".join(
        part if part.isdigit() else part.translate(LOOKALIKES) for part in typed.split()
    )
    whole = {typed, lettered, lettered.replace("ñ", "n").replace("Ñ", "N")}
    variants = whole | {split for each in whole for split in _split_at_capitals(each)}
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
