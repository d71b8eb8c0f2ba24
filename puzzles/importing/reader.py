"""Reads a list: opens it, chooses a plan for each part, and checks the entries."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, takewhile

from django.utils.translation import gettext as _

from puzzles import limits
from puzzles.formats import grouped
from puzzles.importing import keywords
from puzzles.importing.chooser import Draft, choose
from puzzles.importing.documents import Document, Part, open_document
from puzzles.importing.encoding import BLIND, CONFIDENT
from puzzles.importing.language_guess import languages_of
from puzzles.importing.lines import SAMPLE_ROWS, Row
from puzzles.importing.options import ENCODINGS, MEANINGS, Layout, Meaning, Options
from puzzles.importing.results import (
    Alternative,
    Ambiguous,
    Entry,
    Note,
    Reading,
    Sample,
    SourceLine,
    TooManyRows,
    Unreadable,
    excerpt,
)
from puzzles.importing.validation import clean_entry, mark_lost_letters, shortened, validate
from puzzles.languages import LANGUAGES, Language
from puzzles.text import visible_line

_GUESS = Options()
_SAMPLE_CHARACTERS = 30_000
_SHOWN_LINES = 600
_UNNAMED_SHEET = re.compile(
    r"(sheet|hoja|feuil|tabelle|foglio|planilha|folha|arkusz|лист)[\w ]*+", re.I
)


def read_list(
    source: bytes | str, options: Options = _GUESS, limit: limits.ListLimit = limits.FILE
) -> Reading:
    """Read a file's bytes or pasted text, or raise Unreadable: Ambiguous, if it is a question.

    The reading may hold no puzzle, if every row was left out.
    """
    if len(source) > limit.size:
        message = _("The list is larger than {megabytes} MB. Split it into parts.")
        raise Unreadable(message.format(megabytes=limit.megabytes))
    document = open_document(source, options, limit)
    try:
        if document.confidence < CONFIDENT and isinstance(source, bytes):
            _check_encoding(source, document, options)
        return _read(document, options, limit)
    except Unreadable as error:
        error.sheets = document.sheets
        raise


def read_pasted_list(source: bytes | str, options: Options = _GUESS) -> Reading:
    """As read_list, within the smaller limits for a list that anyone may bring."""
    most = limits.MAX_PASTED_PUZZLES
    try:
        reading = read_list(source, options, limits.PASTE)
    except TooManyRows:
        message = _("A pasted list may have {most} puzzles, and this one has far more.")
        raise Unreadable(message.format(most=most)) from None
    if len(reading.puzzles) > most:
        message = _("A pasted list may have {most} puzzles, and this one has {count}.")
        raise Unreadable(message.format(most=most, count=grouped(len(reading.puzzles))))
    return reading


def _check_encoding(data: bytes, document: Document, options: Options) -> None:
    """A short list can fool the detector. Ask, unless the list's language has that code page."""
    detected = document.encoding
    lines = [line for line in data.splitlines() if not line.isascii()][:SAMPLE_ROWS]
    words = [Entry(word) for word in data[:2000].decode(detected, "replace").split()]
    is_blind = document.confidence < BLIND and not options.language
    usual = "cp1252" if is_blind else languages_of(words, options.language)[0].code_page
    text = b"\n".join(lines).decode(detected, "replace")
    has_letters = any(char.isalpha() and not char.isascii() for char in text)
    if text == b"\n".join(lines).decode(usual, "replace") and not (is_blind and has_letters):
        return
    offers: dict[object, Alternative] = {}
    for encoding in dict.fromkeys([usual, detected, *list(ENCODINGS)[2:]]):
        with suppress(UnicodeError):
            shown = tuple(Entry(excerpt(line.decode(encoding))) for line in lines[:3])
            label, chosen = (
                str(ENCODINGS.get(encoding, encoding)),
                replace(options, encoding=encoding),
            )
            offers.setdefault(shown, Alternative(label, chosen, shown, 0))
    doubt = _("The text is not UTF-8. In which encoding do its letters look right?")
    remedies = {"encoding": tuple(each.options.encoding or "" for each in offers.values())}
    raise Ambiguous(doubt, remedies, None, tuple(offers.values()))


