"""Each layout turns a list's rows into rows that hold one puzzle each."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.importing import keywords
from puzzles.importing.lines import Row, share

_BETWEEN_ITEMS = re.compile(r"[,;\t|]| {2,}+")


class Cue(NamedTuple):
    """How the first line of each group of lines is told from the others."""

    name: str
    starts_group: Callable[[Row], object]


def cues(rows: Sequence[Row]) -> Iterator[Cue]:
    """Those that split the rows into two groups or more, the plainest first."""
    steps = Counter(row.level for row, below in pairwise(rows) if below.level > row.level)
    top = steps.most_common(1)[0][0] if steps else (-1, 0)
    is_lower = share(row.text[:1].islower() for row in rows) >= 0.5
    for cue in (
        Cue("marks", lambda row: row.marked),
        Cue("outline", lambda row: row.level <= top),
        Cue("numbers", lambda row: keywords.title_strength(row.text) == 3),
        Cue("case", lambda row: row.text.isupper()),
        Cue("case", lambda row: is_lower and row.after_gap and row.text[:1].isupper()),
        Cue("gaps", lambda row: row.after_gap),
        Cue("words", lambda row: row.text[:1].isupper() and keywords.is_usual_category(row.text)),
        Cue("no clue", lambda row: row.is_bare and row.level <= rows[0].level),
    ):
        below = rows if cue.name == "numbers" else list(dropwhile(_is_title, rows))
        starts = [bool(row.is_bare and cue.starts_group(row)) for row in below]
        heads = [
            row
            for row, after, start in zip(below, starts[1:], starts, strict=False)
            if start > after
        ]
        styles = {
            (row.level, cue.name == "no clue" and row.text[0].islower())
            for row in heads
            if row.text
        }
        is_regular = len(styles) == 1 or len(heads) > 3
        if (
            is_regular
            and len(heads) >= max(2, 0.7 * sum(starts) - 1)
            and (starts[0] or (starts[1] and below[0].is_bare))
        ):
            yield cue


def _is_title(row: Row) -> bool:
    is_remark = keywords.is_sentence(row.text) and not row.bullet
    return is_remark or keywords.title_strength(row.text) + bool(row.marked) > 1


def under_headings(
    rows: Iterable[Row], is_heading: Callable[[Row], object], others: list[Row]
) -> Iterator[Row]:
    """Rows that are no puzzles are put in `others`, here and below."""
    heading, is_used = None, False
    for row in rows:
        # Among words with colons, "lava:" is one that has no clue yet.
        is_word = row.text.endswith(":") and row.text[0].islower() and not row.after_gap
        if is_heading(row) and (heading or not is_word):
            heading, is_used = row, False
            others.append(row._replace(unused=_("It is a heading with no puzzle under it.")))
            place = len(others) - 1
        elif heading:
            name = heading.marked or heading.text
            if not is_used:
                others[place], is_used = heading._replace(heading=name), True
            yield row._replace(heading=name)
        else:
            yield row


def one_in_each(rows: Iterable[Row], sample: Sequence[Row], others: list[Row]) -> Iterator[Row]:
    """A puzzle on each line, but for a clue that goes on beneath, and remarks."""
    split = [row for row in sample if not row.is_bare]
    has_clues = len(split) >= 0.4 * len(sample) and bool(split)
    levels = Counter(row.level for row in (split if has_clues else sample) if not row.marked)
    level = min(levels, key=lambda each: (levels[each] < levels.total() / 3, each), default=(0, 0))
    held = None
    for row in rows:
        is_odd = row.is_bare and (has_clues or (level[1] and not row.bullet))
        if held and has_clues and not held.is_bare and _goes_on(row, held, level):
            held = _with_more(held, row, others)
            continue
        yield from [held] if held else []
        held = row
        if is_odd and not (row.bullet and row.level == level) and _is_remark(row, level):
            others.append(row._replace(unused=_("It reads like a remark, not like a puzzle.")))
            held = None
    yield from [held] if held else []


def _is_remark(row: Row, level: tuple[int, int]) -> bool:
    return keywords.is_sentence(row.text) or bool(
        level[1] and (row.text.endswith(("!", ".")) or row.text.count(" ") > 5)
    )


def _goes_on(row: Row, above: Row, level: tuple[int, int]) -> bool:
    if row.level > level:
        return bool(row.cells[0]) and (
            row.is_bare or (row.level[0] > level[0] and row.level[1] != level[1])
        )
    if row.is_bare and row.text.count(" ") > 2 and _uses_word(row, above) and not row.bullet:
        return True
    is_cut = len(above.raw) >= 60 and above.text[-1:] not in ".!?" and not row.after_gap
    is_end = " " in row.text or row.text.endswith(".") or row.level != level
    return is_cut and is_end and row.is_bare and row.text[:1].islower() and not row.bullet


def _uses_word(row: Row, above: Row) -> bool:
    word = above.cells[0].partition(" (")[0].strip().casefold()
    return len(word) > 1 and f" {word[: max(4, len(word) - 2)]}" in f" {row.text.casefold()}"


def _with_more(row: Row, more: Row, others: list[Row], joint: str = " ") -> Row:
    """A line beneath that uses the word is an example, and would give the word away."""
    if row.cells[1:] and _uses_word(more, row):
        others.append(more._replace(unused=_("It is an example or a remark.")))
        return row
    if len(row.cells) < 2 or not joint:
        return row._replace(cells=(*row.cells, more.text), last=more.number)
    clue = row.cells[-1] + ("; " if more.bullet else joint) + more.text
    return row._replace(cells=(*row.cells[:-1], clue[:2000]), last=more.number)


def in_groups(rows: Iterable[Row], cue: Cue | None, others: list[Row]) -> Iterator[Row]:
    """A puzzle on several lines. With no cue, it is on two."""
    held = None
    for row in rows:
        if held and not (cue.starts_group(row) if cue else held.last):
            is_block = cue and cue.name == "gaps" and len(held.cells) < 4
            held = _with_more(held, row, others, "" if is_block else " ")
        else:
            yield from [held] if held else []
            held = row._replace(cells=(row.marked or row.text,))
    yield from [held] if held else []


def in_columns(rows: Iterable[Row], others: list[Row]) -> Iterator[Row]:
    """A column for each category, with its name on top."""
    names, *body = [*rows] or [Row(0, "", "")]
    if sum(not keywords.is_data(name) for name in names.cells if name.strip()) < 2:
        return
    others.append(names._replace(heading=names.text))
    for index in range(max((len(row.cells) for row in body), default=0)):
        heading = "".join(names.cells[index : index + 1]).strip()
        for row in body:
            if cell := "".join(row.cells[index : index + 1]).strip():
                yield row._replace(cells=(cell,), heading=heading)


def in_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """A line for each category, whose name comes first or on the line above."""
    for row in rows:
        heading, items = row.heading, items_of(row.cells[-1])
        if len(row.cells) > 1:
            heading, items = row.cells[0], [i for cell in row.cells[1:] for i in items_of(cell)]
        elif items[1:] and not heading:
            heading, *items = items
        yield from (row._replace(cells=(item,), heading=heading) for item in items or [""])


def in_items(rows: Iterable[Row], at_spaces: bool) -> Iterator[Row]:
    """Every cell, or every word, is an answer."""
    for row in rows:
        items = (
            row.text.split() if at_spaces else row.cells if row.cells[1:] else items_of(row.text)
        )
        yield from (row._replace(cells=(item,)) for item in items if item.strip())


def items_of(text: str) -> list[str]:
    return [item.strip() for item in _BETWEEN_ITEMS.split(text.removesuffix(".")) if item.strip()]
