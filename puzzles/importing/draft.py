"""A grid to entries: takes off its header and titles, and gives each cell its meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from puzzles.formats import grouped
from puzzles.importing.column_roles import (
    ANSWER,
    CATEGORY,
    HINT,
    SKIP,
    Guess,
    columns_of,
    guess_meanings,
)
from puzzles.importing.errors import Ambiguous, Unreadable
from puzzles.importing.grid import ROWS_ABOVE, Grid, Row, spread
from puzzles.importing.header_rows import find_header, is_unlike_the_rest, named_columns
from puzzles.importing.keywords import language_named
from puzzles.importing.options import MEANINGS, Layout, Meaning, Options
from puzzles.importing.results import Alternative, Entry, Note, Sample, excerpt
from puzzles.importing.titles import Outline, find_outline
from puzzles.limits import MAX_COLUMNS

_ORDERS: list[tuple[Meaning, ...]] = [(ANSWER, HINT), (CATEGORY, ANSWER), (HINT, ANSWER)]
_ORDERS += [(ANSWER, CATEGORY), (CATEGORY, ANSWER, HINT), (ANSWER, HINT, CATEGORY)]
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
    rows, above, header = list(grid.rows), None, None
    if grid.has_outline:
        rows = [row for row in rows if row.first and not row.is_comment]
        if (index := _header_index(rows, grid, given)) is not None:
            above, header = rows[:index], rows[index]
            rows = [row for row in rows[index:] if row.packed != header.packed]
        outline = find_outline(rows, given, above)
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
    draft.notes.append(Note(_("Layout: {layout}."), layout=layout))
    if options.separator:
        draft.notes.append(Note(_('Separator: "{mark}".'), mark=options.separator))
    meanings = grid.meanings or _meanings(draft, grid, header, rows, given)
    draft.entries = list(_entries(rows, meanings, grid.glue, unit))
    return draft


def _header_index(rows: list[Row], grid: Grid, given: Options) -> int | None:
    if grid.has_header or grid.meanings or given.has_header is False or not rows:
        return 0 if grid.has_header else None
    index = find_header(rows)
    first = next((i for i, row in enumerate(rows[:ROWS_ABOVE]) if row.is_split), 0)
    if index is None and not grid.is_typed:
        is_header = given.has_header or is_unlike_the_rest(rows[first], rows[first + 1 :])
        return first if is_header else None
    return index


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
        message = _("The table has {count} columns, and the limit is {most}.")
        raise Unreadable(message.format(count=grouped(width), most=MAX_COLUMNS))
    names = [cell.strip() for cell in header.cells[:width]] if header else []
    columns = columns_of([row for row in rows if row.is_split] or rows, width)
    guess = guess_meanings(columns, named_columns(names), grid.is_typed)
    if given.layout is Layout.CLUES and not guess.is_sure:
        guess = Guess({0: ANSWER, 1: HINT})
    places = [column.index for column in columns if column.is_wording][:3]
    orders = [order for order in _ORDERS if len(order) == len(places)][: 1 if guess.is_sure else 4]
    choices = [dict(enumerate(given.columns)) or guess.meanings]
    choices += [dict(zip(places, order, strict=True)) for order in orders]
    meanings, *others = dict.fromkeys(tuple(c.get(i, SKIP) for i in range(width)) for c in choices)
    shown = tuple(_padded(row.cells, width) for row in rows[:_SAMPLE_ROWS])
    draft.sample = Sample(_padded(names, width) if header else (), shown, meanings)
    if given.columns:
        _check_choice(given.columns, draft.sample)
        draft.fit *= 1 if len(given.columns) == max(grid.width or reach, 2) else 0.3
    elif rows and not guess.is_sure:
        draft.fit *= 0.85 if ANSWER in meanings else 0.7
        draft.doubt = _("It is not clear which column holds the answers, or whether they all do.")
    draft.options = replace(draft.options, columns=meanings)
    draft.variants = [replace(each, columns=meanings) for each in draft.variants]
    draft.variants += [replace(draft.options, columns=other) for other in others]
    uses = " | ".join(str(MEANINGS[meaning]) for meaning in meanings[:10])
    note = _('Columns: {uses}. Header: "{quoted}".') if header else _("Columns: {uses}.")
    draft.notes.append(Note(note, " | ".join(names), uses=uses))
    if header and ANSWER in meanings:
        draft.language = language_named(draft.sample.header[meanings.index(ANSWER)])
    return meanings


def _padded(cells: Sequence[str], width: int) -> tuple[str, ...]:
    return tuple(map(excerpt, [*cells, *[""] * width][:width]))


def _check_choice(columns: tuple[Meaning, ...], sample: Sample) -> None:
    used = [meaning for meaning in columns if meaning is not SKIP]
    if ANSWER not in used or len(set(used)) < len(used):
        fault = _("One column must be the answer, and no two may have the same meaning.")
    elif ANSWER not in sample.meanings:
        fault = _("The answer cannot be column {number}: the list has only {count}.")
        fault = fault.format(number=columns.index(ANSWER) + 1, count=len(sample.meanings))
    else:
        return
    raise Ambiguous(fault, {"columns": ("category,answer", "answer,hint", "skip,answer")}, sample)


def _entries(rows: list[Row], meanings: Sequence[Meaning], glue: str, unit: str) -> Iterator[Entry]:
    top = [dict(zip(meanings, row.cells, strict=False)).get(CATEGORY, "") for row in rows[:2000]]
    named = [cell for cell in top if cell.strip()]
    # Merged cells leave a category only beside the first of its puzzles.
    fills_down = top[:1] == named[:1] and 0 < len(set(named)) == len(named) <= len(top) / 2
    category = ""
    for row in rows:
        cells: list[str] | None = row.cells
        if glue and row.reach > len(meanings):
            cells = _rejoined(row.cells[: row.reach], meanings, glue)
        if cells is None or (glue and row.fault):
            fault = row.fault or _("It has more columns than the rest of the table.")
            yield Entry(glue.join(row.cells), line=row.line, unit=unit, fault=fault)
            continue
        fields = dict(zip(meanings, map(str.strip, cells), strict=False))
        answer, hint = fields.get(ANSWER, ""), fields.get(HINT, "")
        category = fields.get(CATEGORY) or (category if fills_down else row.heading * bool(answer))
        if answer or hint or not fills_down:
            is_on = fields.get(Meaning.SWITCH, "").lower() not in _OFF
            yield Entry(answer, category, hint, is_on, row.line, unit, row.fault)


def _rejoined(cells: list[str], meanings: Sequence[Meaning], glue: str) -> list[str] | None:
    """Fit a row with too many cells, such as `Phrase,READY, SET, GO`. None if in doubt."""
    extra = len(cells) - len(meanings)
    # Punctuation within a sentence has a space after it.
    spaced = [(glue + cell)[len(glue.rstrip()) :][:1] == " " for cell in cells]
    texts = [index for index, meaning in enumerate(meanings) if meaning in (ANSWER, HINT)]
    places = [index for index in texts if all(spaced[index + 1 :][:extra])]
    if tuple(meanings) == (ANSWER, HINT) and (places != [0] or glue != ","):
        places = [1]  # A clue may hold anything.
    if len(places) != 1:
        return None
    start, end = places[0], places[0] + extra + 1
    return [*cells[:start], glue.join(cells[start:end]), *cells[end:]]
