"""Which of our languages a list is in, by how common its words are in each."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import TypeVar

from puzzles.answers import tidy
from puzzles.importing.lines import share
from puzzles.importing.results import Entry
from puzzles.languages import LANGUAGES, Language
from puzzles.text import visible_line
from puzzles.word_frequencies import in_english_dictionary, share_of

ENGLISH = LANGUAGES["en"]
MOST_WORDS = 400
EVERYDAY, COMMONEST = 1e-5, 2e-4  # shares of running text
# The share of running text taken for a word that a list lacks: if the language writes its letters,
# if it can only play them as plain ones, and if it cannot play them.
UNLISTED, FOREIGN, UNPLAYABLE = 1e-7, 1e-10, 1e-13

# The rest are logarithms of odds.
ENGLISH_FIRST = log(30)
MOST_AGAINST = log(1000)  # what one word can count against a language
# A language that is this near the likeliest is likely too.
NEAR = log(10)

_Item = TypeVar("_Item")
_LOST_IN_CAPITALS = {"ı": "tr", "ß": "de"}
_WORD = re.compile(r"[^\W\d_]+")
_WEATHER = re.compile(r"\b(?:El Niño|La Niña)\b")
_ENGLISH_LOANWORD = re.compile(
    r"""(?:APPÉTIT|APPLIQUÉ|ATTACHÉ|AÇAÍ|BRÛLÉE|CAFÉ|CANAPÉ|CHÂTEAU|CLICHÉ|CONSOMMÉ|CRÈME|CRÊPE
        |DÉCOR|DÉJÀ|DOPPELGÄNGER|ÉCLAIR|ENTRÉE|FAÇADE|FIANCÉE?|FLAMBÉ|FRAPPÉ|HABAÑERO|JALAPEÑO
        |MACRAMÉ|MATINÉE|MÂCHÉ|NAÏVE|PÂTÉ|PIÑA|PIÑATA|PROTÉGÉ|PURÉE|RÉSUMÉ|ROSÉ|SAUTÉ|SEÑOR
        |SMÖRGÅSBORD|SOIRÉE|SOUFFLÉ|TOUCHÉ|VOILÀ)(?:S|E?D)?""",
    re.VERBOSE | re.IGNORECASE,
)


def _spread(items: Sequence[_Item]) -> Sequence[_Item]:
    return items[:: len(items) // MOST_WORDS + 1]


def language_of(entries: Sequence[Entry], code: str | None) -> Language:
    return languages_of(entries, code)[0]


def languages_of(entries: Sequence[Entry], code: str | None) -> list[Language]:
    """The likeliest first. There are several only if the answers leave it in doubt."""
    if code:
        return [LANGUAGES[code]]
    text = visible_line(" ".join(entry.answer[:200] for entry in _spread(entries)))
    words = _spread(list(dict.fromkeys(_WORD.findall(_WEATHER.sub("", text)))))
    is_plain = all(word.isascii() or _is_english(word) for word in words)
    # Most lists end here, with no other language's words loaded.
    if is_plain and share(share_of(word, ENGLISH) < EVERYDAY for word in words) < 0.4:
        return [ENGLISH]
    scores = {code: sum(_word_scores(word[:40])[code] for word in words) for code in LANGUAGES}
    scores[ENGLISH.code] += ENGLISH_FIRST
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    likely = [LANGUAGES[code] for code in ranked if scores[code] > scores[ranked[0]] - NEAR]
    return [ENGLISH] if is_plain and ENGLISH in likely else likely


@lru_cache(maxsize=4096)
def _word_scores(word: str) -> dict[str, float]:
    """For each language's code, the logarithm of the chance that a list in it has this word."""
    scores = {code: log(_chance(word, language)) for code, language in LANGUAGES.items()}
    best = max(scores.values())
    scores[ENGLISH.code] = max(scores[ENGLISH.code], best - _most_against_english(word, best))
    return {code: max(score, best - MOST_AGAINST) for code, score in scores.items()}


def _most_against_english(word: str, best: float) -> float:
    """English borrows freely, though seldom another language's commonest words."""
    if not _is_english(word):
        return MOST_AGAINST
    if best > log(COMMONEST):
        return log(8)
    return log(1.1 if in_english_dictionary(word) or _ENGLISH_LOANWORD.fullmatch(word) else 2)


def _is_english(word: str) -> bool:
    is_borrowed = in_english_dictionary(word) or _ENGLISH_LOANWORD.fullmatch(word)
    return bool(is_borrowed) or _chance(word, ENGLISH) > UNLISTED


def _chance(word: str, language: Language) -> float:
    if not all(map(language.key_for, tidy(word, language))):
        return UNPLAYABLE
    if any(char in word and code != language.code for char, code in _LOST_IN_CAPITALS.items()):
        return FOREIGN
    is_native = set(language.capitals(word)) <= set(language.alphabet + language.marked_letters)
    return share_of(word, language) or (UNLISTED if is_native else FOREIGN)
