"""What a player may be called."""

import re
import unicodedata
from collections.abc import Iterable

from games.rules.refusals import Why
from games.rules.rulebook import LONGEST_NAME
from puzzles.reasons import Reason
from puzzles.text import visible_line

# These would turn the rest of a line of text around.
DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Cyrillic and Greek letters whose capitals look like Latin ones, then Turkish and Latin's own.
LATIN_TWINS = str.maketrans(
    "авекмнорстухіјѕ" + "αβεζηικμνορτυχ" + "ıɑɡ",
    "abekmhopctyxijs" + "abezhikmnoptyx" + "iag",
)
_SIGN_TWINS = str.maketrans(
    dict.fromkeys("‘’‚‛ʼʻʹʽʾʿˈˊˋ′‵´`ꞌ՚׳", "'")
    | dict.fromkeys("‐‑‒–—―−⁃˗", "-")
    | dict.fromkeys("“”„‟″ʺ", "''")
    | {'"': "''", "0": "o"}
)
# Marks that draw nothing, the dot of a small İ, and the accent that Greek capitals drop.
_UNSEEN_MARKS = re.compile(
    "[\ufe00-\ufe0f\U000e0100-\U000e01ef\u180b-\u180d\u034f]|(?<=i)\u0307|(?<=[α-ω])\u0301"
)
_CAPITAL_I_AMONG_SMALL_LETTERS = re.compile(r"\b(?!Ma?cI)(\w)(I*[a-z][a-zI]*)\b")


def default_name(seat: int) -> str:
    """Seats count from 0, and people from 1."""
    return f"Player {seat + 1}"


def why_not_a_name(name: str, others: Iterable[str]) -> Reason | None:
    if len(name) > LONGEST_NAME:
        return Why.LONG_NAME(most=LONGEST_NAME, length=len(name))
    kinds = {unicodedata.category(char) for char in name}
    if kinds & {"Cc", "Cs", "Zl", "Zp"} or any(char in DIRECTION_OVERRIDES for char in name):
        return Why.CONTROL_IN_NAME()
    if not visible_line(name):
        return Why.UNSEEN_NAME()
    if folded(name) in map(folded, others):
        return Why.NAME_TAKEN(name=name)
    return None


def folded(name: str) -> str:
    """The form in which names are compared. Names that look alike have the same one."""
    visible = "".join(char for char in visible_line(name) if unicodedata.category(char) != "Cf")
    # "AIex" passes for "Alex".
    spelled = _CAPITAL_I_AMONG_SMALL_LETTERS.sub(
        lambda word: word[1] + word[2].replace("I", "l"), visible
    )
    # Signs first, as normalising makes a space and an accent of "´".
    lower = unicodedata.normalize("NFKC", spelled.translate(_SIGN_TWINS)).casefold()
    seen = _UNSEEN_MARKS.sub("", unicodedata.normalize("NFD", lower))
    latin = seen.translate(_SIGN_TWINS).translate(LATIN_TWINS)
    return " ".join(unicodedata.normalize("NFC", latin).split())
