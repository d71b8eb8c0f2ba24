"""The one measure of a reading: how much its entries look like puzzles. A plain word scores 1."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from puzzles.importing import keywords
from puzzles.importing.layouts import items_of
from puzzles.importing.lines import share
from puzzles.importing.results import Entry

# What an answer seldom holds, and what each costs it. Only the dearest counts.
_BLEMISHES = {
    r"[\t|=;~#^@\\<>{}→⇒]|//|\w,[^\s\d]|\s[-–—/]|[-–—]\s|[–—]|--|\S {2,}+\S|\.{4}|__": 0.6,
    r'^[^"]*+"[^"]*+$|^[^(]*+\)|\([^)]*+$|[^\w\s\'’"“”.,:!?¿¡&()/\u0300-\u036f-]': 0.4,
    r",[^,]*+,|[(:]|\w\. \w| means ": 0.35,
    r",": 0.25,
    r"\w[-/]\w|^\".*\"$": 0.1,
}
_UNSPLIT = re.compile(r'\t|\||\w[,;#@%~][^\s\d]|^"[^"]*+"$|^[-=>:]|\s[-–—=]\s|[,;]"|^[^(]*+\)')


def score(entries: Sequence[Entry], unused: int, has_category_column: bool) -> float:
    answers = Counter(entry.answer.casefold() for entry in entries)
    categories = Counter(entry.category.casefold() for entry in entries)
    hints = Counter(entry.hint.casefold() for entry in entries)
    total = 0.0
    entries = [entry for entry in entries if any(entry[:3])]
    for answer, category, hint in (entry[:3] for entry in entries):
        total += _as_answer(answer[:300]) - 0.6 * (1 - 1 / answers[answer.casefold()])
        if hint:
            is_repeated = hints[hint.casefold()] > 1 and not keywords.is_word_class(hint)
            total += _as_hint(hint[:300], answer) - 0.1 * is_repeated
        if category and has_category_column:
            total += _as_category(category[:300], categories[category.casefold()] > 1)
        elif category:
            total += _as_heading(category[:300])
    return total / max(1, len(entries) + unused / 2)


@lru_cache(maxsize=4096)
def _as_answer(text: str) -> float:
    if not any(map(str.isalpha, text)) or keywords.is_data(text):
        return 0
    is_name = text.isupper() or keywords.is_name(text)
    plain = text.replace(": ", "-", 1) if is_name else text  # as in a film's name
    blemish = next((cost for pattern, cost in _BLEMISHES.items() if re.search(pattern, plain)), 0)
    wordiness = min(0.5, 0.04 * max(0, len(text.split()) - 3))
    is_clue = keywords.is_clue(text) or keywords.is_sentence(text)
    return 1 - blemish - wordiness - is_clue * (0.35 if text.endswith("?") else 0.2)


def _as_hint(hint: str, answer: str) -> float:
    if _UNSPLIT.search(hint):
        return -0.2
    items = items_of(hint)
    if len(items) > 2 and share(item.count(" ") < 2 + item.isupper() for item in items) > 0.7:
        return -0.2  # They may be the answers of a category.
    words = len(hint.partition(";")[0].split())
    is_longer = keywords.is_wordy(hint) and words > len(answer.split()) + 1
    return 0.2 * ((is_longer or keywords.is_clue(hint)) and not keywords.is_clue(answer))


def _as_heading(text: str) -> float:
    if _as_answer(text) < 0.6 or text.endswith("."):
        return -0.5
    kind = text.split()[-1] if text[0].isupper() and not keywords.is_clue(text) else text
    return 0.3 * (keywords.is_usual_category(text) or keywords.is_usual_category(kind))


def _as_category(text: str, is_repeated: bool) -> float:
    if keywords.is_usual_category(text):
        return (0.2 if text[0].isupper() else 0.05) + 0.2 * is_repeated
    if keywords.is_word_class(text) or (_as_answer(text) < 0.85 and not is_repeated):
        return -0.6
    return 0.2 if is_repeated else -0.25
