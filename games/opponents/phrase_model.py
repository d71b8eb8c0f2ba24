"""Weighs each word's candidates by their neighbours: a Markov chain over word pairs."""

import re
import tomllib
from array import array
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from puzzles.languages import Language

# The least chance that a word is followed by one that its pairs do not list.
LEAST_UNLISTED = 0.05
# Among a word's candidates, this stands for every other word.
OTHER = "?"
END = ""  # follows the last word
PHRASES_KEPT = 12

Weights = dict[str, float]


class Pair(NamedTuple):
    first: str
    second: str
    chance: float  # of the second, after the first
    usual: float  # of the second, anywhere


class Followers(NamedTuple):
    """How many times likelier than usual each word is, right after some word."""

    listed: dict[str, float]
    others: float


NO_FOLLOWERS = Followers({}, 1.0)


class Pairs:
    """To save memory each word has a number, and its followers are a string of those."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        self._numbers: dict[str, int] = {}
        self._followers: list[str] = []
        self._lifts: list[array[float]] = []
        self._unlisted = array("f")
        for first, second, chance, usual in pairs:
            number, follower = self._number(first), self._number(second)
            self._followers[number] += chr(follower)
            self._lifts[number].append(chance / usual)
            self._unlisted[number] -= chance

    def followers(self, word: str, following: Iterable[str]) -> Followers:
        """How `word` changes the chance of each of these words after it."""
        number = self._numbers.get(word)
        if number is None or not (followers := self._followers[number]):
            return NO_FOLLOWERS
        numbers, lifts = self._numbers, self._lifts[number]
        listed = {
            other: lifts[place]
            for other in following
            if other in numbers and (place := followers.find(chr(numbers[other]))) >= 0
        }
        return Followers(listed, max(self._unlisted[number], LEAST_UNLISTED))

    def _number(self, word: str) -> int:
        if word not in self._numbers:
            self._numbers[word] = len(self._followers)
            self._followers.append("")
            self._lifts.append(array("f"))
            self._unlisted.append(1)
        return self._numbers[word]


class WordOrder:
    """Weighs word pairs by a few rules of grammar, where nobody has counted them."""

    def __init__(self, language: Language) -> None:
        text = (files(__package__) / "word_order.toml").read_text(encoding="utf-8")
        grammar = tomllib.loads(text).get(language.code, {})
        kinds = grammar.get("kinds", {}) | {"end": END}
        self._rules = [
            (re.compile(first.format_map(kinds)), re.compile(second.format_map(kinds)), lift)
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


class Phrase(NamedTuple):
    chance: float
    words: tuple[str, ...]


class PhraseModel:
    """A row of words, each of which depends only on the one before it."""

    def __init__(self, options: Sequence[Weights], pairs: Pairs | WordOrder) -> None:
        self._options = options
        self._links = [
            {word: pairs.followers(word, following) for word in current}
            for current, following in pairwise([*options, {END: 1.0}])
        ]
        # For each option, the weight of all the ways in which the phrase can go on from it.
        self._onward: list[Weights] = []
        ahead = {END: 1.0}
        for weights, links in zip(reversed(options), reversed(self._links), strict=True):
            ahead = normalised(ahead)
            self._onward.insert(0, ahead)
            ahead = {word: weights[word] * _total_weight(links[word], ahead) for word in weights}
        self._first = normalised(ahead)

    def chances(self) -> list[Weights]:
        """For each word, the chance of each option, given the whole phrase."""
        chances = [self._first]
        for links, ahead in zip(self._links[:-1], self._onward, strict=False):
            extra, anything = dict.fromkeys(ahead, 0.0), 0.0
            for word, chance in chances[-1].items():
                listed, others = link = links[word]
                share = chance / _total_weight(link, ahead)
                anything += share * others
                for follower, lift in listed.items():
                    extra[follower] += share * (lift - others)
            chances.append({word: ahead[word] * (anything + extra[word]) for word in ahead})
        return chances

    def likeliest(self) -> list[Phrase]:
        """The likeliest ways to name every word, the best first."""
        phrases = [Phrase(1.0, ())]
        steps = zip([{}, *self._links], [self._first, *self._onward[:-1]], strict=False)
        for links, ahead in steps:
            longer = []
            for chance, words in phrases:
                listed, others = link = links[words[-1]] if words else NO_FOLLOWERS
                share = chance / _total_weight(link, ahead)
                longer += [
                    (share * weight * listed.get(word, others), words, word)
                    for word, weight in ahead.items()
                    if word != OTHER
                ]
            best = nlargest(PHRASES_KEPT, longer)
            phrases = [Phrase(chance, (*words, word)) for chance, words, word in best]
        return phrases


def _total_weight(link: Followers, ahead: Weights) -> float:
    listed, others = link
    return others + sum((lift - others) * ahead[word] for word, lift in listed.items())


def normalised(weights: Weights) -> Weights:
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}
