"""Tries every shape on the top of a list, ranks the readings, and says where there is doubt."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from puzzles.importing import delimited, shapes, word_clues
from puzzles.importing.draft import Draft, draft_of
from puzzles.importing.errors import Unreadable
from puzzles.importing.grid import PLAIN, Grid, Row, Source, share, spread
from puzzles.importing.keywords import is_name, opens_a_clue
from puzzles.importing.language_guess import language_of
from puzzles.importing.markup import without_markup
from puzzles.importing.options import MEANINGS, Layout, Meaning, Options
from puzzles.importing.results import Alternative
from puzzles.importing.validation import clean_entry, validate

MOST_ALTERNATIVES = 4
PUZZLES_SHOWN = 3
CLOSE = 0.02  # Two readings whose fits are this close are both likely.

Parser = Callable[[Sequence[Row]], Grid]


def choose(source: Source, options: Options) -> Draft:
    """The likeliest reading, with its alternatives. Its `doubt` says if it needs a question."""
    (best, parser, selection), *others = _ranked(source, options)
    rivals = [draft for draft, _parser, _selection in others if draft.fit > best.fit - 0.15]
    if options.is_open:
        best.doubt = best.doubt or _doubt(best, rivals)
    plain = Options(options.language, options.encoding, Layout.LIST, sheets=options.sheets)
    clues = [replace(plain, layout=Layout.CLUES)] if best.doubt and not source.cells else []
    wanted = [best.options, *clues]
    if best.doubt and best.options.separator in (",", ";"):
        wanted.append(replace(plain, layout=Layout.CELLS, separator=best.options.separator))
    wanted += [*(rival.options for rival in rivals), *best.variants[:2]]
    if best.doubt and best.options.layout is Layout.TABLE:
        wanted.append(replace(plain, layout=Layout.COLUMNS, separator=best.options.separator))
    wanted.append(plain)
    alternatives = _alternatives(source, wanted)
    if len(source.rows) > len(source.top) and not (best.doubt and alternatives[1:]):
        grid = parser(source.rows[:])
        source.rows.clear()  # A long list would otherwise be in memory three times.
        best = draft_of(grid, selection, options, source.unit)
    if not (alternatives[1:] or best.sample):
        best.doubt = ""  # Every way of reading it comes to the same.
    return replace(best, alternatives=alternatives)


def _parsers(source: Source, options: Options) -> Iterator[tuple[Layout, str | None, Parser]]:
    """Each shape that the list might have, with the layout and the separator that select it."""
    if source.cells:
        for layout, shape in {**shapes.OF_TABLES, Layout.LIST: shapes.answer_per_cell}.items():
            yield layout, None, partial(_reshaped, shape, source.cells)
        return
    text = "\n".join(row.raw for row in source.top)
    given = {"\t": "tab", "\\t": "tab"}.get(options.separator or "", options.separator)
    for symbol in [given.strip() or given] if given else delimited.SEPARATORS:
        for layout, shape in shapes.OF_TABLES.items():
            if delimited.splitter(symbol).search(text):
                yield layout, symbol, partial(_reshaped, shape, partial(delimited.parse, symbol))
    for symbol in [given] if given else word_clues.SEPARATORS:
        if symbol.strip() in "-(" or word_clues.pattern_of(symbol).search(text):
            yield Layout.CLUES, symbol, partial(word_clues.parse, symbol)
    if not given:
        yield from ((layout, None, parser) for layout, parser in shapes.OF_TEXTS)


def _reshaped(shape: Callable[[Grid], Grid], split: Parser, rows: Sequence[Row]) -> Grid:
    return shape(split(rows))


def _ranked(source: Source, options: Options) -> list[tuple[Draft, Parser, Options]]:
    """The readings that the options allow, likeliest first."""
    allowed = {options.layout} if options.layout else set(Layout)
    if options.layout is Layout.TABLE or (options.layout is Layout.HEADINGS and options.separator):
        allowed.add(Layout.CLUES)
    if source.cells and options.layout not in (*shapes.OF_TABLES, Layout.LIST):
        allowed.add(Layout.TABLE)
    top = source.top
    is_free = not (options.layout or options.separator or options.columns[1:])
    ranked = []
    for layout, separator, parser in _parsers(source, options):
        grid = parser(top) if layout in allowed else Grid([], 0)
        is_fixed = options.columns and grid.meanings and not options.layout
        if grid.fit > (PLAIN if is_free else 0.01) and not is_fixed:
            ranked.append((grid, parser, options.layout or layout, separator))
    if not source.cells and (is_free or not ranked):
        ranked.append((shapes.plain(top), shapes.plain, options.layout or Layout.HEADINGS, None))
    drafts: list[tuple[Draft, Parser, Options]] = []
    for grid, parser, layout, separator in sorted(ranked, key=lambda each: -each[0].fit)[:5]:
        selection = replace(options, layout=layout, separator=separator)
        try:
            draft = draft_of(grid, selection, options, source.unit)
        except Unreadable:
            if drafts:
                continue
            raise
        is_judged = parser is not shapes.plain and not (draft.sample and draft.sample.header)
        texts = [without_markup(f"{e.category} {e.answer}") for e in spread(draft.entries)]
        draft.fit *= 1 - 0.5 * share(map(word_clues.holds_a_clue, texts)) * is_judged
        drafts.append((draft, parser, selection))
    if not drafts:
        raise Unreadable(_("The list is empty: there is no puzzle in it."))
    return sorted(drafts, key=lambda each: -each[0].fit)


def _doubt(best: Draft, rivals: list[Draft]) -> str:
    if best.sample and best.sample.header:
        return ""
    answers = _answers(best)
    for rival in rivals:
        is_other = rival.options.separator != best.options.separator
        if rival.fit > best.fit - CLOSE and is_other and _answers(rival) != answers:
            return _("The list can be read in more than one way.")
    has_words = share(len(answer.split()) <= 2 for answer in answers) >= 0.35 and answers[3:]
    long = [a for a in answers if a.count(" ") > 3 and not (a.isupper() or is_name(a))]
    are_mixed = has_words and sum(map(opens_a_clue, long)) >= 0.35 * len(answers)
    if are_mixed or share(map(word_clues.holds_a_clue, answers)) > 0.3:
        return _("Many of the answers look like clues.")
    return ""


def _answers(draft: Draft) -> list[str]:
    return [clean_entry(entry).answer for entry in spread(draft.entries)]


def _alternatives(source: Source, wanted: list[Options]) -> tuple[Alternative, ...]:
    """Each is read by its own options, so that choosing it gives what it shows."""
    found: dict[object, Alternative] = {}
    for options in dict.fromkeys(wanted):
        with suppress(Unreadable):
            draft = _ranked(source, options)[0][0]
            entries = list(map(clean_entry, draft.entries[:1000]))
            puzzles = validate(entries, language_of(entries[:50], options.language)).puzzles
            scale = len(source.rows) / len(source.top) * len(draft.entries) / (len(entries) or 1)
            count = round(len(puzzles) * scale)
            if (puzzles and not draft.doubt) or not found:
                each = Alternative(_label(draft), options, tuple(puzzles[:PUZZLES_SHOWN]), count)
                if all(each.label != other.label for other in found.values()):
                    found.setdefault(tuple(puzzle[:3] for puzzle in puzzles), each)
        if len(found) == MOST_ALTERNATIVES:
            break
    return tuple(found.values())


def _label(draft: Draft) -> str:
    layout = draft.options.layout or Layout.HEADINGS
    used = [str(MEANINGS[each]) for each in draft.options.columns if each is not Meaning.SKIP]
    is_by_column = used[1:] and layout is not Layout.HEADINGS
    texts = {
        None: "{layout}",
        True: _("{layout}, without the first line"),
        False: _("{layout}, from the first line"),
    }
    label = " | ".join(used) if is_by_column else capfirst(layout.label)
    return texts[draft.options.has_header].format(layout=label)
