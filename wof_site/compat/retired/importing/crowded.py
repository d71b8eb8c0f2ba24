"""Text with several answers on a line."""

import re
from collections.abc import Iterator, Sequence

from wof_site.compat.retired.importing.list_marks import marked_heading, without_bullet
from wof_site.compat.retired.importing.reading import Entry
from wof_site.compat.retired.importing.rows import share
from wof_site.compat.retired.importing.separators import SEPARATORS, is_comment
from wof_site.compat.retired.importing.vocabulary import is_usual_category

_NUMBER = re.compile(r"(?<!\S)(\d{1,3})(?:[.)][ \t]+|\t)(?=[^\W\d])")
_GROUP = re.compile(r"(?P<name>[^,;|\t:]{1,40}?)(?::| [-–—] )\s*(?P<items>.+)")
_JUDGED_LINES = 300
_FEWEST_IN_A_GROUP = 3


def is_numbered_grid(lines: Sequence[str]) -> bool:
    """Whether the text goes "1. because   6. laugh", with each number from 1 up just once."""
    if len(lines) > _JUDGED_LINES:
        return False
    found = [numbers for line in lines if (numbers := _NUMBER.findall(line))]
    numbers = sorted(int(number) for some in found for number in some)
    return len(numbers) > max(3, 1.4 * len(found)) and numbers == [*range(1, len(numbers) + 1)]


def read_numbered_grid(lines: Sequence[str], unit: str) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        before, *numbered = _NUMBER.split(line)
        if before.strip():
            yield Entry(before, line=number, unit=unit, fault="It has no number, as the rest do.")
        yield from (Entry(text.rstrip(" \t,;"), line=number, unit=unit) for text in numbered[1::2])


def is_grouped(lines: Sequence[str]) -> bool:
    """Whether the lines go "Animals: cat, dog, horse", or have such a name on the line above."""
    written = [line for line in lines[:_JUDGED_LINES] if line.strip() and not is_comment(line)]
    groups = [group for line in written if (group := _GROUP.match(without_bullet(line)))]
    if len(groups) >= max(2, 0.6 * len(written)):
        names, lists = [group["name"] for group in groups], [group["items"] for group in groups]
    else:
        names, lists = written[::2], written[1::2]
        if share(marked_heading(name) or is_usual_category(name) for name in names) < 1:
            return False
    # Definitions have commas too, but more words between them.
    pieces = [items.split(",") for items in lists]
    return (
        len(set(names)) == len(names) > 1
        and share(len(some) >= _FEWEST_IN_A_GROUP for some in pieces) >= 0.75
        and share(len(piece.split()) <= 3 for some in pieces for piece in some) >= 0.7
    )


def read_groups(lines: Sequence[str], unit: str) -> Iterator[Entry]:
    category = ""
    for number, line in enumerate(lines, 1):
        text = without_bullet(line).strip()
        if not text or is_comment(line):
            continue
        if group := _GROUP.match(text):
            category, cells = group["name"], _cells(group["items"])
        elif len(cells := _cells(text)) == 1:
            category, cells = marked_heading(text) or text, []
        yield from (Entry(cell, category, line=number, unit=unit) for cell in cells)


def has_named_groups(lines: Sequence[str]) -> bool:
    """Whether a group's name is set apart, rather than the first cell of a table's row."""
    written = [line for line in lines[:_JUDGED_LINES] if line.strip()]
    return share(_GROUP.match(line) or len(_cells(line)) == 1 for line in written) >= 0.5


def read_words(lines: Sequence[str], unit: str) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        yield from (Entry(word, line=number, unit=unit) for word in without_bullet(line).split())


def _cells(text: str) -> list[str]:
    separator = next((each for each in SEPARATORS[:4] if each.glue in text), SEPARATORS[0])
    return [cell.strip().removesuffix(".") for cell in separator.split(text)[0] if cell.strip()]