def _read(document: Document, options: Options, limit: limits.ListLimit) -> Reading:
    entries = [clean_entry(entry) for entry in document.entries]
    source = [SourceLine(e.line, " | ".join(filter(None, e[:3]))) for e in entries[:_SHOWN_LINES]]
    unused: list[Entry] = []
    headings, notes, offered = set(), document.notes, list[tuple[list[Draft], Part]]()
    empty_rows = 0
    for part in [part for part in document.parts if part.rows]:
        source += (
            SourceLine(r.number, _as_typed(r), part.sheet)
            for r in part.rows[:_SHOWN_LINES]
            if r.number
        )
        drafts = _drafts(part, options, is_alone=len(document.parts) == 1)
        offered.append((drafts, part))
        notes += _notes(drafts[0])
        numbers = {row.number for row in part.rows if not row.cells}
        empty_rows += max(numbers) - min(numbers) + 1 - len(numbers) if numbers else 0
        others: list[Row] = []
        for entry in _entries(part, drafts[0], others):
            entries.append(shortened(entry, unused))
            if len(entries) > limit.rows:
                raise TooManyRows(limit)
        headings |= {(part.sheet, row.number) for row in others if not row.unused}
        for row in (row for row in others if row.unused and row.number):
            answer, hint = (
                [*filter(None, row.cells), "", ""][:2]
                if row.cells[1:]
                else (row.marked or row.text or _as_typed(row), "")
            )
            unused.append(
                clean_entry(
                    Entry(
                        answer,
                        "",
                        hint,
                        True,
                        row.number,
                        part.unit,
                        row.unused,
                        part.sheet,
                        row.last,
                        _as_typed(row),
                    )
                )
            )
    if len(entries) > limit.rows:
        raise TooManyRows(limit)
    drafts, part = offered[0] if offered else ([], Part([]))
    about, header = document.about, drafts[0].plan.header if drafts else ()
    played = [
        n
        for n, m in zip(header, drafts[0].plan.columns if drafts else (), strict=False)
        if m is Meaning.ANSWER
    ]
    declared = [options.language, str(about.get("language")), *map(keywords.language_named, played)]
    code = next(filter(LANGUAGES.__contains__, declared), None)
    language, *likely = languages_of(entries, code)[:4]
    mark_lost_letters(entries, language)
    result = validate(entries, language)
    if not result.rows:
        raise Unreadable(_("The list is empty: there is no puzzle in it."))
    if (
        len(result.left_out) > len(result.puzzles) + len(result.repeats)
        and drafts[1:]
        and options.is_open
    ):
        doubt = _("Read this way, most rows would be left out. {where}: {reason}")
        lost = result.left_out[0]
        raise _question(
            doubt.format(where=lost.where, reason=lost.reason), drafts, options, len(entries)
        )
    said = _("Language: {name} ({code}).")
    said = said if code else _("Language: {name} ({code}), judging by the letters.")
    notes = [*dict.fromkeys(notes), Note(said, name=_(language.name), code=language.code)]
    also = _("It could also be {name} ({code}).")
    notes += [Note(also, name=_(other.name), code=other.code) for other in likely]
    unused = sorted(unused + result.repeats, key=lambda entry: (entry.sheet, entry.line))
    titles = [
        e.source.strip(" #*=~\t,;|:") for e in unused if e.fault == _("It looks like a title.")
    ]
    return Reading(
        puzzles=result.puzzles,
        language=language,
        notes=notes,
        left_out=result.left_out,
        duplicates=len(result.repeats),
        empty_rows=empty_rows + result.empty_rows,
        sample=_sample(drafts[0]) if drafts else None,
        rows=result.rows,
        unused=unused,
        source=_beside(source, result.rows + unused, headings),
        alternatives=() if offered[1:] else _offers(drafts, options, len(entries))[1:],
        sheets=document.sheets,
        likely_languages=tuple(
            _in_language(entries, each, options) for each in [language, *likely] if likely
        ),
        title=_name(titles[0] if titles else ""),
        name=_name(about.get("name")),
        is_active=about.get("switched_on") not in (False, "no"),
        open_to_hosts=about.get("open_to_hosts") not in (False, "no"),
        extra=about["game"] if isinstance(about.get("game"), dict) else {},
    )


def _drafts(part: Part, options: Options, is_alone: bool) -> list[Draft]:
    """The likely readings of a part's top, the best first. Raises Ambiguous if it is in doubt."""
    sizes = accumulate(len(row.raw) for row in part.rows[:SAMPLE_ROWS])
    top = part.rows[: max(20, len(list(takewhile(_SAMPLE_CHARACTERS.__gt__, sizes))))]
    told = replace(
        options,
        separator=options.separator
        or (part.separator if options.layout in (None, Layout.TABLE) else None),
    )
    if not is_alone and options.layout:  # It answers a question about one of the sheets.
        drafts, doubt = choose(
            top, Options(options.language, separator=part.separator), part.columns
        )
        if not doubt:
            return drafts
    drafts, doubt = choose(top, told, part.columns)
    if doubt:
        within = _('In the sheet "{name}": {doubt}') if part.sheet else "{doubt}"
        count = round(len(drafts[0].entries) * len(part.rows) / len(top))
        raise _question(within.format(name=_name(part.sheet), doubt=doubt), drafts, options, count)
    return drafts


def _entries(part: Part, draft: Draft, others: list[Row]) -> Iterator[Entry]:
    plan, rows = draft.plan, part.rows
    rows.reverse()
    taken = (rows.pop() for _row in range(len(rows)))  # Each is freed once it has been read.
    category = "" if _UNNAMED_SHEET.fullmatch(part.sheet) else part.sheet
    for entry in plan.entries(plan.arrange(plan.split(taken, others), others)):
        own = entry.category or (category if entry.answer else "")
        yield clean_entry(entry._replace(category=own, unit=part.unit, sheet=part.sheet))


