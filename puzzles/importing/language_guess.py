"""Which of our languages a list is in, by its letters and its little words."""

import re
from collections.abc import Sequence

from puzzles.answers import is_letter, tidy
from puzzles.importing.grid import spread
from puzzles.importing.results import Entry
from puzzles.languages import LANGUAGES, Language

ENGLISH = LANGUAGES["en"]
_WORD = re.compile(r"[^\W\d_]+")
_MARKED = {char for language in LANGUAGES.values() for char in language.marked_letters}
_ENGLISH_LOANWORD = re.compile(
    r"""\b(?:APPLIQUÉ|ATTACHÉ|AÇAÍ|BRÛLÉE|CAFÉ|CANAPÉ|CHÂTEAU|CLICHÉ|CONSOMMÉ|CRÈME|CRÊPE|DÉCOR
        |DÉJÀ|DOPPELGÄNGER|ÉCLAIR|ENTRÉE|FAÇADE|FIANCÉE?|FLAMBÉ|FRAPPÉ|HABAÑERO|JALAPEÑO|MACRAMÉ
        |MATINÉE|MÂCHÉ|NAÏVE|PÂTÉ|PIÑA|PIÑATA|PROTÉGÉ|PURÉE|RÉSUMÉ|ROSÉ|SAUTÉ|SOIRÉE|SOUFFLÉ
        |TOUCHÉ|VOILÀ)(?:S|E?D)?\b""",
    re.VERBOSE,
)


def language_of(entries: Sequence[Entry], code: str | None) -> Language:
    return LANGUAGES[code] if code else guess_language([tidy(e.answer) for e in spread(entries)])


def guess_language(answers: Sequence[str]) -> Language:
    """English, unless the tidied answers say otherwise: JALAPEÑO and CAFÉ do not."""
    all_borrowed = _MARKED.isdisjoint(_ENGLISH_LOANWORD.sub("", " ".join(answers)))
    return max(LANGUAGES.values(), key=lambda language: _score(answers, language, all_borrowed))


def count_common_words(text: str, language: Language) -> int:
    common = language.common_words.split()
    return sum(word in common for word in _WORD.findall(text))


def _score(answers: Sequence[str], language: Language, all_borrowed: bool) -> float:
    """Where English has borrowed every marked word, one counts only beside a little word."""
    score = 0.5 + 0.08 * len(answers) if language is ENGLISH else 0
    for answer in answers:
        chars = set(answer)
        if not all(language.key_for(char) for char in chars if is_letter(char)):
            score -= 2
            continue
        marked, common = chars & _MARKED, count_common_words(answer, language)
        if marked and marked <= set(language.marked_letters) and (common or not all_borrowed):
            # Of two languages that have a letter, the one with fewer such letters uses it more.
            score += 1 - len(language.marked_letters) / 1000
        if common:
            score += 0.5 if language is ENGLISH else 0.3
    return score
