"""What a player may be called."""

import unicodedata
from collections.abc import Iterable

from games.rules.refusals import Why
from games.rules.rulebook import LONGEST_NAME
from puzzles.reasons import Reason
from puzzles.text import visible_line

# These would turn the rest of a line of text around.
DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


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
    """The form in which names are compared."""
    visible = "".join(char for char in visible_line(name) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())
