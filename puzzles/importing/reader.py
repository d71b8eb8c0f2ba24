"""Reads a list: opens it, has the chooser read each part, and validates the entries."""

from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from puzzles import limits
from puzzles.formats import grouped
from puzzles.importing.chooser import choose
from puzzles.importing.documents import Document, category_of, open_document
from puzzles.importing.draft import Draft
from puzzles.importing.encoding import loses_letters
from puzzles.importing.errors import Ambiguous, TooManyRows, Unreadable
from puzzles.importing.header_rows import find_header
from puzzles.importing.language_guess import languages_of
from puzzles.importing.options import ENCODINGS, Layout, Options
from puzzles.importing.results import Alternative, Entry, Note, Reading
from puzzles.importing.validation import clean_entry, mark_lost_letters, validate
from puzzles.languages import LANGUAGES, Language
from puzzles.text import visible_line

_GUESS = Options()
_TRIED_BYTES = 20_000
_TRIED_ROWS = 1000
_MOST_OTHERS = 3


def read_list(
    source: bytes | str, options: Options = _GUESS, limit: limits.ListLimit = limits.FILE
) -> Reading:
    """Read a file's bytes or pasted text, or raise Unreadable: Ambiguous, if it is a question.

    The reading may hold no puzzle, if every row was left out.
    """
    if len(source) > limit.size:
        message = _("The list is larger than {megabytes} MB. Split it into parts.")
        raise Unreadable(message.format(megabytes=limit.megabytes))
    document = Document(options)
    try:
        open_document(document, source, limit)
        return _read(document, limit)
    except Unreadable as error:
        error.sheets = document.sheets
        if isinstance(error, Ambiguous) and "encoding" in error.remedies:
            error.alternatives = _in_each_encoding(source, options, error.remedies["encoding"])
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


def _read(document: Document, limit: limits.ListLimit) -> Reading:
    drafts, entries, about = [], [], document.about
    unheaded = [name for name, each in document.sources.items() if find_header(each.rows) is None]
    for sheet in [sheet for sheet, source in document.sources.items() if source.rows]:
        options = document.options
        if unheaded and sheet not in unheaded and options.layout and options.columns:
            options = Options(options.language)  # They answer a question about another sheet.
        drafts.append(draft := choose(document.sources.pop(sheet), options))
        if draft.doubt:
            doubt = _('In the sheet "{name}": {doubt}') if sheet else "{doubt}"
            raise _question(doubt.format(name=_name(sheet), doubt=draft.doubt), draft)
        category = category_of(sheet)
        draft.entries.reverse()
        while draft.entries:  # Each is freed as its clean copy is made.
            entry = draft.entries.pop()
            if sheet and entry.answer:
                entry = entry._replace(category=entry.category or category, sheet=sheet)
            # Our own files hold each cell as it was typed. Only a downloaded list has a "game".
            is_verbatim = "game" in about or (document.is_export and entry.answer.isupper())
            entries.append(clean_entry(entry, is_verbatim))
    entries += map(clean_entry, document.entries)
    if len(entries) > limit.rows:
        raise TooManyRows(limit)
    declared = [str(about.get("language")), *(draft.language for draft in drafts)]
    code = document.options.language or next(filter(LANGUAGES.__contains__, declared), None)
    language, *others = languages_of(entries, code)
    if loses_letters(language):
        mark_lost_letters(entries)
    result = validate(entries, language)
    if not result.rows:
        raise Unreadable(_("The list is empty: there is no puzzle in it."))
    first = drafts[0] if drafts else Draft(document.options, 0)
    is_mostly_lost = len(result.left_out) > len(result.puzzles) + result.duplicates
    if is_mostly_lost and document.options.is_open and any(a.count for a in first.alternatives):
        doubt = _("Read this way, most rows would be left out. {where}: {reason}")
        lost = result.left_out[0]
        raise _question(doubt.format(where=lost.where, reason=lost.reason), first)
    said = _("Language: {name} ({code}).")
    said = said if code else _("Language: {name} ({code}), judging by the letters.")
    notes = [*document.notes, *(note for draft in drafts for note in draft.notes)]
    notes = [*dict.fromkeys(notes), Note(said, name=_(language.name), code=language.code)]
    also = _("It could also be {name} ({code}).")
    notes += [Note(also, name=_(other.name), code=other.code) for other in others[:_MOST_OTHERS]]
    likely = [language, *others[:_MOST_OTHERS]] if others else []
    return Reading(
        puzzles=result.puzzles,
        language=language,
        notes=notes,
        left_out=result.left_out,
        duplicates=result.duplicates,
        empty_rows=document.empty_rows + result.empty_rows,
        sample=first.sample,
        rows=result.rows,
        alternatives=() if drafts[1:] else first.alternatives[1:],
        sheets=document.sheets,
        likely_languages=tuple(_in_language(entries, each, document.options) for each in likely),
        title=_name(first.title),
        name=_name(about.get("name")),
        is_active=about.get("switched_on") not in (False, "no"),
        open_to_hosts=about.get("open_to_hosts") not in (False, "no"),
        extra=about["game"] if isinstance(about.get("game"), dict) else {},
    )


def _name(text: object) -> str:
    return visible_line(text[:1000])[: limits.MAX_NAME].strip() if isinstance(text, str) else ""


def _question(doubt: str, draft: Draft) -> Ambiguous:
    likely = [each.options for each in draft.alternatives]
    columns = tuple(dict.fromkeys(",".join(each.columns) for each in likely if each.columns))
    layouts = tuple(dict.fromkeys([*(each.layout for each in likely if each.layout), *Layout]))
    remedies = ({"columns": columns} if columns else {}) | {"layout": layouts}
    return Ambiguous(doubt, remedies, draft.sample, draft.alternatives)


def _in_language(entries: list[Entry], language: Language, options: Options) -> Alternative:
    puzzles = validate(entries[:_TRIED_ROWS], language).puzzles
    count = round(len(puzzles) * max(1, len(entries) / _TRIED_ROWS))
    chosen = replace(options, language=language.code)
    return Alternative(_(language.name), chosen, tuple(puzzles[:3]), count)


def _in_each_encoding(
    data: bytes | str, options: Options, encodings: tuple[str, ...]
) -> tuple[Alternative, ...]:
    found: dict[object, Alternative] = {}
    for chosen in (replace(options, encoding=encoding) for encoding in encodings):
        with suppress(Unreadable):
            puzzles = read_list(data[:_TRIED_BYTES], chosen).puzzles
            shown = tuple(sorted(puzzles, key=lambda each: each.answer.isascii())[:3])
            count = round(len(puzzles) * max(1, len(data) / _TRIED_BYTES))
            label = str(ENCODINGS[chosen.encoding or ""])
            found.setdefault(shown, Alternative(label, chosen, shown, count))
    return tuple(each for each in found.values() if each.count)
