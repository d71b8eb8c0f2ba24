"""A word and then its clue on each line, as people type it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial

from django.utils.translation import gettext as _

from puzzles.importing.column_roles import columns_of, guess_meanings
from puzzles.importing.grid import PLAIN, Grid, Row, share, spread
from puzzles.importing.keywords import is_name, is_one_of, is_word_class, opens_a_clue

_DASHES = "-‐‑‒–—―−"
# By the symbol that names it, every way to type a separator.
_STRONG = {
    "tab": re.compile(r"\t++"),
    "-": re.compile(rf"\s[{_DASHES}]++(?!>)|(?<!-)-++\s|--(?!>)|(?<!\d)[–—―]"),
    ":": re.compile(r":(?!//|(?<=\d:)\d)[:=-]?"),
    "=": re.compile(r"(?<!=)=++(?!>)"),
    ">": re.compile(r"[-=]{1,3}>|\s>{1,3}\s|[→⇒➔➜⟶]"),
    "~": re.compile(r"~++"),
    ";": re.compile(r";\s"),
    "//": re.compile(r"(?<!:)//++|\s[|•·*#]++\s|##++|@@++|\|\|++|\.{4,}+|……++"),
}
# Answers have commas, slashes and full stops of their own, so those prove little.
_WEAK = {
    ",": re.compile(r",\s"),
    "/": re.compile(r"/"),
    "  ": re.compile(r"\s\s++"),
    ".": re.compile(r"(?<=\w\w)\.++\s|…|(?<=\?)\s"),
    " ": re.compile(r"\s(?=(?i:an?|the|to|it|is|means)\s)|(?<=[A-Z]{2})\s(?=[A-Z]?[a-z])"),
}
SEPARATORS = {**_STRONG, **_WEAK, "(": re.compile(r"\s[(\[]")}
_ANY_STRONG = re.compile("|".join(each.pattern for each in _STRONG.values()))
_ASIDE = re.compile(r"(?P<word>[^()\[\]]++)[(\[](?:\w++: )?(?P<aside>[^\[\]]+)[)\]]\.?")
_LEADING_ASIDE = re.compile(r"\[(?P<aside>[^\]]++)\]:?(?P<word>.+)")
_WORD_CLASS = re.compile(r"\s?[(\[]([\w./ ]{1,16})[)\]]|,?\s((?:n|v|adj|adv)\.)")
_QUOTED = re.compile(r'["“]([^"“”]*+)["”]')


def pattern_of(symbol: str) -> re.Pattern[str]:
    text = symbol.strip() or symbol
    return SEPARATORS.get(text) or re.compile(re.escape(text))


def holds_a_clue(text: str) -> bool:
    """Whether a text that was taken for an answer has cells, or a separator and a sentence."""
    found = _ANY_STRONG.search(text, 1, 400)
    is_name_after = found and (text[found.end() :].isupper() or is_name(text[found.end() :]))
    return bool((found and not is_name_after) or re.search(r"\w[,;|\t][^\W\d]", text[:400]))


def parse(symbol: str, rows: Sequence[Row]) -> Grid:
    symbol, split, found = symbol.strip() or symbol, [], Counter[str]()
    for row in rows:
        cells, how = _split(row.packed, symbol)
        if row.marked or (row.is_comment and not (how == "own" and re.match(r"#\w", row.packed))):
            split.append(row)
        else:
            split.append(row.holding(*cells)._replace(is_comment=False))
            found[how if cells[1:] else "none"] += 1
    items = [row for row in spread(split) if not (row.marked or row.is_comment)]
    fit, doubt = _judge(symbol, items) if found["own"] or found["guess"] else (0, "")
    if not doubt and (found["guess"] or (found["earlier"] and not found["other"])):
        doubt = _("On some lines it is not clear where the word ends and its clue begins.")
    return Grid(
        split,
        fit + 0.04 * (found["own"] - found["other"]) / len(split),
        is_typed=symbol != "tab",
        doubt=doubt,
    )


def _split(text: str, symbol: str) -> tuple[list[str], str]:
    """The cells, and what made them: the list's "own" separator, or which other one."""
    if symbol == "(":
        return _split_at_brackets(text), "own"
    cut, how = pattern_of(symbol).search(text, 1), "own"
    # People change separators halfway. But the colon of "Star Wars: A New Hope" is its own.
    first = _ANY_STRONG.search(text, 1) if symbol in _STRONG else None
    between = text[first.end() : cut.start()].strip() if first and cut else ""
    if first and (not cut or first[0] == "\t" != cut[0][0] or (between and not is_name(between))):
        cut, how = first, "earlier" if 0 < len(between.split()) <= 3 else "other"
    if cut:
        # The word may have ended earlier, at a hyphen: "tornado-a storm - a fast one".
        (word, *rest), _how = _split_at_hyphen(text[: cut.start()].strip())
        if symbol == "-" and rest and " " in rest[0]:
            how = "guess" if how != "own" or "-" in word or opens_a_clue(rest[0]) else how
        return _tidied(text[: cut.start()], text[cut.end() :]), how
    if symbol in _STRONG and len(cells := _split_at_brackets(text)) > 1:
        return cells, "other"
    return _split_at_hyphen(text) if symbol == "-" else ([text], how)


