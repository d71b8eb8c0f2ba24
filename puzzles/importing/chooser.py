"""Tries each likely plan on the top of a list, ranks them by one score, and says when to ask."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from django.utils.translation import gettext as _

from puzzles.importing.candidates import likely_plans
from puzzles.importing.columns import fills_down, meanings, to_entries
from puzzles.importing.documents import Part
from puzzles.importing.headers import Top, find_top
from puzzles.importing.keywords import header_meaning
from puzzles.importing.language_guess import language_of
from puzzles.importing.layouts import Plan
from puzzles.importing.lines import SAMPLE_ROWS, Row
from puzzles.importing.options import Layout, Meaning, Options
from puzzles.importing.results import Alternative, Ambiguous, Entry, Sample, excerpt
from puzzles.importing.scoring import score
from puzzles.importing.validation import alternative, as_name, clean_entry

_MARGIN = 0.15  # Two readings that score this near are asked about.
_POOR = 0.5
_MOST_OFFERS = 4
_SAMPLE_CHARACTERS = 30_000


@dataclass(frozen=True)
class Draft:
    """The top of a list, as a plan reads it."""

    plan: Plan
    told: Options
    rows: list[Row]
    entries: list[Entry]
    score: float
    scale: float = 1  # how many times as long the whole list is

    def differs(self, other: "Draft") -> float:
        """The share of puzzles with another answer or category."""
        ours, theirs = ({entry[:2] for entry in each.entries} for each in (self, other))
        return 1 - len(ours & theirs) / max(1, len(ours), len(theirs))

    def sample(self) -> Sample | None:
        width = max([0, *(len(row.cells) for row in self.rows)])
        tops = (self.plan.header, *(row.cells for row in self.rows[:3]))
        header, *rows = (tuple(map(excerpt, (*cells, *[""] * width)[:width])) for cells in tops)
        columns = (*self.plan.columns, *[Meaning.SKIP] * width)[:width]
        return Sample(header, tuple(rows), columns) if width > 1 else None

    def offer(self) -> Alternative:
        plan, label = self.plan, "{layout}"
        separator = "tab" if plan.separator == "\t" else plan.separator
        columns = plan.columns if plan.columns[1:] or plan.cue else ()
        options = replace(self.told, layout=plan.layout, separator=separator, columns=columns)
        if options.has_header is False:
            label = _("{layout}, the first line too")
        elif plan.top.is_unsure:
            options, label = replace(options, has_header=True), _("{layout}, below the first line")
        entries = [clean_entry(entry) for entry in self.entries]
        language = language_of(entries, options.language)
        return alternative(label.format(layout=plan.label), options, entries, language, self.scale)


def offers(drafts: list[Draft]) -> tuple[Alternative, ...]:
    """The best reading, and those of the others that give a puzzle."""
    found = [draft.offer() for draft in drafts]
    return (*found[:1], *(each for each in found[1:] if each.count))


def question(doubt: str, drafts: list[Draft]) -> Ambiguous:
    return Ambiguous(doubt, offers(drafts), drafts[0].sample())


def choose(part: Part, options: Options, is_alone: bool) -> list[Draft]:
    """The readings to offer, the best first. Raises Ambiguous if that one is in doubt."""
    if options.layout and not is_alone:  # It answers a question, perhaps about another sheet.
        drafts, doubt = _ranked(part, Options(options.language, separator=part.separator))
        if not doubt:
            return drafts
    declared = part.separator if options.layout in (None, Layout.TABLE) else None
    drafts, doubt = _ranked(part, replace(options, separator=options.separator or declared))
    if doubt:
        within = _('In the sheet "{name}": {doubt}') if part.sheet else "{doubt}"
        raise question(within.format(name=as_name(part.sheet), doubt=doubt), drafts)
    return drafts


def _ranked(part: Part, told: Options) -> tuple[list[Draft], str]:
    """The readings, and the reason to ask, if there is one."""
    if told.columns and Meaning.ANSWER not in told.columns:
        return _ranked(part, replace(told, columns=()))[0], _("One column must hold the answers.")
    sizes = accumulate(len(row.raw) for row in part.rows[:SAMPLE_ROWS])
    top = replace(part, rows=part.rows[: max(20, sum(size < _SAMPLE_CHARACTERS for size in sizes))])
    drafts = [each for plan in likely_plans(top.rows, told) for each in _drafts(plan, top, told)]
    drafts.sort(key=lambda draft: -round(draft.score, 6))
    best, doubt, others = drafts[0], "", drafts[1:]
    if best.plan.top.height and told.has_header is None:
        as_puzzle = _drafts(best.plan, top, replace(told, has_header=False))
        place = 0 if best.plan.top.is_unsure else 1
        others.insert(place, max(as_puzzle, key=lambda draft: draft.score))
    if any(row.is_unsure for row in best.rows) and not told.separator:
        doubt = _("A hyphen may be part of a word, or may come before its clue.")
        spaced = replace(best.plan, separator=" - ")
        others.insert(0, next(_drafts(spaced, top, replace(told, columns=spaced.columns))))
    if best.plan.top.is_unsure:
        doubt = _("The first line may be a title or a header, or it may be a puzzle.")
    rivals = [d for d in drafts[1:] if d.score > best.score - _MARGIN and d.differs(best) > 0.25]
    is_poor = best.score < _POOR and any(draft.differs(best) for draft in drafts)
    plays_hints = header_meaning(best.plan.name_of(Meaning.ANSWER)) is Meaning.HINT
    if rivals or is_poor or plays_hints:
        doubt = _("The list can be read in more than one way.")
    scale = len(part.rows) / len(top.rows)
    kept = [replace(draft, scale=scale) for draft in _distinct([best, *rivals[:1], *others])]
    return kept, doubt if told.is_open and best.entries else ""


def _distinct(drafts: list[Draft]) -> list[Draft]:
    # Options cannot tell apart two cues of one layout, so only the better can be offered.
    by_options: dict[object, Draft] = {}
    for draft in drafts:
        key = draft.plan.layout, draft.plan.separator, draft.plan.columns, draft.told.has_header
        by_options.setdefault(key, draft)
    kept = drafts[:1]
    for draft in list(by_options.values())[1:]:
        is_wanted = draft.told.has_header is False or draft.plan.separator == " - "
        if draft.entries and (is_wanted or all(draft.differs(each) > 0.25 for each in kept)):
            kept.append(draft)
    return kept[:_MOST_OFFERS]


def _drafts(plan: Plan, part: Part, told: Options) -> Iterator[Draft]:
    """One for each likely meaning of the plan's columns."""
    split, others = list(plan.split(part.rows, [])), list[Row]()
    is_data = any(row.cells for row in part.rows)  # It has no titles, and names its own header.
    top = _top(plan, split, told.has_header) if split and not is_data else Top()
    header = tuple(map(str.strip, split[top.height - 1].cells if top.has_header else part.header))
    header = header if header[1:] else ()
    plan = replace(plan, top=top, header=header, first_rows=split[top.height :])
    rows = list(plan.arrange(split, others))
    # An unusual plan must not gain by leaving out the lines that do not suit it.
    is_unusual = plan.cost > 0 and plan.layout is not Layout.ALTERNATING
    unused = sum(bool(row.unused) for row in others[top.height :]) * is_unusual
    for columns, cost in meanings(plan, rows, part.columns, told):
        chosen = replace(plan, columns=columns, fills_down=fills_down(rows, columns))
        if entries := list(to_entries(chosen, rows)):
            value = score(entries, unused, Meaning.CATEGORY in columns)
        else:  # A header with nothing under it is an empty list, not a list of its own words.
            value = 1 if header else 0
        yield Draft(chosen, told, rows, entries, value - plan.cost - cost)


def _top(plan: Plan, rows: list[Row], told: bool | None) -> Top:
    by_words_alone = plan.layout in (Layout.ALTERNATING, Layout.COLUMNS) or bool(plan.cue)
    top = find_top(rows, told, by_words_alone=by_words_alone)
    if plan.cue and top.height and told is None:  # The last title may be the first heading.
        last, first = rows[top.height - 1], rows[min(top.height, len(rows) - 1)]
        if plan.cue.starts_group(last) and not (first.is_bare and plan.cue.starts_group(first)):
            return Top(top.height - 1)
    return top
