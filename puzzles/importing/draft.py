"""A grid to entries: takes off its header and titles, and gives each cell its meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import permutations

from django.utils.translation import gettext as _

from puzzles.importing import column_roles
from puzzles.importing.column_roles import ANSWER, CATEGORY, HINT, columns_of
from puzzles.importing.errors import Ambiguous, Unreadable
from puzzles.importing.grid import Grid, Row, share, spread
from puzzles.importing.keywords import language_named
from puzzles.importing.options import MEANINGS, Layout, Meaning, Options
from puzzles.importing.results import Alternative, Entry, Note, Sample, excerpt
from puzzles.importing.titles import Outline, find_outline
from puzzles.limits import MAX_COLUMNS

_SAMPLE_ROWS = 5
_OFF = {"no", "false", "0"}


@dataclass
class Draft:
    """One reading of a list. `options` select it, and `variants` its near relatives."""

    options: Options
    fit: float
    entries: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    doubt: str = ""
    variants: list[Options] = field(default_factory=list)
    sample: Sample | None = None
    title: str = ""
    alternatives: tuple[Alternative, ...] = ()  # the first is this draft
    language: str | None = None  # as the header of the answers names it


def draft_of(grid: Grid, options: Options, given: Options, unit: str) -> Draft:
    """`options` are the user's, as `given`, with the layout and separator of this grid."""
    draft = Draft(options, grid.fit, doubt=grid.doubt * (given.is_open and not given.separator))
    rows, header = list(grid.rows), None
    if grid.has_outline:
        rows = [row for row in rows if row.first and not row.is_comment]
        above, header, rows = ([], None, rows) if grid.meanings else _take_header(rows, grid, given)
        outline = find_outline(rows, given, above if header else None)
        rows, draft.doubt = outline.rows, draft.doubt or outline.doubt * given.is_open
        if grid.meanings and options.layout is Layout.HEADINGS and not given.layout:
            is_headed = any(row.heading for row in rows)
            draft.options = replace(options, layout=Layout.HEADINGS if is_headed else Layout.LIST)
        _note_skipped(draft, outline, [row.line for row in grid.rows if row.is_comment])
        if outline.may_have_headings:
            draft.variants.append(replace(options, layout=Layout.HEADINGS))
        if outline.titles or header or outline.doubt:
            draft.variants.append(replace(draft.options, has_header=not (outline.titles or header)))
    layout = (draft.options.layout or Layout.LIST).label
    note = (
        _('Layout: {layout}. Separator: "{mark}".') if options.separator else _("Layout: {layout}.")
    )
    draft.notes.insert(0, Note(note, layout=layout, mark=options.separator))
    meanings = grid.meanings or _meanings(draft, grid, header, rows, given)
    draft.entries = list(_entries(rows, meanings, grid.glue, unit))
    return draft


def _take_header(
    rows: list[Row], grid: Grid, options: Options
) -> tuple[list[Row], Row | None, list[Row]]:
    """The titles above the header, the header if there is one, and the rows below it."""
    index = 0 if grid.has_header else None
    if index is None and options.has_header is not False and rows:
        index = column_roles.find_header(rows)
        first = next((i for i, row in enumerate(rows[:50]) if row.is_split), 0)
        if index is None and not grid.is_typed:
            columns = columns_of(rows[first + 1 :], min(rows[first].reach, MAX_COLUMNS))
            if options.has_header or column_roles.is_unlike_the_rest(rows[first], columns):
                index = first
    if index is None:
        return [], None, rows
    return rows[:index], rows[index], [r for r in rows[index:] if r.packed != rows[index].packed]


def _note_skipped(draft: Draft, outline: Outline, comments: list[int]) -> None:
    for row in outline.titles[:20]:
        note = _('Skipped line {line} as a title or remark: "{quoted}".')
        draft.notes.append(Note(note, " ".join(row.filled), line=row.line))
        draft.title = draft.title or row.marked or ": ".join(row.filled)
    if comments:
        lines = ", ".join(map(str, comments[:20])) + ", …" * (len(comments) > 20)
        draft.notes.append(Note(_("Lines skipped as comments: {lines}."), lines=lines))
    if outline.may_have_headings:
        note = _("If each block begins with its category, choose the layout with headings.")
        draft.notes.append(Note(note))


