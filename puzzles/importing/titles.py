"""Which rows are no puzzles: titles, headings, remarks, comments and the ends of long clues."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from django.utils.translation import gettext as _

from puzzles.importing.grid import Row, share, spread
from puzzles.importing.keywords import (
    is_name,
    is_usual_category,
    labels_a_form,
    names_answers,
    opens_a_clue,
)
from puzzles.importing.keywords import title_strength as strength_of
from puzzles.importing.options import Layout, Options

MOST_TITLES = 4
# Points of evidence: with fewer a row is a puzzle, and between the two it is a question.
PERHAPS, SURELY = 2, 3
_FIRST_BULLETS = {"1", "a", "A", "i", "I"}


@dataclass
class Outline:
    """`rows` are the puzzles, each with the heading that it stands under."""

    rows: list[Row] = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    doubt: str = ""
    may_have_headings: bool = False


class Style:
    """What the rows of a list have in common."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows = [row for row in spread(rows) if not row.marked]
        self.split = share(row.is_split for row in rows)
        self.bullets = share(row.bullet for row in rows)
        self.gaps = share(row.after_gap for row in rows[1:])
        items = [row for row in rows if row.is_split or self.split < 0.5]
        self.lower = share(row.first[:1].islower() for row in items)
        self.upper = share(row.first.isupper() for row in items)
        self.lengths = [len(row.first.split()) for row in items] or [0]

    def case_differs(self, row: Row) -> bool:
        if row.first.isupper():
            return self.upper < 0.2
        return self.upper > 0.7 or (self.lower > 0.7 and row.first[:1].isupper())

    def lacks_a_part(self, row: Row) -> bool:
        """Whether it has no clue where the others have, or else no bullet where they have."""
        lacks = self.split >= 0.5 or (self.bullets >= 0.5 and not row.bullet)
        return lacks and not row.is_split and not (row.bullet and self.bullets >= 0.5)


def find_outline(rows: list[Row], options: Options, above: list[Row] | None) -> Outline:
    """`above` are the titles above a header, if the rows had one."""
    outline = Outline()
    style = Style(rows)
    remarks = _count_remarks(rows, style)
    rows, below = rows[: len(rows) - remarks], rows[len(rows) - remarks :]
    headings = {} if options.layout is Layout.LIST else _headings(rows, style, options, outline)
    count = 0
    if above is None and options.has_header is not False:
        count = max(_count_titles(rows, headings, outline), bool(options.has_header))
    outline.titles = above or rows[:count]
    heading = above[-1].marked if above else ""
    for index, row in enumerate(rows[count:], count):
        if index in headings:
            heading = headings[index]
            if index + 1 in headings or index + 1 == len(rows):
                outline.titles.append(row)
        elif outline.rows and _is_wrapped(row, outline.rows[-1], style):
            *cells, clue = outline.rows[-1].cells[: outline.rows[-1].reach]
            outline.rows[-1] = outline.rows[-1].holding(*cells, f"{clue} {row.first}")
        else:
            outline.rows.append(row._replace(heading=heading) if heading else row)
    outline.titles += below
    return outline


def _count_remarks(rows: list[Row], style: Style) -> int:
    """The sentences after the last gap, such as "Have fun!"."""
    for count, row in enumerate(reversed(rows[-3:]), 1):
        is_sentence = row.first.endswith((".", "!", "?")) or len(row.first.split()) > 4
        if not (style.lacks_a_part(row) and (is_sentence or strength_of(row.first) == SURELY)):
            break
        if row.after_gap and len(rows) > count + 1:
            return count
    return 0


