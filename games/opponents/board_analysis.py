"""Works out from the board which letters are likely, and what the answer may be."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.opponents.phrase_model import OTHER, Phrase, PhraseModel, Weights, normalised
from games.opponents.vocabulary import TileOdds, Vocabulary, vocabulary_of
from games.opponents.word_lists import as_keys
from games.rules.public_view import View
from puzzles.board import HIDDEN
from puzzles.marking import matches

# Answers less likely than this are never guessed.
LEAST_GUESS_CHANCE = 0.001
# With no counted word pairs to choose between look-alike words, calls have to do it.
CURIOSITY = {"es": 6.0, "fr": 6.0, "de": 6.0}


class Odds(NamedTuple):
    hit: float  # the chance that the letter is in the puzzle
    copies: float  # how many tiles it may be expected to turn
    news: float  # the information that it would give: 0 if its places are known already


class Guess(NamedTuple):
    answer: str
    chance: float


class Analysis(NamedTuple):
    odds: dict[str, Odds]  # for each letter that may still be hidden
    guess: Guess | None  # the likeliest answer that is fit to say and has not been tried
    shown: float  # the share of tiles that show
    curiosity: float  # how many times its usual value a call's information has


def analyse(view: View, known: int | None) -> Analysis:
    """Uses only the `known` commonest words, or all if that is None."""
    language = view.language
    possible = "".join(
        letter
        for letter in language.alphabet
        if letter not in view.called
        and (view.vowels_left if letter in language.vowels else view.consonants_left)
    )
    return _analyse(vocabulary_of(language), view.board, possible, view.wrong_answers, known)


# A spin and its call read the same board.
@lru_cache(maxsize=256)
def _analyse(
    vocabulary: Vocabulary,
    board: str,
    possible: str,
    wrong_answers: tuple[str, ...],
    known: int | None,
) -> Analysis:
    language = vocabulary.language
    rows = _words(as_keys(board, language), vocabulary)
    options = [vocabulary.options(tiles, possible, known) for tiles in rows]
    weights = [{**option.words, OTHER: option.other} for option in options]
    chain = PhraseModel(weights, vocabulary.pairs)

    tried, untried = [], []
    for phrase in chain.likeliest():
        answer = _filled(board, rows, phrase.words)
        if any(matches(wrong, answer, language) for wrong in wrong_answers):
            tried.append(phrase)
        else:
            untried.append(Guess(answer, phrase.chance))
    still_open = 1 - sum(phrase.chance for phrase in tried)
    guesses = (
        Guess(answer, chance / max(still_open, chance))
        for answer, chance in untried
        if chance > LEAST_GUESS_CHANCE * max(still_open, 0)
        and vocabulary.word_filter.allow(answer, board)
    )

    chances = [_without(tried, at, words) for at, words in enumerate(chain.chances())]
    tiles = sum(char == HIDDEN or language.key_for(char) is not None for char in board)
    return Analysis(
        odds=_odds(chances, [option.hunch for option in options], possible),
        guess=next(guesses, None),
        shown=1 - board.count(HIDDEN) / tiles,
        curiosity=CURIOSITY.get(language.code, 1.0),
    )


def _without(tried: Sequence[Phrase], at: int, words: Weights) -> Weights:
    """The chances for one word, less the share of answers known to be wrong."""
    if not tried:
        return words
    left = dict(words)
    for phrase in tried:
        left[phrase.words[at]] = max(left[phrase.words[at]] - phrase.chance, 0)
    return normalised(left)


def _words(board: str, vocabulary: Vocabulary) -> list[str]:
    """The board's words. Hyphens, digits and other marks part them, as spaces do."""
    letters = f"[{vocabulary.language.alphabet}{HIDDEN}]+"
    word = f"{letters}'?" if vocabulary.grammar.elisions else f"{letters}(?:'{letters})*"
    return re.findall(word, board.replace("&", f" {vocabulary.language.word_for_and} "))


def _filled(board: str, rows: Sequence[str], words: Sequence[str]) -> str:
    pairs = zip("".join(rows), "".join(words), strict=True)
    letters = (letter for tile, letter in pairs if tile == HIDDEN)
    return "".join(next(letters) if tile == HIDDEN else tile for tile in board)


def _odds(
    chances: Sequence[Weights], tile_odds: Sequence[TileOdds], possible: str
) -> dict[str, Odds]:
    miss = dict.fromkeys(possible, 1.0)
    copies, news = dict.fromkeys(possible, 0.0), dict.fromkeys(possible, 0.0)
    for words, by_tile in zip(chances, tile_odds, strict=True):
        for letter, chance in _in_word(words, by_tile, possible).items():
            miss[letter] *= 1 - chance
        for letter, chance in _on_tiles(words, by_tile):
            copies[letter] += chance
            news[letter] += chance * (1 - chance)
    return {letter: Odds(1 - miss[letter], copies[letter], news[letter]) for letter in possible}


def _in_word(words: Weights, by_tile: TileOdds, possible: str) -> dict[str, float]:
    """The chance that a word hides each letter."""
    absent = dict.fromkeys(possible, 1.0)
    for letters in by_tile.values():
        for letter, chance in letters.items():
            absent[letter] *= 1 - chance
    present = {letter: words[OTHER] * (1 - chance) for letter, chance in absent.items()}
    for word, chance in words.items():
        if word != OTHER:
            for letter in {word[at] for at in by_tile}:
                present[letter] += chance
    return present


def _on_tiles(words: Weights, by_tile: TileOdds) -> Iterator[tuple[str, float]]:
    """The chance of each letter on each hidden tile of a word."""
    for at, letters in by_tile.items():
        tile = defaultdict(float, {letter: words[OTHER] * odds for letter, odds in letters.items()})
        for word, chance in words.items():
            if word != OTHER:
                tile[word[at]] += chance
        yield from tile.items()