def _split_at_hyphen(text: str) -> tuple[list[str], str]:
    """A hyphen with no spaces may be part of a word: "x-ray-a picture of your bones"."""
    found = re.search(r"(?<!\S)[^\s-]++(?:-[^\s-]++)++", text)
    if not found or text[: found.start()].count(" ") > 3:
        return [text], "own"
    place = text.rindex("-", 0, found.end())
    word, clue = text[:place], text[place + 1 :]
    is_sure = opens_a_clue(clue) or (found[0].count("-") == 1 and clue.count(" ") > 1)
    return _tidied(word, clue), "own" if is_sure else "guess"


def _split_at_brackets(text: str) -> list[str]:
    word_class = _WORD_CLASS.search(text)
    if word_class and is_word_class(word_class[0]) and text[word_class.end() :].strip(". "):
        clue = text[word_class.end() :].lstrip(f" \t:={_DASHES}")
        return _tidied(text[: word_class.start()], clue)
    found = _LEADING_ASIDE.fullmatch(text) or _ASIDE.fullmatch(text)
    return _tidied(found["word"], found["aside"]) if found else [text]


def _tidied(word: str, clue: str) -> list[str]:
    word, clue = word.strip(), clue.strip()
    word_class = _WORD_CLASS.search(word)
    if word_class and word_class.end() == len(word) and is_word_class(word_class[0]):
        word = word[: word_class.start()].rstrip()
    quoted = _QUOTED.fullmatch(word)
    return [quoted[1] if quoted else word, clue]


def _judge(symbol: str, items: Sequence[Row]) -> tuple[float, str]:
    """The fit, and the doubt if there is one. Both depend on whether the clues look like clues."""
    pattern, pairs = pattern_of(symbol), [row for row in items if row.is_split]
    # Up to two titles do not count against a short list.
    titles = sum(not row.is_split for row in items[:2]) if pairs[2:] else 0
    coverage = len(pairs) / (len(items) - titles or 1)
    words, clues = columns = columns_of(pairs, 2)
    guess = guess_meanings(columns, {}, is_typed=True)
    is_shown = guess.is_sure and guess.is_shown and len(guess.meanings) > 1 and len(pairs) > 1
    doubt = _('The "{mark}" may divide each line in two, or be part of the answers.')
    doubt = doubt.format(mark=symbol)
    if symbol == " ":
        return (PLAIN + 0.05) * (coverage >= 0.6 and clues.words >= 4 > words.words * 2), doubt
    if symbol in _WEAK or (symbol == "-" and share(pattern.search(r.raw, 1) for r in pairs) < 0.3):
        if coverage >= 0.7 and is_shown and (clues.is_wording or not words.is_wording):
            return 0.6 + 0.1 * coverage, ""
        return PLAIN + 0.05 if coverage >= 0.8 and pairs[2:] else 0.4 * coverage, doubt
    if symbol == "tab" and clues.share(pattern.search) > 0.2:
        return 0, ""
    # Where every line has the same number of them, they may make a table's columns.
    counts = {len(pattern.findall(clue)) for clue in clues.values}
    is_table = len(counts) == 1 and counts != {0} and symbol != "(" and pairs[2:]
    are_titles = symbol in ":(" and (clues.has_names or clues.is_in_capitals)
    if coverage >= 0.7:
        return 0.6 + 0.25 * coverage, doubt if is_table or (are_titles and not is_shown) else ""
    if coverage >= 0.5 and is_shown:
        return 0.6, ""
    is_likely = coverage >= 0.3 or (clues.explains(words) and clues.has_definitions)
    is_likely &= not are_titles and words.share(partial(is_one_of, "form_labels")) < 1
    return PLAIN + 0.05 if is_likely else 0.3, doubt