def _meanings(
    draft: Draft, grid: Grid, header: Row | None, rows: list[Row], given: Options
) -> tuple[Meaning, ...]:
    reach = max((row.reach for row in [*spread(rows), *filter(None, [header])]), default=1)
    width = min(reach, max(grid.width or reach, len(given.columns)))
    if width > MAX_COLUMNS:
        message = _("The table has {count:,} columns, and the limit is {most}.")
        raise Unreadable(message.format(count=width, most=MAX_COLUMNS))
    names = [cell.strip() for cell in header.cells[:width]] if header else []
    columns = columns_of([row for row in rows if row.is_split] or rows, width)
    guess = column_roles.guess_meanings(columns, column_roles.named_columns(names), grid.is_typed)
    chosen = dict(enumerate(given.columns)) or guess.meanings
    meanings = tuple(chosen.get(index, Meaning.SKIP) for index in range(width))
    shown = [_padded(row.cells, width) for row in rows[:_SAMPLE_ROWS]]
    draft.sample = Sample(_padded(names, width) if header else (), tuple(shown), meanings)
    if given.columns:
        _check_choice(given.columns, draft.sample)
        draft.fit *= 1 if len(given.columns) == max(grid.width or reach, 2) else 0.3
    elif rows and not guess.is_sure:
        if given.layout is Layout.CLUES:
            meanings = (ANSWER, HINT)
            draft.sample = replace(draft.sample, meanings=meanings[:width])
        else:
            draft.fit *= 0.85 if ANSWER in meanings else 0.7
            draft.doubt = _(
                "It is not clear which column holds the answers, or whether they all do."
            )
    draft.options = replace(draft.options, columns=meanings)
    draft.variants = [replace(each, columns=meanings) for each in draft.variants]
    places = [column.index for column in columns if column.is_wording][:3]
    for order in _ORDERS.get(len(places), ())[: 2 if guess.is_sure else None]:
        other = dict(zip(places, order, strict=True))
        variant = tuple(other.get(index, Meaning.SKIP) for index in range(width))
        draft.variants += [replace(draft.options, columns=variant)] * (variant != meanings)
    for number, (name, meaning) in enumerate(zip(_padded(names, width), meanings, strict=False), 1):
        if name or meaning is not Meaning.SKIP:
            note = (
                _('Column {number}, "{quoted}": {meaning}.')
                if name
                else _("Column {number}: {meaning}.")
            )
            draft.notes.append(Note(note, name, number=number, meaning=str(MEANINGS[meaning])))
        if meaning is ANSWER:
            draft.language = language_named(name)
    return meanings


_ORDERS: dict[int, list[tuple[Meaning, ...]]] = {
    2: [(ANSWER, HINT), (HINT, ANSWER), (CATEGORY, ANSWER), (ANSWER, CATEGORY)],
    3: list(permutations((CATEGORY, ANSWER, HINT)))[:4],
}


def _padded(cells: Sequence[str], width: int) -> tuple[str, ...]:
    return tuple(map(excerpt, [*cells, *[""] * width][:width]))


def _check_choice(columns: tuple[Meaning, ...], sample: Sample) -> None:
    used = [meaning for meaning in columns if meaning is not Meaning.SKIP]
    if ANSWER not in used or len(set(used)) < len(used):
        fault = _("One column must be the answer, and no two may have the same meaning.")
    elif ANSWER not in sample.meanings:
        fault = _("The answer cannot be column {number}: the list has only {count}.")
        fault = fault.format(number=columns.index(ANSWER) + 1, count=len(sample.meanings))
    else:
        return
    raise Ambiguous(fault, {"columns": ("category,answer", "answer,hint", "skip,answer")}, sample)


def _entries(rows: list[Row], meanings: Sequence[Meaning], glue: str, unit: str) -> Iterator[Entry]:
    fills_down = _names_each_category_once(rows, meanings)
    category = ""
    for row in rows:
        cells, fault = row.cells[: row.reach], row.fault
        if glue and len(cells) > len(meanings):
            joined = _rejoined(cells, meanings, glue)
            if not joined and not fault:
                fault = _("It has {count} columns where the table has {width}.")
                fault = fault.format(count=len(cells), width=len(meanings))
            cells = joined or cells
        if glue and fault:
            yield Entry(glue.join(cells), line=row.line, unit=unit, fault=fault)
            continue
        fields = dict(zip(meanings, cells, strict=False))
        answer, hint = fields.get(ANSWER, ""), fields.get(HINT, "")
        category = fields.get(CATEGORY, "").strip() or (category if fills_down else "")
        if answer.strip() or hint.strip() or not fills_down:
            is_on = fields.get(Meaning.SWITCH, "").strip().lower() not in _OFF
            heading = row.heading if answer.strip() else ""
            yield Entry(answer, category or heading, hint, is_on, row.line, unit, fault)


def _rejoined(cells: list[str], meanings: Sequence[Meaning], glue: str) -> list[str] | None:
    """Fit a row with too many cells, such as `Phrase,READY, SET, GO`. None if in doubt."""
    extra = len(cells) - len(meanings)
    places = [
        index
        for index, meaning in enumerate(meanings)
        if meaning in (ANSWER, HINT)
        # Punctuation within a sentence has a space after it.
        and all(
            (glue + cell)[len(glue.rstrip()) :][:1] == " " for cell in cells[index + 1 :][:extra]
        )
    ]
    if tuple(meanings) == (ANSWER, HINT) and places != [0]:
        places = [1]  # A clue may hold anything.
    if len(places) != 1:
        return None
    start, end = places[0], places[0] + extra + 1
    return [*cells[:start], glue.join(cells[start:end]), *cells[end:]]


def _names_each_category_once(rows: list[Row], meanings: Sequence[Meaning]) -> bool:
    """Whether a category stands only beside the first of its puzzles, as merged cells do."""
    if CATEGORY not in meanings or not rows:
        return False
    index = meanings.index(CATEGORY)
    cells = ["".join(row.cells[index : index + 1]).strip() for row in rows[:2000]]
    named = [cell for cell in cells if cell]
    return bool(cells[0]) and len(set(named)) == len(named) and share(cells) <= 0.5
