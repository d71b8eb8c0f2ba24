"""Lines such as "Category: Food" and "Answer: fig", or "Q:" and "A:", to a table."""

import re
from itertools import pairwise

from django.utils.translation import gettext as _

from puzzles.importing.keywords import header_meaning, is_usual_category
from puzzles.importing.lines import Row, data_row, share
from puzzles.importing.options import Meaning

COLUMNS = ANSWER, CATEGORY, HINT = Meaning.ANSWER, Meaning.CATEGORY, Meaning.HINT
_LABEL = re.compile(r"(?:^|\s[|,;/-]\s|\t|, )\s*+([^\W\d_]{1,20})\s?\d{0,4}[:.]\s")


def as_table(rows: list[Row]) -> list[Row]:
    """Rows with a cell for each of COLUMNS, or none if the lines are not labelled."""
    top = [_fields(row) for row in rows[:100] if not row.unused]
    labels = [match[1] for row in rows[:100] if (match := _LABEL.match(row.text))]
    come_again = len(top) < 4 or len(set(labels)) < len(labels)
    # "Phrase" may label an answer, but beside no other kind of label it is a category.
    are_categories = all(map(is_usual_category, labels)) and set().union(*top) == {ANSWER}
    are_labelled = share(top) >= 0.6 and share(ANSWER in each for each in top) >= 0.2
    if come_again and are_labelled and not are_categories:
        words, opener = set(), next(label for each in top for label in each)
    elif sum(list(each) == [HINT] for each in top) >= max(2, 0.4 * len(top)):
        # Only the clues have labels, so a word is the line above one.
        used = pairwise(row for row in rows if not row.unused)
        words, opener = {above.number for above, row in used if HINT in _fields(row)}, ANSWER
    else:
        return []
    table, held, first, last = list[Row](), dict[Meaning, str](), 0, 0

    def close() -> None:
        table.append(data_row(first, (held.get(key, "") for key in COLUMNS))._replace(last=last))

    for row in rows:
        found = {ANSWER: row.marked or row.text} if row.number in words else _fields(row)
        if not found.keys() & {*COLUMNS}:
            table.append(row._replace(unused=row.unused or _("It has no label that is known.")))
            continue
        if held and (found.keys() & held.keys() or opener in found):
            close()
            # One category may stand above several answers.
            held, first = {k: v for k, v in held.items() if k is opener is CATEGORY}, 0
        held, first, last = held | found, first or row.number, row.number
    close()
    return table


def _fields(row: Row) -> dict[Meaning, str]:
    """What stands after each label, or nothing unless every label is known."""
    before, *parts = _LABEL.split(row.text)
    labels = [{"Q": HINT, "A": ANSWER}.get(label) or header_meaning(label) for label in parts[::2]]
    found = {label: text for label, text in zip(labels, parts[1::2], strict=True) if label}
    return found if len(found) == len(labels) and not (before or row.unused) else {}
