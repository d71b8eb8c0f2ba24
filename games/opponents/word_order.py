"""Weighs word pairs by a few rules of grammar, where nobody has counted them."""

import re
import tomllib
from collections.abc import Collection
from importlib.resources import files
from typing import NamedTuple

from games.opponents.phrase_model import END, OTHER, Followers
from puzzles.languages import Language


class Rule(NamedTuple):
    first: re.Pattern[str]
    second: re.Pattern[str]
    lift: float


class WordOrder:
    def __init__(self, language: Language) -> None:
        text = (files(__package__) / "word_order.toml").read_text(encoding="utf-8")
        grammar = tomllib.loads(text).get(language.code, {})
        kinds = grammar.get("kinds", {}) | {"end": END}
        self._rules = [
            Rule(re.compile(first.format_map(kinds)), re.compile(second.format_map(kinds)), lift)
            for first, second, lift in grammar.get("rules", ())
        ]

    def followers(self, word: str, following: Collection[str]) -> Followers:
        """How `word` changes the chance of each of these words after it."""
        lifts: dict[str, float] = {}
        for first, second, lift in self._rules:
            if first.fullmatch(word):
                for other in filter(second.fullmatch, following):
                    lifts[other] = lifts.get(other, 1) * lift
        lifts.pop(OTHER, None)
        return Followers(lifts, 1.0)
