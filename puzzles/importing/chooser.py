"""Makes every likely plan for a list, ranks them by one score, and says when to ask."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from puzzles.importing import layouts, separators
from puzzles.importing.columns import Known, fills_down, guesses
from puzzles.importing.headers import Top, find_top
from puzzles.importing.lines import Row, share
from puzzles.importing.options import Layout, Meaning, Options
from puzzles.importing.plans import Plan
from puzzles.importing.results import Entry
from puzzles.importing.scoring import score

MARGIN = 0.15  # Two readings that score this near are asked about.
POOR = 0.5
_MOST_OFFERS = 4
_ONE_COLUMN = (Layout.COLUMNS, Layout.ROWS, Layout.CELLS, Layout.LIST)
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


@dataclass(frozen=True)
class Draft:
    """The top of a list, as a plan reads it."""

    plan: Plan
    rows: list[Row]
    entries: list[Entry]
    score: float
    keeps_first_line: bool  # whether it was told that the first line is a puzzle
    scale: float = 1  # how many times as long the whole list is

    def differs(self, other: "Draft") -> float:
        """The share of puzzles with another answer or category."""
        ours, theirs = ({entry[:2] for entry in each.entries} for each in (self, other))
        return 1 - len(ours & theirs) / max(1, len(ours), len(theirs))


def choose(
    rows: Sequence[Row], told: Options, known: Known, scale: float
) -> tuple[list[Draft], str]:
    """The readings to offer, the best first, and the reason to ask, if there is one."""
    if told.columns and Meaning.ANSWER not in told.columns:
        drafts = choose(rows, replace(told, columns=()), known, scale)[0]
        return drafts, _("One column must hold the answers.")
    drafts = [each for plan in _plans(rows, told) for each in _drafts(plan, rows, told, known)]
    drafts.sort(key=lambda draft: -round(draft.score, 6))
    best, doubt, others = drafts[0], "", drafts[1:]
    if best.plan.top.height and told.has_header is None:
        as_puzzle = _drafts(best.plan, rows, replace(told, has_header=False), known)
        place = 0 if best.plan.top.is_unsure else 1
        others.insert(place, max(as_puzzle, key=lambda draft: draft.score))
    if any(row.is_unsure for row in best.rows) and not told.separator:
        doubt = _("A hyphen may be part of a word, or may come before its clue.")
        spaced = replace(told, columns=best.plan.columns)
        others.insert(0, next(_drafts(replace(best.plan, separator=" - "), rows, spaced, known)))
    if best.plan.top.is_unsure:
        doubt = _("The first line may be a title or a header, or it may be a puzzle.")
    rivals = [d for d in drafts[1:] if d.score > best.score - MARGIN and d.differs(best) > 0.25]
    if rivals or (best.score < POOR and any(draft.differs(best) for draft in drafts)):
        doubt = _("The list can be read in more than one way.")
        others = [*rivals[:1], *others]
    # Options cannot tell apart two cues of one layout, so only the better can be offered.
    by_options: dict[object, Draft] = {}
    for draft in (best, *others):
        plan = draft.plan
        by_options.setdefault(
            (plan.layout, plan.separator, plan.columns, draft.keeps_first_line), draft
        )
    kept = [replace(best, scale=scale)]
    for draft in list(by_options.values())[1:]:
        is_wanted = draft.keeps_first_line or draft.plan.separator == " - "
        if draft.entries and (is_wanted or all(draft.differs(each) > 0.25 for each in kept)):
            kept.append(replace(draft, scale=scale))
    return kept[:_MOST_OFFERS], doubt if told.is_open and best.entries else ""


def _plans(rows: Sequence[Row], told: Options) -> list[Plan]:
    if any(row.cells for row in rows):  # JSON, or labelled lines
        return [Plan(told.layout or Layout.TABLE, is_table=True)]
    used = [row for row in rows if not (row.unused or row.marked)]
    given = "\t" if told.separator == "tab" else told.separator
    marks = [given] if given else separators.likely(used)
    given = None if told.layout in (Layout.LIST, Layout.ALTERNATING) else given
    plans = [] if given else [Plan(Layout.LIST)]
    for mark in marks:
        cost = {" ": 0.3, separators.BRACKETS: 0.1}.get(mark, 0.2 * (mark in separators.WEAK))
        is_typed = share(f"{mark} " in row.text for row in used) > 0.5
        has_three = share(row.text.count(" - " if mark == "-" else mark) > 1 for row in used) > 0.7
        if mark in separators.OF_TABLES or given or (has_three and mark.strip()):
            is_usual = mark in separators.OF_TABLES and not (mark == "," and is_typed)
            plans.append(Plan(Layout.TABLE, mark, 0 if is_usual else cost + 0.05, is_table=True))
        plans.append(Plan(Layout.CLUES, mark, cost))
        if (mark in separators.OF_TABLES or given) and sum(bool(row.marked) for row in rows) < 2:
            plans += [
                Plan(each, mark, 0.25, is_table=True) for each in (Layout.COLUMNS, Layout.CELLS)
            ]
    if not given and all(mark in separators.WEAK and mark != separators.BRACKETS for mark in marks):
        plans.append(Plan(Layout.CLUES))  # The few lines that have a clue keep it.
    has_items = share(layouts.items_of(row.text)[1:] for row in used) >= 0.5
    if has_items or told.layout is Layout.ROWS:
        plans.append(Plan(Layout.ROWS, given, 0.25))
    by_line = [plan for plan in plans if plan.layout in (Layout.LIST, Layout.CLUES, Layout.TABLE)]
    for plan in by_line:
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
    for cue in layouts.cues(rows):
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
        # Whether short and long lines take turns.
        sizes = [row.text.count(" ") for row in rows]
        turns = share(
            (a < b) == (b > c) and a != b != c and min(a, b) < 3
            for a, b, c in zip(sizes, sizes[1:], sizes[2:], strict=False)
        )
        yield Plan(Layout.ALTERNATING, cost=0.15 if turns > 0.8 and len(rows) > 5 else 0.35)


def _drafts(plan: Plan, rows: Sequence[Row], told: Options, known: Known) -> Iterator[Draft]:
    """One for each likely meaning of the plan's columns."""
    split = list(plan.split(rows, []))
    by_words_alone = plan.layout in (Layout.ALTERNATING, Layout.COLUMNS) or bool(plan.cue)
    top = find_top(split, told.has_header, by_words_alone=by_words_alone) if split else Top()
    if plan.cue and top.height and told.has_header is None:
        last, first = split[top.height - 1], split[min(top.height, len(split) - 1)]
        if plan.cue.starts_group(last) and not (first.is_bare and plan.cue.starts_group(first)):
            top = Top(top.height - 1)
    if rows and rows[0].cells:  # Data has no titles, and says whether it has a header.
        top = Top(1, True) if rows[0].number == 0 else Top()
    header = tuple(cell.strip() for cell in split[top.height - 1].cells) if top.has_header else ()
    plan = replace(plan, top=top, header=header if header[1:] else (), sample=split[top.height :])
    others: list[Row] = []
    body = list(plan.arrange(split, others))
    # An unusual plan must not gain by leaving out the lines that do not suit it.
    is_unusual = plan.cost > 0 and plan.layout is not Layout.ALTERNATING
    unused = sum(bool(row.unused) for row in others[top.height :]) * is_unusual
    for columns, cost in _columns(plan, body, told, known):
        chosen = replace(plan, columns=columns, fills_down=fills_down(body, columns))
        entries = list(chosen.entries(body))
        value = score(entries, unused, Meaning.CATEGORY in columns) if entries else 1
        is_empty = not entries and not plan.header
        yield Draft(
            chosen, body, entries, value - plan.cost - cost - is_empty, told.has_header is False
        )


def _columns(
    plan: Plan, rows: list[Row], told: Options, known: Known
) -> Iterator[tuple[tuple[Meaning, ...], float]]:
    """What the columns may hold, and what each such guess costs."""
    width = max([len(plan.header), 1, *(len(row.cells) for row in rows)])
    # The user's columns favour the plan that has as many.
    misfit = bool(told.columns) and len(told.columns) != width
    cost = misfit * (1 if told.layout or width == 1 else 0.3)
    if plan.layout in _ONE_COLUMN:
        yield (Meaning.ANSWER,), cost
    elif told.columns:
        yield told.columns, cost
    else:
        for guess, cost in guesses(plan, rows, known, told.language):
            yield tuple(guess.get(index, Meaning.SKIP) for index in range(width)), cost
