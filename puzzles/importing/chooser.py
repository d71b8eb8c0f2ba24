"""Makes every likely plan for a list, ranks them by one score, and says when to ask."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from django.utils.translation import gettext as _

from puzzles.importing import keywords, layouts, separators
from puzzles.importing.headers import Top, find_top, named_columns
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
    "marks": (0, 0, 0.2),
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
    rows: Sequence[Row], told: Options, known: dict[int, Meaning], scale: float
) -> tuple[list[Draft], str]:
    """The readings to offer, the best first, and the reason to ask, if there is one."""
    if told.columns and Meaning.ANSWER not in told.columns:
        drafts = choose(rows, replace(told, columns=()), known, scale)[0]
        return drafts, _("One column must hold the answers.")
    drafts = [each for plan in _plans(rows, told) for each in _drafts(plan, rows, told, known)]
    drafts.sort(key=lambda draft: -round(draft.score, 6))
    best, doubt, others = drafts[0], "", drafts[1:]
    if best.plan.top.count and told.has_header is None:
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
    offers: dict[object, Draft] = {}
    for draft in (best, *others):
        is_new = all(draft.differs(each) > 0.25 for each in offers.values())
        plan = draft.plan
        if not offers or (
            draft.entries and (is_new or draft.keeps_first_line or plan.separator == " - ")
        ):
            offers.setdefault(
                (plan.layout, plan.separator, plan.columns, draft.keeps_first_line), draft
            )
    kept = [replace(draft, scale=scale) for draft in offers.values()][:_MOST_OFFERS]
    return kept, doubt if told.is_open and best.entries else ""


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
    if not given and not {*marks} - {*separators.WEAK} | {separators.BRACKETS} & {*marks}:
        plans.append(Plan(Layout.CLUES))  # The few lines that have a clue keep it.
    has_items = share(layouts.items_of(row.text)[1:] for row in used) >= 0.5
    if has_items or told.layout is Layout.ROWS:
        plans.append(Plan(Layout.ROWS, given, 0.25))
    for plan in [
        each for each in plans if each.layout in (Layout.LIST, Layout.CLUES, Layout.TABLE)
    ]:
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
        if share(row.marked for row in starts) >= 0.5:
            as_word = 0.3
        if cost is not None:
            yield replace(plan, layout=Layout.HEADINGS, cue=cue, cost=plan.cost + cost)
        is_uneven = cue.name == "gaps" and len(rows) % len(starts) > 1 - (len(starts) < 3)
        if is_list and as_word is not None and len(rows) <= 4 * len(starts):
            yield Plan(
                Layout.ALTERNATING,
                cost=as_word + 0.1 * (len(starts) < 3) + 0.1 * is_uneven,
                cue=cue,
            )
    if is_list and len(rows) > 3:
        sizes = [row.text.count(" ") for row in rows]
        turns = share(
            (a < b) == (b > c) and a != b != c and min(a, b) < 3
            for a, b, c in zip(sizes, sizes[1:], sizes[2:], strict=False)
        )
        yield Plan(Layout.ALTERNATING, cost=0.15 if turns > 0.8 and len(rows) > 5 else 0.35)


def _drafts(
    plan: Plan, rows: Sequence[Row], told: Options, known: dict[int, Meaning]
) -> Iterator[Draft]:
    """One for each likely meaning of the plan's columns."""
    split = list(plan.split(rows, []))
    by_words_alone = plan.layout in (Layout.ALTERNATING, Layout.COLUMNS) or bool(plan.cue)
    top = find_top(split, told.has_header, by_words_alone=by_words_alone) if split else Top()
    if plan.cue and top.count and told.has_header is None:
        last, first = split[top.count - 1], split[min(top.count, len(split) - 1)]
        if plan.cue.starts_group(last) and not (first.is_bare and plan.cue.starts_group(first)):
            top = Top(top.count - 1)
    if rows and rows[0].cells:  # Data has no titles, and says whether it has a header.
        top = Top(1, True) if rows[0].number == 0 else Top()
    header = tuple(cell.strip() for cell in split[top.count - 1].cells) if top.has_header else ()
    plan = replace(plan, top=top, header=header if header[1:] else (), sample=split[top.count :])
    others: list[Row] = []
    body = list(plan.arrange(split, others))
    unused = sum(bool(row.unused) for row in others[top.count :]) if plan.cost > 0 else 0
    for columns, cost in _columns(plan, body, told, known):
        chosen = replace(plan, columns=columns, fills_down=_fills_down(body, columns))
        entries = list(chosen.entries(body))
        value = score(entries, unused, Meaning.CATEGORY in columns) if entries else 1
        is_empty = not entries and not plan.header
        yield Draft(
            chosen, body, entries, value - plan.cost - cost - is_empty, told.has_header is False
        )


