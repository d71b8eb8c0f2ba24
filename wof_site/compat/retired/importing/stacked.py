"""Text in which one puzzle takes several lines."""

import re
from collections.abc import Iterator
from itertools import permutations

from puzzles.importing.errors import Ambiguous
from puzzles.importing.options import Layout, Meaning
from wof_site.compat.retired.importing.columns import Column, columns_of
from wof_site.compat.retired.importing.lines import Line
from wof_site.compat.retired.importing.list_marks import labelled, marked_heading
from wof_site.compat.retired.importing.outlines import item_text
from wof_site.compat.retired.importing.reading import Entry
from wof_site.compat.retired.importing.rows import Row, Table, share, spread
from wof_site.compat.retired.importing.vocabulary import is_usual_category, names_answers

_BEFORE_A_LABEL = re.compile(r" ?[|,;/\t–—-] *(?=\w{1,20}:)| (?=A:)")


def is_labelled(lines: list[Line]) -> bool:
    """Whether the lines go "Category: ...", "Answer: ...", and so on."""
    top = list(_one_label_each(lines[:200]))
    labels = [item_text(line.text).partition(":")[0] for line in top if labelled(line.text)]
    has_answers = "A" in labels or any(map(names_answers, labels))
    return len(labels) > max(1, 0.6 * len(top)) and has_answers


def _one_label_each(lines: list[Line]) -> Iterator[Line]:
    """Takes "Category: Phrase | Answer: Easy does it" apart."""
    for line in lines:
        start = 0
        for gap in _BEFORE_A_LABEL.finditer(line.text, 0, 1000):
            if labelled(line.text[start : gap.start()]) and labelled(line.text[gap.end() :]):
                yield line._replace(text=line.text[start : gap.start()])
                start = gap.end()
        yield line._replace(text=line.text[start:])


def read_labelled(lines: list[Line], unit: str) -> Iterator[Entry]:
    fields: dict[Meaning, str] = {}
    opener, number = None, 0
    for line in _one_label_each(lines):
        if not (label := labelled(line.text)):
            yield Entry(line.text, line=line.number, unit=unit, fault="It has no known label.")
            continue
        meaning, value = label
        opener = opener or meaning
        if meaning in fields and (meaning is opener or Meaning.ANSWER in fields):
            yield _entry(fields, number, unit)
            # A category that comes first holds until the next one.
            keeps_category = opener is Meaning.CATEGORY and meaning is not opener
            fields = {opener: fields[opener]} if keeps_category else {}
        if meaning is not Meaning.SKIP:
            fields[meaning] = item_text(value) if value[:1] == '"' else value
        if meaning is Meaning.ANSWER or Meaning.ANSWER not in fields:
            number = line.number
    yield _entry(fields, number, unit)


def _entry(fields: dict[Meaning, str], line: int, unit: str) -> Entry:
    answer, category, hint = (
        fields.get(meaning, "") for meaning in (Meaning.ANSWER, Meaning.CATEGORY, Meaning.HINT)
    )
    return Entry(answer, category, hint, line=line, unit=unit)


def stack(lines: list[Line], height: int, unit: str) -> Table:
    """A table with a row for every `height` lines."""
    rows = [
        Row.of(lines[top].number, (item_text(line.text) for line in lines[top : top + height]))
        for top in range(0, len(lines), height)
    ]
    return Table(rows, unit)


def find_height(lines: list[Line]) -> int | None:
    """How many lines each puzzle takes, if every second or third line is of another kind."""
    if share(marked_heading(line.text) for line in lines[:200]) >= 0.3:
        return None
    for height in (2, 3):
        rows = [row.cells for row in spread(stack(lines[:6000], height, "").rows)]
        columns = columns_of(rows, height)
        if len(columns[-1].values) < 2:
            break
        usual = [column for column in columns if column.has_usual_categories]
        if len(usual) == 1 and len(lines) % height == 0 and _are_categories(usual[0]):
            return height
        if len(columns[-1].values) > 2 and _take_turns(columns):
            raise Ambiguous(
                "The lines seem to take turns, as answers and their categories or hints would.",
                {"layout": (Layout.ALTERNATING, Layout.LIST)},
            )
    return None


def _are_categories(column: Column) -> bool:
    return column.repeats or (len(column.values) > 2 and all(map(is_usual_category, column.values)))


def _take_turns(columns: list[Column]) -> bool:
    # One line typed twice is only a duplicate.
    repeating = [c for c in columns if c.repeats and len(c.values) - len(set(c.values)) > 1]
    if len(repeating) == 1:
        return True
    for case in (str.isupper, str.islower):
        if {share(map(case, column.values)) for column in columns} == {0, 1}:
            return True
    usual = sorted(sum(map(is_usual_category, column.values)) for column in columns)
    if usual[-2] == 0 and usual[-1] >= max(3, len(columns[0].values) / 3):
        return True
    return any(
        one.explains(other) and min(map(len, one.values)) > max(map(len, other.values))
        for one, other in permutations(columns, 2)
    )
