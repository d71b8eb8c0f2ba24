"""Reads a list: opens it, chooses a plan for each part, and checks the entries."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from puzzles import limits
from puzzles.formats import grouped
from puzzles.importing import keywords, validation
from puzzles.importing.chooser import choose, offers, question
from puzzles.importing.columns import to_entries
from puzzles.importing.documents import Document, Part, open_document
from puzzles.importing.language_guess import languages_of
from puzzles.importing.layouts import Plan
from puzzles.importing.lines import Row
from puzzles.importing.options import Meaning, Options
from puzzles.importing.results import Entry, Reading, SourceLine, TooManyRows, Unreadable, note
from puzzles.importing.validation import as_name, clean_entry
from puzzles.languages import LANGUAGES
from puzzles.text import visible_line

_GUESS = Options()
_SHOWN_LINES = 600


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
    lines = _source_lines(document)
    try:
        if document.question:
            raise document.question
        return _read(document, lines, options, limit)
    except Unreadable as error:
        error.sheets, error.source = document.sheets, lines
        raise


def read_pasted_list(source: bytes | str, options: Options = _GUESS) -> Reading:
    """As read_list, within the smaller limits for a list that anyone may bring."""
    most = limits.MAX_PASTED_PUZZLES
    with suppress(TooManyRows):
        reading = read_list(source, options, limits.PASTE)
        if len(reading.puzzles) <= most:
            return reading
        message = _("A pasted list may have {most} puzzles, and this one has {count}.")
        raise Unreadable(message.format(most=most, count=grouped(len(reading.puzzles))))
    message = _("A pasted list may have {most} puzzles, and this one has far more.")
    raise Unreadable(message.format(most=most))


def _read(
    document: Document, lines: list[SourceLine], options: Options, limit: limits.ListLimit
) -> Reading:
    about, notes, others = document.about, document.notes, list[Entry]()
    entries = [clean_entry(entry) for entry in document.entries]
    parts = [part for part in document.parts if part.rows]
    chosen = [choose(part, options, is_alone=len(parts) == 1) for part in parts]
    plans = [drafts[0].plan for drafts in chosen]
    for part, plan in zip(parts, plans, strict=True):
        entries += _entries(part, plan, others)
        notes.append(note(_("Read as {layout}."), layout=plan.label))
        if skipped := plan.name_of(Meaning.SKIP):
            notes.append(note(_("Columns that are not used: {quoted}."), skipped))
    if len(entries) > limit.rows:
        raise TooManyRows(limit)
    drafts = chosen[0] if len(chosen) == 1 else []
    named = [keywords.language_named(plan.name_of(Meaning.ANSWER)) for plan in plans]
    declared = (options.language, str(about.get("language")), *named)
    code = next((each for each in declared if each in LANGUAGES), None)
    language, *likely = languages_of(entries, code)[:4]
    validation.mark_lost_letters(entries, language)
    result = validation.validate(entries, language)
    if not result.rows:
        raise Unreadable(_("The list is empty: there is no puzzle in it."))
    if len(result.left_out) > len(entries) / 2 and drafts[1:] and options.is_open:
        doubt = _("Read this way, most rows would be left out. {where}: {reason}")
        doubt = doubt.format(where=result.left_out[0].where, reason=result.left_out[0].reason)
        raise question(doubt, drafts)
    said = _("Language: {name} ({code}).")
    said = said if code else _("Language: {name} ({code}), judging by the letters.")
    notes = [*dict.fromkeys(notes), note(said, name=_(language.name), code=language.code)]
    also = _("It could also be {name} ({code}).")
    notes += [note(also, name=_(other.name), code=other.code) for other in likely]
    top, scale = entries[:1000], max(1, len(entries) / 1000)
    in_each = tuple(
        validation.alternative(_(each.name), replace(options, language=each.code), top, each, scale)
        for each in (language, *likely)
        if likely
    )
    others = sorted(others + result.repeats, key=lambda entry: (entry.sheet, entry.line))
    titles = (entry.source for entry in others if entry.fault == _("It looks like a title."))
    return Reading(
        puzzles=result.puzzles,
        language=language,
        notes=notes,
        left_out=result.left_out,
        duplicates=len(result.repeats),
        sample=chosen[0][0].sample() if chosen else None,
        rows=result.rows,
        unused=[entry for entry in others if entry.fault],
        source=_with_results(lines, result.rows + others),
        alternatives=offers(drafts)[1:],
        sheets=document.sheets,
        likely_languages=in_each,
        title=as_name(next(titles, "").strip(" #*=~,;|:-")),
        name=as_name(about.get("name")),
        is_active=about.get("switched_on") not in (False, "no"),
        open_to_hosts=about.get("open_to_hosts") not in (False, "no"),
        extra=about["game"] if isinstance(about.get("game"), dict) else {},
    )


def _entries(part: Part, plan: Plan, others: list[Entry]) -> list[Entry]:
    """Headings and the lines that are not used are put in `others`."""
    rows, set_aside, entries = part.rows, list[Row](), []
    rows.reverse()
    taken = (rows.pop() for _row in range(len(rows)))  # Each is freed once it has been read.
    arranged = plan.arrange(plan.split(taken, set_aside), set_aside)
    sheet, headings = "" if keywords.is_unnamed_sheet(part.sheet) else part.sheet, set()
    for entry in to_entries(plan, arranged):
        headings.add(entry.category)
        entry = entry._replace(category=entry.category or sheet, unit=part.unit, sheet=part.sheet)
        entries.append(validation.shortened(clean_entry(entry), others))
    categories = {entry.category for entry in entries}
    for row in set_aside:
        if Meaning.CATEGORY in plan.columns and not (row.unused or row.heading in categories):
            row = row._replace(unused=_("The rows under it have categories of their own."))
        elif row.marked and not (row.unused or row.heading in headings):
            row = row._replace(unused=_("It is a heading with no puzzle under it."))
        words = [*filter(None, row.cells)] if row.cells[1:] else [row.marked or row.text]
        answer, hint = [*words, "", ""][:2]
        where = row.number, part.unit, row.unused, part.sheet, row.last, _as_typed(row)
        others.append(clean_entry(Entry(answer or _as_typed(row), "", hint, True, *where)))
    return entries


def _as_typed(row: Row) -> str:
    return visible_line((row.raw or "\t".join(row.cells)).strip()[:500].replace("\t", " | "))


def _source_lines(document: Document) -> list[SourceLine]:
    texts = defaultdict(list)
    for entry in document.entries[:_SHOWN_LINES]:
        texts["", entry.line].append(_as_typed(Row(0, "", "", cells=entry[:3])))
    for part in document.parts:
        for row in part.rows[:_SHOWN_LINES]:
            texts[part.sheet, row.number].append(_as_typed(row))
    return [SourceLine(*key, "  ".join(texts[key])) for key in sorted(texts)]


def _with_results(lines: list[SourceLine], entries: list[Entry]) -> list[SourceLine]:
    begun: dict[tuple[str, int], list[Entry]] = {line[:2]: [] for line in lines}
    continued = set()
    for entry in (entry for entry in entries if (entry.sheet, entry.line) in begun):
        begun[entry.sheet, entry.line].append(entry)
        continued |= {(entry.sheet, number) for number in range(entry.line, entry.last + 1)}
    return [SourceLine(*line[:3], begun[line[:2]], line[:2] in continued) for line in lines]