def _columns(
    plan: Plan, rows: list[Row], told: Options, known: dict[int, Meaning]
) -> Iterator[tuple[tuple[Meaning, ...], float]]:
    """What the columns may hold, and what each such guess costs."""
    width = max([len(plan.header), 1, *(len(row.cells) for row in rows)])
    if plan.layout in _ONE_COLUMN or told.columns:
        is_told = bool(told.columns) and plan.layout not in _ONE_COLUMN
        misfit = abs(width - len(told.columns)) if told.columns else 0
        yield (
            told.columns if is_told else (Meaning.ANSWER,),
            min(misfit, 1) * (1 if told.layout or width == 1 else 0.3),
        )
        return
    values = [
        [c for row in rows if (c := "".join(row.cells[i : i + 1]).strip())] for i in range(width)
    ]
    wordy = [i for i in range(width) if values[i] and share(map(keywords.is_data, values[i])) < 0.7]
    classes = [i for i in wordy if share(map(keywords.is_word_class, values[i])) > 0.8]
    free = [i for i in wordy if i not in known and not (i in classes and wordy[2:])]
    named = named_columns(plan.header, told.language) | known
    for index in [i for i in wordy if named.get(i) is Meaning.HINT]:
        is_filed = share(map(keywords.is_usual_category, values[index])) > 0.8
        if (
            is_filed
            and Meaning.CATEGORY not in named.values()
            and len(set(values[index])) < len(rows)
        ):
            named[index] = Meaning.CATEGORY

    def columns(meanings: dict[int, Meaning]) -> tuple[Meaning, ...]:
        return tuple(meanings.get(index, Meaning.SKIP) for index in range(width))

    if Meaning.ANSWER in named.values():
        is_sure = any(keywords.names_answers(n) or keywords.language_named(n) for n in plan.header)
        spare = [i for i in free if i not in named]
        if spare and not {Meaning.HINT, Meaning.CATEGORY} & set(named.values()):
            is_filed = share(map(keywords.is_usual_category, values[spare[-1]])) > 0.5
            named |= {spare[-1]: Meaning.CATEGORY} if is_filed else {spare[0]: Meaning.HINT}
        yield columns(named), 0 if plan.top.is_unsure else -1 if is_sure else -0.25
    elif any(meaning is not Meaning.SKIP for meaning in named.values()):
        known, free = named, [i for i in free if i not in named] or free
    answers = [i for i in free if len(values[i]) >= len(rows) / 2][:4] or free[:1] or [0]
    has_category = Meaning.CATEGORY in known.values()
    for answer, category in product(answers, [None, *([] if has_category else free[:4])]):
        if category == answer:
            continue
        rest = (
            []
            if Meaning.HINT in known.values()
            else [i for i in free if i not in (answer, category)]
        )
        if not rest and width == 2 and category is None and not known:
            rest = [1 - answer] * (answer == 0)  # A year is a clue too.
        meanings = known | {answer: Meaning.ANSWER} | dict.fromkeys(rest[:1], Meaning.HINT)
        cost = 0.3 * bool(rest and rest[0] < answer)
        cost += 0.15 * any(len(values[i]) >= len(rows) / 2 for i in rest[1:])
        cost -= 0.25 * bool(
            plan.header and not plan.top.is_unsure and Meaning.ANSWER not in named.values()
        )
        if category is not None:
            meanings[category] = Meaning.CATEGORY
            cost += 0.25 * bool(named and plan.header)
            cost += -0.05 if category == free[0] else 0.01
            cost += 0.3 * (category > answer and len(values[category]) < len(rows) / 2)
        yield columns(meanings), cost


def _fills_down(rows: list[Row], columns: tuple[Meaning, ...]) -> bool:
    if Meaning.CATEGORY not in columns or not rows:
        return False
    index = columns.index(Meaning.CATEGORY)
    cells = ["".join(row.cells[index : index + 1]).strip() for row in rows]
    names = list(filter(None, cells))
    return bool(cells[0]) and len(set(names)) == len(names) <= 0.67 * len(cells)
