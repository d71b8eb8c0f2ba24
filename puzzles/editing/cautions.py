"""Likely mistakes in a row, which do not stop it from being played."""

import re

from django.utils.translation import gettext as _

from puzzles.importing import Entry
from puzzles.search import fold

_BRACKET_OR_SEPARATOR = re.compile(r"[(\[{:;,=|>\u2013\u2014→]|[-/] | [-/]|--")
# A shorter answer is often in another word by chance, as ANT is in PLANT.
_SHORTEST_INSIDE_A_WORD = 5


def caution_for(typed: Entry, expects_hint: bool) -> str:
    if expects_hint and not typed.hint and _BRACKET_OR_SEPARATOR.search(typed.answer):
        return _("This answer may still hold its clue. If so, move the clue to the hint.")
    return _("This hint gives the answer away.") if gives_away(typed.hint, typed.answer) else ""


def gives_away(clue: str, answer: str) -> bool:
    answer = _words(answer)
    sought = answer if len(answer) >= _SHORTEST_INSIDE_A_WORD else f" {answer} "
    return bool(answer) and sought in f" {_words(clue)} "


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))
