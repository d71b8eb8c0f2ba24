"""All that a computer knows of a language, loaded when it is first needed."""

from typing import NamedTuple

from games.opponents import word_lists
from games.opponents.letter_model import LetterModel
from games.opponents.levels import SKILLS
from games.opponents.phrase_model import Pairs, WordOrder
from games.opponents.word_filter import WordFilter
from games.opponents.word_index import index_by_length
from puzzles.board import HIDDEN
from puzzles.languages import Language

WORDS_WEIGHED = 40
STEMS_WEIGHED = 10
WORDS_TO_LEARN_SPELLING = 20_000
# Puzzles use rare words more than running text does, so frequencies are flattened by this power.
FLATTEN = 0.7
ENDING_CHANCE = 0.03
UNLISTED_CHANCE = 0.1
# A word that fits but was not weighed counts for this much of the last one that was.
UNWEIGHED = 0.2
# With no more than this share of it hidden, every level knows a word, however rare it is.
NEARLY_SPELLED = 0.25
# With more than this share hidden, too many uncounted words would fit to be worth the search.
HALF_SPELLED = 0.5
# This many words that fit say more about a tile than the letter model does.
FAIR_SAMPLE = 20

# For each hidden tile of a word, each letter's chance.
TileOdds = dict[int, dict[str, float]]


class Candidates(NamedTuple):
    """What one word of the board may be, with weights that compare only with each other."""

    words: dict[str, float]
    other: float  # the weight of its being none of them
    hunch: TileOdds  # its letters' chances in that case


class Vocabulary:
    def __init__(self, language: Language) -> None:
        words = word_lists.word_list(language)
        ranked = sorted(words.shares, key=words.shares.__getitem__, reverse=True)
        self._indexes = index_by_length(words)
        sizes = {skill.vocabulary for skill in SKILLS.values()}
        self._rarest = {size: words.shares[ranked[:size][-1]] for size in sizes}
        self._least = words.shares[ranked[-1]]
        self.language = language
        self.grammar = word_lists.GRAMMARS[language.code]
        self.spelling = LetterModel(ranked[:WORDS_TO_LEARN_SPELLING], language.alphabet)
        self.word_filter = WordFilter(language)
        del words, ranked  # so that the pairs can have their memory
        is_english = language.code == "en"
        self.pairs = Pairs(word_lists.english_pairs()) if is_english else WordOrder(language)

    def options(self, tiles: str, possible: str, known: int | None) -> Candidates:
        """Which of the `known` commonest words `tiles` may be, if they hide `possible` letters."""
        if HIDDEN not in tiles:
            return Candidates({tiles: 1.0}, 0.0, {})
        blanks = [at for at, tile in enumerate(tiles) if tile == HIDDEN]
        nearly_spelled = len(blanks) <= max(1, NEARLY_SPELLED * len(tiles))
        rarest = self._least if nearly_spelled else self._rarest[known]
        words, rest = self._listed(tiles, possible, rarest, WORDS_WEIGHED)
        other = UNWEIGHED * rest.bit_count() * min(words.values(), default=0)
        other += UNLISTED_CHANCE * self.spelling.chance(tiles, possible)
        for ending in self.grammar.endings:
            stem, end = tiles[: -len(ending)], tiles[-len(ending) :]
            if len(stem) > 2 and _may_be(end, ending, possible):
                for word, weight in self._listed(stem, possible, rarest, STEMS_WEIGHED)[0].items():
                    words.setdefault(word + ending, weight * ENDING_CHANCE)
        if rest.bit_count() >= FAIR_SAMPLE:
            by_tile = {at: self._indexes[len(tiles)].spread(rest, at, possible) for at in blanks}
        else:
            by_tile = {at: self.spelling.spread(tiles, at, possible) for at in blanks}
        return Candidates(words, other, by_tile)

    def _listed(
        self, tiles: str, possible: str, rarest: float, most: int
    ) -> tuple[dict[str, float], int]:
        """The likeliest words that fit, with their weights, and the set of the rest."""
        if not (index := self._indexes.get(len(tiles))):
            return {}, 0
        ruled_out = "".join(letter for letter in self.language.alphabet if letter not in possible)
        shares, rest = index.commonest(index.fitting(tiles, ruled_out, rarest), most)
        half_spelled = tiles.count(HIDDEN) <= HALF_SPELLED * len(tiles)
        if half_spelled and not rest and rarest == self._least:
            shares = dict.fromkeys(index.uncounted(tiles, possible)[:most], self._least) | shares
        return {word: share**FLATTEN for word, share in shares.items()}, rest


def _may_be(tiles: str, word: str, possible: str) -> bool:
    return all(
        char in possible if tile == HIDDEN else char == tile
        for tile, char in zip(tiles, word, strict=True)
    )


_loaded: dict[str, Vocabulary] = {}


def vocabulary_of(language: Language) -> Vocabulary:
    if language.code not in _loaded:
        keep(Vocabulary(language))
    return _loaded[language.code]


def is_loaded(language_code: str) -> bool:
    return language_code in _loaded


def keep(vocabulary: Vocabulary) -> None:
    """A server builds each in another process: see `games.play.vocabularies`."""
    _loaded.setdefault(vocabulary.language.code, vocabulary)
