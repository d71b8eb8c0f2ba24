"""The plans that are worth trying on a list, each with what its rarity costs it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from puzzles.importing import separators
from puzzles.importing.keywords import is_sentence, is_usual_category, title_strength
from puzzles.importing.layouts import Cue, Plan, items_of
from puzzles.importing.lines import Row, share
from puzzles.importing.options import Layout, Options
from puzzles.importing.separators import BRACKETS, OF_TABLES, WEAK

# What each cue costs a reading: of headings above words, above words with clues, and of a word
# above its clue.
_CUE_COSTS = {
    "marks": (0, 0, 0.15),
    "outline": (-0.2, -0.2, -0.2),
    "numbers": (-0.2, -0.2, None),
    "case": (-0.1, -0.2, 0.1),
    "gaps": (0.1, -0.2, 0.1),
    "words": (0.2, 0, None),
    "no clue": (None, 0.05, None),
}


def likely_plans(rows: Sequence[Row], told: Options) -> list[Plan]:
    if any(row.cells for row in rows):  # JSON, or labelled lines
        return [Plan(told.layout or Layout.TABLE, is_table=True)]
    used = [row for row in rows if not (row.unused or row.marked)]
    given = "\t" if told.separator == "tab" else told.separator
    marks = [given] if given else separators.likely(used)
    given = None if told.layout in (Layout.LIST, Layout.ALTERNATING) else given
    plans = [] if given else [Plan(Layout.LIST)]
    for mark in marks:
        cost = {" ": 0.3, BRACKETS: 0.1}.get(mark, 0.2 * (mark in WEAK))
        is_typed = mark == "," and share(", " in row.text for row in used) > 0.5
        has_three = share(row.text.count(" - " if mark == "-" else mark) > 1 for row in used) > 0.7
        if mark in OF_TABLES or given or (has_three and mark.strip()):
            is_usual = mark in OF_TABLES and not is_typed
            plans.append(Plan(Layout.TABLE, mark, 0 if is_usual else cost + 0.05, is_table=True))
        plans.append(Plan(Layout.CLUES, mark, cost))
        if (mark in OF_TABLES or given) and sum(bool(row.marked) for row in rows) < 2:
            plans.append(Plan(Layout.COLUMNS, mark, 0.25, is_table=True))
            plans.append(Plan(Layout.CELLS, mark, 0.25, is_table=True))
    if not given and all(mark in WEAK and mark != BRACKETS for mark in marks):
        plans.append(Plan(Layout.CLUES))  # The few lines that have a clue keep it.
    if told.layout is Layout.ROWS or share(items_of(row.text)[1:] for row in used) >= 0.5:
        plans.append(Plan(Layout.ROWS, given, 0.25))
    by_line = (Layout.LIST, Layout.CLUES, Layout.TABLE)
    for plan in [each for each in plans if each.layout in by_line]:
        plans += _grouped(plan, list(plan.split(rows, [])))
    if told.layout:
        fallback = Plan(told.layout, given, is_table=told.layout in (Layout.TABLE, Layout.COLUMNS))
        return [plan for plan in plans if plan.layout is told.layout] or [fallback]
    return plans


def _grouped(plan: Plan, rows: list[Row]) -> Iterator[Plan]:
    """Plans in which a line belongs with the lines below it."""
    is_list = plan.layout is Layout.LIST
    if not is_list and share(row.is_bare for row in rows) > 0.55:
        return
    for cue in _cues(rows):
        as_heading, above_clues, as_word = _CUE_COSTS[cue.name]
        starts = [row for row in rows if cue.starts_group(row)]
        cost = as_heading if is_list else above_clues
        if is_list and cue.name == "gaps" and share(r.text[:1].islower() for r in starts) > 0.5:
            cost = 0.2
        if cue.name != "marks" and share(row.marked for row in starts) >= 0.5:
            as_word = 0.3
        if cost is not None:
            yield replace(plan, layout=Layout.HEADINGS, cue=cue, cost=plan.cost + cost)
        is_uneven = cue.name == "gaps" and len(rows) % len(starts) > 1 - (len(starts) < 3)
        is_uneven &= not 1.75 <= len(rows) / len(starts) <= 2  # A few words have no clue yet.
        if is_list and as_word is not None and len(rows) <= 4 * len(starts):
            cost = as_word + 0.1 * (len(starts) < 3) + 0.1 * is_uneven
            yield Plan(Layout.ALTERNATING, cost=cost, cue=cue)
    if is_list and len(rows) > 3:
        sizes = [row.text.count(" ") for row in rows]
        triples = zip(sizes, sizes[1:], sizes[2:], strict=False)
        take_turns = share((a < b > c or a > b < c) and min(a, b) < 3 for a, b, c in triples) > 0.8
        yield Plan(Layout.ALTERNATING, cost=0.15 if take_turns and len(rows) > 5 else 0.35)


def _cues(rows: Sequence[Row]) -> Iterator[Cue]:
    """Those that split the rows into two groups or more, the plainest first."""
    steps = Counter(row.level for row, below in pairwise(rows) if below.level > row.level)
    top = steps.most_common(1)[0][0] if steps else (-1, 0)
    is_lower = share(row.text[:1].islower() for row in rows) >= 0.5
    below_titles = list(dropwhile(_is_title, rows))
    for cue in (
        Cue("marks", lambda row: row.marked),
        Cue("outline", lambda row: row.level <= top),
        Cue("numbers", lambda row: title_strength(row.text) == 3),
        Cue("case", lambda row: row.text.isupper()),
        Cue("case", lambda row: is_lower and row.after_gap and row.text[:1].isupper()),
        Cue("gaps", lambda row: row.after_gap),
        Cue("words", lambda row: row.text[:1].isupper() and is_usual_category(row.text)),
        Cue("no clue", lambda row: row.is_bare and row.level <= rows[0].level),
    ):
        below = rows if cue.name == "numbers" else below_titles
        starts = [bool(row.is_bare and cue.starts_group(row)) for row in below]
        heads = [below[i] for i, pair in enumerate(pairwise(starts)) if pair == (True, False)]
        styles = {(row.level, cue.name == "no clue" and row.text[:1].islower()) for row in heads}
        is_regular = len(styles) == 1 or len(heads) > 3
        are_enough = len(heads) >= max(2, 0.7 * sum(starts) - 1)
        if is_regular and are_enough and (starts[0] or (starts[1] and below[0].is_bare)):
            yield cue


def _is_title(row: Row) -> bool:
    is_remark = is_sentence(row.text) and not row.bullet
    return is_remark or title_strength(row.text) + bool(row.marked) > 1
