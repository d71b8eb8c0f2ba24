"""What the reader says of a reading, and the other readings that it offers."""

import re
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from puzzles.importing.chooser import Draft
from puzzles.importing.language_guess import languages_of
from puzzles.importing.lines import share
from puzzles.importing.options import ENCODINGS, MEANINGS, Meaning, Options
from puzzles.importing.results import Alternative, Ambiguous, Entry, Note, Sample, excerpt
from puzzles.importing.validation import clean_entry, validate
from puzzles.languages import Language
from puzzles.word_frequencies import share_of

# chardet's confidence in the right code page is about 0.1 for ten words, and 0 for capitals.
_CONFIDENT = 0.2


def notes_on(draft: Draft) -> list[Note]:
    notes = [Note(_("Read as {layout}."), layout=_label(draft))]
    if skipped := draft.plan.name_of(Meaning.SKIP):
        notes.append(Note(_("Columns that are not used: {quoted}."), skipped))
    return notes


def sample_of(draft: Draft) -> Sample | None:
    width = max([0, *(len(row.cells) for row in draft.rows)])
    tops = (draft.plan.header, *(row.cells for row in draft.rows[:3]))
    header, *rows = (tuple(map(excerpt, (*cells, *[""] * width)[:width])) for cells in tops)
    meanings = (*draft.plan.columns, *[Meaning.SKIP] * width)[:width]
    return Sample(header, tuple(rows), meanings) if width > 1 else None


def question(doubt: str, drafts: list[Draft], options: Options) -> Ambiguous:
    return Ambiguous(doubt, alternatives(drafts, options), sample_of(drafts[0]))


def alternatives(drafts: list[Draft], options: Options) -> tuple[Alternative, ...]:
    found = []
    for draft in drafts:
        plan, label = draft.plan, "{layout}"
        separator = "tab" if plan.separator == "\t" else plan.separator
        columns = plan.columns if plan.columns[1:] or plan.cue else ()
        chosen = replace(options, layout=plan.layout, separator=separator, columns=columns)
        if draft.keeps_first_line:
            chosen, label = replace(chosen, has_header=False), _("{layout}, the first line too")
        elif plan.top.is_unsure:
            chosen, label = replace(chosen, has_header=True), _("{layout}, below the first line")
        entries = [clean_entry(entry) for entry in draft.entries]
        language = languages_of(entries, options.language)[0]
        label = label.format(layout=_label(draft))
        found.append(_offer(label, chosen, entries, language, draft.scale))
    return tuple(each for index, each in enumerate(found) if each.count or not index)


def in_languages(
    entries: list[Entry], likely: list[Language], options: Options
) -> tuple[Alternative, ...]:
    top, scale = entries[:1000], max(1, len(entries) / 1000)
    return tuple(
        _offer(_(each.name), replace(options, language=each.code), top, each, scale)
        for each in (likely if likely[1:] else ())
    )


def check_encoding(data: bytes, detected: str, confidence: float, options: Options) -> None:
    """A short list can fool the detector. Ask, unless it gave words of the list's language."""
    if confidence >= _CONFIDENT:
        return
    marked = b"\n".join([line for line in data.splitlines() if not line.isascii()][:300])
    words = [Entry(word) for word in data[:2000].decode(detected, "replace").split()]
    language, *rivals = languages_of(words, options.language)
    usual, text = language.code_page, marked.decode(detected, "replace")
    accented = [word for word in re.findall(r"[^\W\d_]+", text) if not word.isascii()]
    are_words = not accented or share(share_of(word, language) for word in accented[:300]) > 0.3
    are_enough = len(words) > 3 or options.language or not accented
    if (
        are_words
        and are_enough
        and all(text == marked.decode(e.code_page, "replace") for e in (language, *rivals))
    ):
        return
    found: dict[object, Alternative] = {}
    for name in dict.fromkeys([usual, detected, *list(ENCODINGS)[2:]]):
        with suppress(UnicodeError):
            shown = tuple(Entry(excerpt(line)) for line in marked.decode(name).split("\n")[:3])
            label, chosen = str(ENCODINGS.get(name, name)), replace(options, encoding=name)
            found.setdefault(marked.decode(name), Alternative(label, chosen, shown, 0))
    doubt = _("The text is not UTF-8. In which encoding do its letters look right?")
    raise Ambiguous(doubt, tuple(found.values()), subject="encoding")


def _offer(
    label: str, options: Options, entries: list[Entry], language: Language, scale: float
) -> Alternative:
    puzzles = validate(entries, language).puzzles
    return Alternative(label, options, tuple(puzzles[:3]), round(len(puzzles) * scale))


def _label(draft: Draft) -> str:
    plan = draft.plan
    columns = ", ".join(str(MEANINGS[each]) for each in plan.columns[:8])
    return f"{plan.layout.label} ({columns})" if plan.columns[1:] else plan.layout.label