def _count_titles(rows: list[Row], headings: dict[int, str], outline: Outline) -> int:
    """Each row from the top is weighed against the body, up to the first of several headings."""
    heads = [index for index in headings if index + 1 not in headings]
    top = min(MOST_TITLES, len(rows) - 1, heads[0] if len(heads) > 1 else MOST_TITLES)
    points = []
    for index, row in enumerate(rows[: max(top, 0)]):
        start = max(index + 1, min(top, len(rows) // 2))
        body = [each for i, each in enumerate(rows[start:300], start) if i not in headings]
        if index in heads and len(row.first.split()) <= 4 and not strength_of(row.first):
            break
        is_heading = index in headings or (len(heads) > 1 and index + 1 == heads[0] > 1)
        points.append(_title_points(row, rows[index + 1 :][:3], Style(body)) + 2 * is_heading)
    count = 0
    for index, score in enumerate(points):
        if not score or (index and rows[index].after_gap and not count):
            break
        count = index + 1 if score >= SURELY else count
    if points[count:] and points[count] >= PERHAPS:
        outline.doubt = outline.doubt or _("The first line may be a title, or one more puzzle.")
    return count


def _title_points(row: Row, next_rows: list[Row], body: Style) -> int:
    first, *others = row.filled or [""]
    recurs = any(first == each.first for each in body.rows)
    if (row.bullet and body.bullets >= 0.5) or recurs:
        return 0
    words = strength_of(first)
    if share(strength_of(each.first) >= words for each in body.rows) > 0.3:
        words = 0
    clue = " ".join(others)
    if clue and labels_a_form(first) and first[0].isupper():
        return PERHAPS + (body.case_differs(row) or (not row.bullet and body.bullets >= 0.8))
    if clue and not first.islower() and not opens_a_clue(clue):
        words = max(words, strength_of(clue) * (clue[0].isupper()))
    if words < SURELY and (opens_a_clue(clue) or (len(clue.split()) > 2 and not is_name(clue))):
        return 0
    if not clue and not row.bullet and names_answers(first) and body.split < 0.5:
        # A column's name, such as "Answer". PUZZLE further down a list is just a puzzle.
        return row.after_gap * (SURELY - (first in ("word", "term") and body.lower > 0.7))
    numbers = [each.bullet.strip("#([.:)]-") for each in next_rows if each.bullet]
    if not row.bullet and numbers[:1] == ["2"]:
        return 0
    is_capital = first[:1].isupper()
    has_gap = body.gaps < 0.3 and any(each.after_gap for each in next_rows)
    usual_length = median(body.lengths) if body.split >= 0.5 else max(body.lengths)
    case_differs = body.case_differs(row) and (is_capital or has_gap)
    is_short_clue = bool(clue) and share(opens_a_clue(r.cells[-1]) for r in body.rows) > 0.7
    return sum(
        (
            words if is_capital or words == SURELY else 0,
            2 * (not clue and body.split >= 0.8),
            (2 + (numbers[:1] == ["1"])) * (not row.bullet and body.bullets >= 0.8),
            has_gap and (is_capital or case_differs),
            case_differs * (1 + (has_gap and body.upper > 0.9)),
            is_capital and len(first.split()) > usual_length and not clue,
            is_capital and is_short_clue and not clue[0].islower(),
            is_capital
            and not clue
            and first.endswith("s")
            and is_usual_category(first.split()[-1]),
        )
    )


def _headings(rows: list[Row], style: Style, options: Options, outline: Outline) -> dict[int, str]:
    """The category that each heading names, by its index."""
    marked = {i: row.marked for i, row in enumerate(rows) if row.marked and not row.is_split}
    if any(index + 1 not in marked for index in marked if index) or options.layout is Layout.TABLE:
        return marked
    start = next((i for i, row in enumerate(rows[:MOST_TITLES]) if not _is_title(row)), 0)
    found = _above_items(rows, start, style, options, outline)
    if not found and style.split < 0.5 and not marked:
        found = _atop_blocks(rows, start, options, outline)
    return {index: rows[index].first for index in found} | marked


def _is_title(row: Row) -> bool:
    return not row.bullet and strength_of(" ".join(row.filled)) == SURELY and row.is_split


def _above_items(
    rows: list[Row], start: int, style: Style, options: Options, outline: Outline
) -> list[int]:
    """Where the items are indented or have clues or bullets, the rows that are not or have not."""
    tests: list[Callable[[Row], bool]] = [
        lambda row: not row.is_indented and not row.is_split,
        style.lacks_a_part,
    ]
    for is_odd in tests:
        odd = [index for index in range(start, len(rows)) if is_odd(rows[index])]
        if not odd or odd[0] != start or len(odd) > len(rows) * 0.6:
            continue
        if is_odd is tests[0] and share(row.is_indented for row in rows) < 0.5:
            continue
        if options.layout is Layout.HEADINGS or is_odd is tests[0]:
            return [index for index in odd if index + 1 < len(rows)]
        top = next(i for i, after in pairwise([*odd, 0]) if after != i + 1)
        lower = [
            index
            for index in odd
            if top < index < len(rows) - 1
            and not is_odd(rows[index + 1])
            and not _is_wrapped(rows[index], rows[index - 1], style, after=rows[index + 1])
            and (rows[top].first.islower() or not rows[index].first.islower())
        ]
        sure = [index for index in lower if _stands_out(rows[index], rows[index + 1], style)]
        if lower != sure and (style.split >= 0.5 or strength_of(rows[top].first)):
            outline.doubt = _("The lines that stand alone may be categories, or more answers.")
            outline.may_have_headings = True
            return []
        # One such row at the top is a category of plain answers, but the title of a glossary.
        return [top, *lower] if lower or (style.split < 0.5 and top == start) else []
    return []


def _stands_out(row: Row, below: Row, style: Style) -> bool:
    return (
        (row.after_gap and (style.gaps < 0.5 or style.split < 0.5))
        or is_usual_category(row.first)
        or style.case_differs(row)
        or below.bullet.strip("#([.:)]-") in _FIRST_BULLETS
    )


def _atop_blocks(rows: list[Row], start: int, options: Options, outline: Outline) -> list[int]:
    """The first row after each gap, if those rows are plainly unlike the others."""
    texts = {index: rows[index].first for index in range(start, len(rows))}
    firsts = [index for index in texts if rows[index].after_gap]
    if options.layout is Layout.HEADINGS:
        return firsts
    tops = [texts[index] for index in spread(firsts)]
    others = spread([text for index, text in texts.items() if not rows[index].after_gap])
    if len(firsts) > 1 and len(texts) >= 2 * len(firsts) - 1:
        usual, usual_below = (share(map(is_usual_category, some)) for some in (tops, others))
        cases_differ = any(
            all(map(case, others)) and not any(map(case, tops))
            for case in (str.isupper, str.islower)
        )
        if usual >= 0.5 > usual_below or cases_differ:
            return firsts
        if usual >= 0.2 and not usual_below:
            outline.doubt = _(
                "The first line of each block may be its category, or one more answer."
            )
        sizes = [end - begin for begin, end in pairwise([*firsts, len(rows)])]
        outline.may_have_headings = min(sizes) > 2 or bool(outline.doubt)
    # With or without gaps: a few lines in capitals among others that are not, or the reverse.
    odd = [index for index, text in texts.items() if text.isupper() == texts[start].isupper()]
    is_few = 0 < len(odd) <= len(texts) / 3 and odd[-1] + 1 < len(rows)
    usual = share(is_usual_category(texts[index]) for index in spread(odd))
    return odd if is_few and (usual > 0.5 or (odd[1:] and odd == firsts)) else []


def _is_wrapped(row: Row, above: Row, style: Style, after: Row | None = None) -> bool:
    """Whether a row is the rest of the clue above it."""
    if style.split < 0.5 or row.is_split or row.after_gap or not above.is_split or row.fault:
        return False
    if row.bullet:
        return style.bullets < 0.5 and above.filled[-1].startswith(row.bullet)
    if after and not row.first[:1].islower():
        return False
    return (
        (row.is_indented and not above.is_indented)
        or (style.bullets >= 0.5 and len(row.first.split()) > max(style.lengths))
        or (style.lower < 0.2 and row.first[:1].islower())
        or len(row.first.split()) > max(style.lengths) + 1
        or above.filled[-1].endswith((",", " a", " an", " the", " of", " and", " or"))
    )