def _as_typed(row: Row) -> str:
    return excerpt((row.raw or " | ".join(row.cells)).replace("\t", " | "), 500)


def _beside(
    source: list[SourceLine], entries: list[Entry], headings: set[tuple[str, int]]
) -> list[SourceLine]:
    """The source's first lines, each with what became of it."""
    lines: dict[tuple[str, int], SourceLine] = {}
    for line in sorted(source, key=lambda line: (line.sheet, line.number)):
        same = lines.get(key := (line.sheet, line.number))
        lines[key] = line._replace(text=excerpt(f"{same.text} {line.text}", 500)) if same else line
    found, continued = defaultdict(list), set()
    for entry in (entry for entry in entries if (entry.sheet, entry.line) in lines):
        found[entry.sheet, entry.line].append(entry)
        continued |= {(entry.sheet, number) for number in range(entry.line, entry.last + 1)}
    return [
        line._replace(
            entries=tuple(found[key]), is_heading=key in headings, goes_on=key in continued
        )
        for key, line in lines.items()
    ]


def _name(text: object) -> str:
    return visible_line(text[:1000])[: limits.MAX_NAME].strip() if isinstance(text, str) else ""


def _label(draft: Draft) -> str:
    plan = draft.plan
    columns = ", ".join(str(MEANINGS[each]).lower() for each in plan.columns[:8])
    return f"{plan.layout.label} ({columns})" if plan.columns[1:] else plan.layout.label


def _notes(draft: Draft) -> list[Note]:
    notes = [Note(_("Read as {layout}."), layout=_label(draft))]
    names = zip(draft.plan.header, draft.plan.columns, strict=False)
    if skipped := [name for name, meaning in names if name and meaning is Meaning.SKIP]:
        notes.append(Note(_("Columns that are not used: {quoted}."), ", ".join(skipped)))
    if any(
        row.cells[0] != entry.answer
        and entry.answer
        and row.cells[0].startswith(f"{entry.answer} ")
        for row, entry in zip(draft.rows, draft.entries, strict=False)
    ):
        notes.append(Note(_("What stands in brackets after a word is no part of its answer.")))
    return notes


def _sample(draft: Draft) -> Sample | None:
    width = max([0, *(len(row.cells) for row in draft.rows)])
    if width < 2:
        return None
    padding = ("",) * width
    rows = tuple(tuple(map(excerpt, (row.cells + padding)[:width])) for row in draft.rows[:5])
    header = tuple(map(excerpt, (draft.plan.header + padding)[:width]))
    return Sample(header, rows, (*draft.plan.columns, *[Meaning.SKIP] * width)[:width])


def _offers(drafts: list[Draft], options: Options, count: int) -> tuple[Alternative, ...]:
    """`count` is how many entries the first draft's plan finds in the whole list."""
    offers = []
    for draft in drafts:
        plan, label = draft.plan, _label(draft)
        chosen = replace(
            options,
            layout=plan.layout,
            columns=plan.columns if plan.columns[1:] or plan.cue else (),
        )
        chosen = replace(chosen, separator="tab" if plan.separator == "\t" else plan.separator)
        if draft.is_told_top or plan.top.is_unsure:
            chosen = replace(chosen, has_header=not draft.is_told_top)
            first = (
                _("{layout}, the first line too")
                if draft.is_told_top
                else _("{layout}, below a title or header")
            )
            label = first.format(layout=label)
        entries = [clean_entry(entry) for entry in draft.entries]
        language = languages_of(entries, options.language)[0]
        puzzles = validate(entries, language).puzzles
        scaled = round(len(puzzles) * max(1, count / max(1, len(drafts[0].entries))))
        offers.append(Alternative(label, chosen, tuple(puzzles[:3]), scaled))
    return tuple(offers)


def _question(doubt: str, drafts: list[Draft], options: Options, count: int) -> Ambiguous:
    offers = tuple(each for each in _offers(drafts, options, count) if each.count)
    likely = [each.options for each in offers]
    columns = tuple(dict.fromkeys(",".join(each.columns) for each in likely if each.columns))
    layouts = tuple(dict.fromkeys([*(each.layout for each in likely if each.layout), *Layout]))
    remedies = ({"columns": columns} if columns else {}) | {"layout": layouts}
    return Ambiguous(doubt, remedies, _sample(drafts[0]), offers)


def _in_language(entries: list[Entry], language: Language, options: Options) -> Alternative:
    puzzles = validate(entries[:1000], language).puzzles
    count = round(len(puzzles) * max(1, len(entries) / 1000))
    return Alternative(
        _(language.name), replace(options, language=language.code), tuple(puzzles[:3]), count
    )
