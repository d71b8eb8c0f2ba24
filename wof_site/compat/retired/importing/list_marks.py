"""The marks that people put on a typed list: bullets, numbers, headings and labels."""

import re

from puzzles.importing.options import Meaning
from wof_site.compat.retired.importing.vocabulary import header_meaning

_BULLET = re.compile(
    r"\s*(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|-(?=[^\W\d])|[•◦▪●○■·‣\uf0b7]\s*"
    r"|\(?\d{1,6}[.)](?!\d)\s*|\d{1,6}\t|[a-z][.)]\s+|[IVX]{1,4}\.\s+(?=[A-Z][a-z]))(?=\S)"
)
_HEADING = re.compile(
    r"#++\s*+(?P<hashes>[^#\d](?:.*[^\s#:])?)[\s#:]*+|\[(?P<brackets>[^\]]+)\]|\*\*(?P<bold>[^*]+?):?\*\*:?"
    r"|[=-]{2,}+\s*+(?P<ruled>\w(?:.*[^\s=-])?)\s*+[=-]{2,}+|(?P<colon>[^:]++):"
)
_LONGEST_HEADING = 80
_SHORT_LABELS = {"Q": Meaning.HINT, "A": Meaning.ANSWER}


def has_bullet(line: str) -> bool:
    return bool(_BULLET.match(line))


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def labelled(line: str) -> tuple[Meaning, str] | None:
    """The two parts of a line such as "Category: Phrase"."""
    label, colon, value = without_bullet(line).partition(":")
    meaning = (_SHORT_LABELS.get(label.strip()) or header_meaning(label)) if colon else None
    return (meaning, value.strip()) if meaning else None


def marked_heading(line: str) -> str | None:
    """The words of a line marked as a heading: "Food:", "## Food", "[Food]", "Topic: Food"."""
    line = line.strip()
    if len(line) > _LONGEST_HEADING:
        return None
    label = labelled(line)
    if label and label[0] is Meaning.CATEGORY and label[1]:
        return label[1]
    heading = _HEADING.fullmatch(without_bullet(line) if line.endswith(":") else line)
    return heading[heading.lastgroup].strip() if heading and heading.lastgroup else None
