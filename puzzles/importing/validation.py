"""Tidies each entry, and sets aside those that cannot be played."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.translation import gettext as _

from puzzles import limits
from puzzles.answers import Fault, Unplayable, check_answer, tidy
from puzzles.importing.options import Options
from puzzles.importing.results import Alternative, Entry, LeftOut, excerpt
from puzzles.languages import Language
from puzzles.text import visible_line
from puzzles.translation import translated

# Far past every limit, so a longer cell is still refused, and tidying it would waste memory.
_LONGEST_CELL = 2000
_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!)")
_BEFORE_A_LETTER = re.compile(r"\?[^\W\d]")
_category_line = lru_cache(maxsize=1024)(visible_line)


@dataclass
class Validated:
    rows: list[Entry] = field(default_factory=list)
    puzzles: list[Entry] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    repeats: list[Entry] = field(default_factory=list)


def clean_entry(entry: Entry) -> Entry:
    """Each text on one line, but in the letter case that it was typed in."""
    answer, category, hint = (text.strip()[:_LONGEST_CELL] for text in entry[:3])
    return Entry(" ".join(answer.split()), _category_line(category), visible_line(hint), *entry[3:])


def as_name(text: object) -> str:
    return visible_line(text[:1000])[: limits.MAX_NAME].strip() if isinstance(text, str) else ""


def shortened(entry: Entry, unused: list[Entry]) -> Entry:
    """A hint that is too long is cut at a word, and its end is put in `unused`."""
    if len(entry.hint) <= limits.MAX_HINT:
        return entry
    kept = entry.hint[: limits.MAX_HINT - 1].rsplit(" ", 1)[0]
    reason = _("The hint was shortened to {most} characters. This was its end.")
    end = entry.hint[len(kept) :].strip()
    fault = reason.format(most=limits.MAX_HINT)
    unused.append(entry._replace(answer=end, hint="", fault=fault, source=end))
    return entry._replace(hint=f"{kept}…")


def check_entry(entry: Entry, language: Language) -> Entry:
    """One typed row in its stored form, with a `fault` if it cannot be played."""
    return _checked(clean_entry(entry), language)


def validate(entries: Iterable[Entry], language: Language) -> Validated:
    """Sort clean entries. Of those with the same answer, the first is kept."""
    result = Validated()
    firsts: dict[str, Entry] = {}
    for entry in entries:
        puzzle = _checked(entry, language)
        if not (puzzle.answer or puzzle.hint or (puzzle.category and not puzzle.sheet)):
            continue
        first = puzzle if puzzle.fault else firsts.setdefault(puzzle.answer, puzzle)
        if fault := puzzle.fault or _difference(puzzle, first):
            text = excerpt(puzzle.answer or puzzle.category or puzzle.hint)
            result.left_out.append(LeftOut(entry.unit, entry.line, text, fault, entry.sheet))
            result.rows.append(entry._replace(fault=fault))
        elif first is puzzle:
            result.puzzles.append(puzzle)
            result.rows.append(entry)
        else:
            reason = _("An earlier row is the same.")
            result.repeats.append(entry._replace(fault=reason, source=entry.answer))
    return result


def alternative(
    label: str, options: Options, top: list[Entry], language: Language, scale: float
) -> Alternative:
    """`scale` is how many times as long as its top the whole list is."""
    puzzles = validate(top, language).puzzles
    return Alternative(label, options, tuple(puzzles[:3]), round(len(puzzles) * scale))


def mark_lost_letters(entries: list[Entry], language: Language) -> None:
    """Windows saves a "?" for a letter that its code page lacks. Only a question may end in one."""
    if b"?" not in language.alphabet.encode(language.code_page, "replace"):
        return
    lost = translated(Unplayable(Fault.LOST_LETTER(char="?")))
    has_lost = any(_BEFORE_A_LETTER.search(entry.answer) for entry in entries)
    for index, entry in enumerate(entries):
        if "?" in entry.answer and (has_lost or " " not in entry.answer):
            entries[index] = entry._replace(fault=entry.fault or lost)


def _checked(entry: Entry, language: Language) -> Entry:
    answer = tidy(entry.answer, language)
    fault = entry.fault or _fault(answer, entry, language)
    if answer == entry.answer and not fault:
        return entry
    return entry._replace(answer=answer, fault=fault)


def _fault(answer: str, entry: Entry, language: Language) -> str:
    if not answer:
        return _("It has no answer.")
    if _SPREADSHEET_ERROR.fullmatch(answer):
        return _("It is a spreadsheet's error message.")
    try:
        check_answer(answer, language)
    except Unplayable as error:
        return translated(error)
    if len(entry.category) > limits.MAX_CATEGORY:
        return _("Its category is longer than {most} characters.").format(most=limits.MAX_CATEGORY)
    if len(entry.hint) > limits.MAX_HINT:
        return _("Its hint is longer than {most} characters.").format(most=limits.MAX_HINT)
    return ""


def _difference(repeat: Entry, first: Entry) -> str:
    """What would be lost, unnoticed, if a repeated answer were only counted."""
    if repeat.hint and repeat.hint.casefold() != first.hint.casefold():
        return _("An earlier row has the same answer, with another hint.")
    if repeat.category and repeat.category.casefold() != first.category.casefold():
        return _("An earlier row has the same answer, in another category.")
    return ""
