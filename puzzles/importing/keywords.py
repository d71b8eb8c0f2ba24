"""What a short text is, by the words of keywords.toml."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import pairwise

from puzzles.importing.options import Meaning

_LONGEST_LABEL = 40
_CHOICE = re.compile(r"(?:[^\W\d]++ ?(?=\d)|\w++ )?(\d|[a-f])\b", re.IGNORECASE)
_DATA = re.compile(
    r"[\W\d_]++|[^\W\d]{0,3}\d[\d\W]*+[^\W\d]{0,2}|(?=\S*\d[^\W\d])\S{6,}+|/[^/]++/|\[[^\]]++\]|https?://\S++|\S+\.(?:png|jpe?g|mp3)"
    r"|(?:\w{3,9}, )?(?:\d\d? \w{3,9}|\w{3,9} \d\d?),? \d{4}"
)
_BOARD_ROW = re.compile(r"(?:row|line) ?\d", re.IGNORECASE)


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """Lower-case words with no accents, brackets or plural s: "Categorías (2)" is "categoria"."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\([^()]*+\)|<[^<>]*+>", " ", text)
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(char for char in letters if not unicodedata.combining(char))
    return tuple(word.removesuffix("s") for word in re.findall(r"[^\W_]+|#", plain))


_FILE = tomllib.loads((files(__package__) / "keywords.toml").read_text(encoding="utf-8"))
_LANGUAGES = {name: code for code, text in _FILE.pop("languages").items() for name in _words(text)}
_SETS = {name: set(_words(text)) for name, text in _FILE.items()}
_HEADERS = {
    Meaning.ANSWER: ("answers", "perhaps_answers"),
    Meaning.CATEGORY: ("category_names", "perhaps_category_names"),
    Meaning.HINT: ("hints",),
    Meaning.SWITCH: ("switches",),
    Meaning.SKIP: ("unused",),
}
_MEANINGS = {w: m for m, names in _HEADERS.items() for name in names for w in _words(_FILE[name])}
_RANKS = {word: rank for rank, word in enumerate(_MEANINGS)}
_TITLE_WORDS = _SETS["list_names"] | _SETS["title_words"]


def _label_words(text: str) -> tuple[str, ...]:
    return _words(text) if len(text := text.strip()) <= _LONGEST_LABEL else ()


def is_one_of(kind: str, text: str) -> bool:
    """Whether `text` is one word of this list in keywords.toml."""
    return "".join(_label_words(text)) in _SETS[kind]


@lru_cache(maxsize=4096)
def _header_word(text: str) -> str:
    """The word that says what a header means: "category" of "Puzzle category name"."""
    label = _label_words(text.partition(" - ")[0])  # Kahoot's: "Question - max 120 characters"
    words = [w for w in label if w not in _SETS["header_fillers"] and not w.isdigit()]
    if not 0 < len(words) <= 3 or not all(word in _MEANINGS for word in words):
        return ""
    order = (Meaning.SKIP, Meaning.HINT, Meaning.CATEGORY)
    telling = [word for meaning in order for word in words if _MEANINGS[word] is meaning]
    return telling[0] if telling else min(words, key=_RANKS.__getitem__)


def header_meaning(text: str) -> Meaning | None:
    is_answer = names_a_board_row(text) or names_the_right_choice(text)
    return Meaning.ANSWER if is_answer else _MEANINGS.get(_header_word(text[:200]))


def choice_columns(header: Sequence[str]) -> list[int]:
    """A quiz sheet's choices, one of which its column "Correct answer" names."""
    found = {index: _CHOICE.match(name.strip()) for index, name in enumerate(header)}
    meanings = [header_meaning(name) for name in header]
    keys = {
        i: each[1] for i, each in found.items() if each and meanings[i] in (None, Meaning.ANSWER)
    }
    has_key = any(each is Meaning.ANSWER for i, each in enumerate(meanings) if i not in keys)
    return sorted(keys, key=keys.__getitem__) if has_key and len(keys) > 1 else []


def names_a_board_row(text: str) -> bool:
    return bool(_BOARD_ROW.fullmatch(text.strip()))


def names_the_right_choice(text: str) -> bool:
    return _words(text[:200])[:2] in (("correct", "answer"), ("correct", "option"), ("correct",))


def header_rank(text: str) -> int:
    """Lower for the likelier of two headers with the same meaning."""
    return -1 if names_the_right_choice(text) else _RANKS.get(_header_word(text[:200]), len(_RANKS))


def names_answers(text: str) -> bool:
    """Whether `text` can only be the header of an answer column."""
    return _header_word(text[:200]) in _SETS["answers"]


def is_usual_category(text: str) -> bool:
    words = set(_label_words(text))
    own = words - _SETS["category_joiners"]
    return own <= _SETS["categories"] and (bool(own) or len(words) > 1)


def title_strength(text: str) -> int:
    """3 for "Week 12" or "Spelling list", 2 for "Science Vocabulary", 1 for "Bucket List"."""
    words = [word for word in _words(text[:200]) if word and word not in _SETS["title_fillers"]]
    is_numbered = any(word in _TITLE_WORDS and after.isdigit() for word, after in pairwise(words))
    if is_numbered or (len(words) > 1 and _TITLE_WORDS.issuperset(words)):
        return 3
    is_plural = not text.lower().endswith(("word", "term", "puzzle"))
    names_a_list = is_plural and not _SETS["list_names"].isdisjoint(words[-1:])
    return names_a_list + (not _TITLE_WORDS.isdisjoint(words))


def is_unnamed_sheet(name: str) -> bool:
    return is_one_of("sheets", name.rstrip("0123456789 "))


def language_named(text: str) -> str | None:
    words = [word for word in _label_words(text) if word not in _MEANINGS and word != "in"]
    is_country = "france" in text.lower().split()  # It is "francés" without its accent and s.
    return None if is_country else _LANGUAGES.get(" ".join(words))


def is_word_class(text: str) -> bool:
    words = _label_words(text.strip("() "))
    return bool(words) and _SETS["word_classes"].issuperset(words)


def is_data(text: str) -> bool:
    """Whether it is a number, a date, a code, an address or a yes or no."""
    return bool(_DATA.fullmatch(text.strip()[:200])) or is_one_of("flags", text)


@lru_cache(maxsize=4096)
def is_clue(text: str) -> bool:
    """Whether it begins as a definition or a question does."""
    words = text[:200].split()
    if not is_wordy(text) or (len(words) < 3 and words[0].lower() not in ("a", "an", "not", "to")):
        return False
    return is_one_of("clue_openers", words[0]) or text.endswith("?")


def is_wordy(text: str) -> bool:
    """Whether it is running text of several words."""
    return " " in text.strip() and not text.isupper() and not is_name(text)


def is_sentence(text: str) -> bool:
    return text.count(" ") > 1 and text.endswith((".", "!", "?", ":")) and is_wordy(text)


def is_name(text: str) -> bool:
    """Whether it is Written Like a Title, in more than one word."""
    words = [word for word in text.split()[:12] if word[0].isalpha()]
    lower = [word for word in words if not word[0].isupper()]
    return len(words) > len(lower) + 1 and all(len(w) <= 3 for w in lower) and not text.isupper()
