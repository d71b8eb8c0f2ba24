"""Keep rude and unkind words out of a computer's guesses."""

import json
import re
import tomllib
from importlib.resources import files

from games.opponents.word_lists import as_keys
from puzzles.answers import tidy
from puzzles.board import HIDDEN
from puzzles.languages import Language


class WordFilter:
    def __init__(self, language: Language) -> None:
        self._language = language
        listed = (as_keys(tidy(entry), language) for entry in _rude(language) + _unkind(language))
        # The longest first, or a word that shows would hide the phrase that it begins.
        entries = sorted(set(listed), key=lambda entry: (-len(entry), entry))
        patterns = (re.escape(entry).replace(r"\*", r"\w*") for entry in entries)
        self._blocked = re.compile(rf"\b(?:{'|'.join(patterns)})S?\b")

    def allow(self, answer: str, board: str) -> bool:
        """A blocked word is allowed if the board already shows all of it."""
        found = self._blocked.finditer(as_keys(answer, self._language))
        return not any(HIDDEN in board[word.start() : word.end()] for word in found)


def _rude(language: Language) -> list[str]:
    listed = files("glin_profanity") / "data" / "dictionaries" / f"{language.name.lower()}.json"
    return [entry for entry in json.loads(listed.read_bytes())["words"] if "*" not in entry]


def _unkind(language: Language) -> list[str]:
    listed = tomllib.loads((files(__package__) / "unkind.toml").read_text(encoding="utf-8"))
    return str(listed[language.code]).split()
