"""Users' text, made safe to show: on one line, with nothing that hides or reverses it."""

import unicodedata
from functools import lru_cache

# Unicode files these as letters or symbols, yet they draw nothing.
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\ufffe\uffff\U0001d159"
# Persian, Indic scripts, emoji families and flags are spelled with these.
_JOINERS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}


def visible_line(text: str) -> str:
    """The text on one line with single spaces, or "" if none of it can be seen."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    line = " ".join("".join(map(_shown_as, unicodedata.normalize("NFC", text))).split())
    is_seen = any(unicodedata.category(char) not in ("Cf", "Mn", "Me", "Zs") for char in line)
    return line if is_seen else ""


@lru_cache(maxsize=4096)
def _shown_as(char: str) -> str:
    category = unicodedata.category(char)
    if char in BLANKS or char == "\N{ZERO WIDTH SPACE}" or category in ("Cc", "Cs"):
        return " "
    return "" if category == "Cf" and char not in _JOINERS else char
