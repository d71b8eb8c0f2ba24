"""Which rows are no puzzles: titles, headings, closing remarks and the ends of long clues.

No one sign decides. A row is weighed against the style of the rest, sign by sign.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from django.utils.translation import gettext as _

from puzzles.importing import keywords
from puzzles.importing.grid import Row, share, spread
from puzzles.importing.keywords import is_usual_category, opens_a_clue, title_strength
from puzzles.importing.options import Layout, Options

MOST_TITLES = 4
# Points: with fewer a row is a puzzle, and between the two it is a question.
PERHAPS, SURELY = 2, 3


@dataclass
class Outline:
    rows: list[Row]  # the puzzles, each with the heading that it stands under
    titles: list[Row]
    doubt: str = ""
    may_have_headings: bool = False


class Style:
    """What the rows of a list have in common, each as a share of them."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows = [row for row in spread(rows) if not row.marked]
        self.split = share(row.is_split for row in rows)
        self.bullets = share(row.bullet for row in rows)
        self.indents = share(row.is_indented for row in rows)
        self.gaps = share(row.after_gap for row in rows[1:])
        words = [row.first for row in rows if row.is_split or self.split < 0.5]
        self.lower = share(word[:1].islower() for word in words)
        self.upper = share(map(str.isupper, words))
        self.usual = share(map(is_usual_category, words))
        self.lengths = [len(word.split()) for word in words] or [0]

    def case_differs(self, row: Row) -> bool:
        if row.first.isupper():
            return self.upper < 0.2
        return self.upper > 0.7 or (self.lower > 0.7 and row.first[:1].isupper())

    def lacks_a_part(self, row: Row) -> bool:
        """Whether it has no clue, bullet or indent, where the others have."""
        is_item = row.is_split or (row.bullet and self.bullets >= 0.5 and self.indents < 0.5)
        is_item = is_item or (row.is_indented and self.indents >= 0.5)
        return not is_item and max(self.split, self.bullets, self.indents) >= 0.5

    def continues(self, above: Row, row: Row) -> bool:
        """Whether a row is the rest of the clue above it."""
        if self.split < 0.5 or row.is_split or row.after_gap or not above.is_split or row.fault:
            return False
        if row.bullet:
            return self.bullets < 0.5 and above.filled[-1].startswith(row.bullet)
        return (
            row.is_indented > above.is_indented
            or ((self.lower < 0.2 or bool(above.bullet)) and row.first[:1].islower())
            or len(row.first.split()) > max(self.lengths) + (self.bullets < 0.5)
            or keywords.is_one_of("never_last", above.filled[-1].split()[-1])
        )


def find_outline(rows: list[Row], options: Options, above: list[Row] | None) -> Outline:
    """`above` are the titles above a header, if the rows had one."""
    outline, style = Outline([], above or []), Style(rows)
    end = len(rows) - _count_remarks(rows, style)
    headings = {} if options.layout is Layout.LIST else _headings(rows[:end], options, outline)
    count = 0
    if above is None and options.has_header is not False:
        count = max(_count_titles(rows[:end], headings, outline), bool(options.has_header))
        outline.titles = rows[:count]
    heading = ""
    if outline.titles and options.layout is not Layout.LIST and not options.has_header:
        heading = _as_category(outline.titles[-1], style)
        del outline.titles[len(outline.titles) - bool(heading) :]
    for index, row in enumerate(rows[count:], count):
        if index >= end or (index in headings and (index + 1 in headings or index + 1 == end)):
            outline.titles.append(row)
        elif index in headings:
            heading = headings[index]
        elif outline.rows and style.continues(last := outline.rows[-1], row):
            outline.rows[-1] = last._replace(packed=last.packed.rstrip("\0") + " " + row.first)
        else:
            outline.rows.append(row._replace(heading=heading) if heading else row)
    return outline


def _count_remarks(rows: list[Row], style: Style) -> int:
    """The sentences after the last gap, such as "Have fun!"."""
    for count, row in enumerate(reversed(rows[2:][-3:]), 1):
        is_sentence = row.first.endswith((".", "!", "?")) or len(row.first.split()) > 4
        if not (style.lacks_a_part(row) and (is_sentence or title_strength(row.first) == SURELY)):
            break
        if row.after_gap:
            return count
    return 0


def _as_category(title: Row, style: Style) -> str:
    """A short title names the category of plain answers, and a marked one that of any."""
    name = title.marked or ("" if style.split >= 0.5 else title.first)
    is_heading = title.marked or style.lacks_a_part(title) or is_usual_category(name)
    return name if is_heading and len(name.split()) <= 4 and not title_strength(name) else ""


def _count_titles(rows: list[Row], headings: dict[int, str], outline: Outline) -> int:
    first_heading = min((i for i in headings if i + 1 not in headings), default=MOST_TITLES)
    top, count = max(0, min(first_heading, MOST_TITLES, len(rows) - 1)), 0
    points = []
    for index, row in enumerate(rows[:top]):
        start = max(index + 1, min(top, len(rows) // 2))
        body = Style([each for i, each in enumerate(rows[start:300], start) if i not in headings])
        is_above_headings = first_heading < MOST_TITLES and len(headings) > 1
        points.append(_title_points(row, rows[index + 1 :][:3], body) + 2 * is_above_headings)
        if not points[-1] or (index and row.after_gap and not count):
            break
        count = index + 1 if points[-1] >= SURELY else count
    if points[count:] and points[count] >= PERHAPS:
        outline.doubt = outline.doubt or _("The first line may be a title, or one more puzzle.")
    return count


def _title_points(row: Row, next_rows: list[Row], body: Style) -> int:
    first, clue = row.first, " ".join(row.filled[1:])
    numbers = [each.bullet.strip("#([.:)]-") for each in next_rows if each.bullet]
    is_capital, has_gap = first[:1].isupper(), any(each.after_gap for each in next_rows)
    words = title_strength(first)
    words = max(words, title_strength(clue)) if words or clue[:1].isupper() else 0
    words *= share(title_strength(each.first) >= words for each in body.rows) <= 0.3
    is_item = (row.bullet and body.bullets >= 0.5) or numbers[:1] == ["2"]
    if is_item or any(first == each.first for each in body.rows):
        return 0
    if clue and is_capital and keywords.is_one_of("form_labels", first):
        return PERHAPS + (body.case_differs(row) or body.bullets >= 0.8)
    if opens_a_clue(clue) or (clue.count(" ") > 1 and not keywords.is_name(clue)):
        return SURELY * (title_strength(first) == SURELY == words)
    if keywords.names_answers(first) and row.after_gap and body.split < 0.5:
        return SURELY - (first in ("word", "term") and body.lower > 0.7)
    has_gap &= body.gaps < 0.3 and (is_capital or body.case_differs(row))
    usual_length = median(body.lengths) if body.split >= 0.5 else max(body.lengths)
    signs = (
        (words, is_capital or words == SURELY),
        (SURELY, row.marked),
        (1 + (body.split >= 0.8), body.split >= 0.5 and not clue),
        (2 + (numbers[:1] == ["1"]), body.bullets >= 0.8 or body.indents >= 0.8 > row.is_indented),
        (1 + (body.upper > 0.9 and not first.isupper()), has_gap),
        (1, body.case_differs(row) and (is_capital or has_gap)),
        (1, is_capital and not clue and len(first.split()) > usual_length),
        (1, is_capital and not clue and is_usual_category(first.split()[-1]) and not body.usual),
        (1, clue[:1].isupper() and share(opens_a_clue(r.cells[-1]) for r in body.rows) > 0.7),
    )
    return sum(points for points, is_seen in signs if is_seen)


def _looks(row: Row) -> tuple[bool, ...]:
    return row.first[:1].islower(), row.first.isupper(), row.first.endswith(".")


def _headings(rows: list[Row], options: Options, outline: Outline) -> dict[int, str]:
    """By index, the categories that rows name. A lone one at the top is weighed as a title."""
    marked = {i: row.marked for i, row in enumerate(rows) if row.marked and not row.is_split}
    if any(index and index - 1 not in marked for index in marked) or not rows:
        return marked
    style = Style(rows)
    tests: list[Callable[[Row], bool]] = [
        style.lacks_a_part,
        lambda row: row.after_gap and style.split < 0.5,
        lambda row: row.first.isupper() == rows[0].first.isupper() and style.split < 0.5,
    ]
    for test, is_odd in enumerate(tests):
        odd = [i for i, row in enumerate(rows[:-1]) if is_odd(row) and not is_odd(rows[i + 1])]
        if not odd or odd[0] >= MOST_TITLES or not all(map(is_odd, rows[: odd[0]])):
            continue
        # Headings look alike. Below a title, an odd row may be a word that lacks its clue.
        odd = [i for i in odd if _looks(rows[i]) == _looks(rows[odd[0]])] if not test else odd
        if options.layout is Layout.HEADINGS:
            return {index: rows[index].marked or rows[index].first for index in odd}
        if (
            not odd[1:]
            or title_strength(rows[odd[0]].first) > title_strength(rows[odd[1]].first) + 1
        ):
            continue
        body = Style([row for row in spread(rows) if not is_odd(row)])
        more_signs = fmean(
            (test == 0 and (style.split < 0.5 or rows[i + 1].bullet[:1] in ("1", "a")))
            + (test != 1 and i > 0 and rows[i].after_gap and body.gaps < 0.3)
            + (test != 2 and body.case_differs(rows[i]))
            + (is_usual_category(rows[i].first) - body.usual)
            for i in spread(odd)
        )
        if more_signs >= 0.5 + 0.01 * (test == 2):
            return {index: rows[index].marked or rows[index].first for index in odd}
        if test == 0 or (test == 1 and more_signs >= 0.2):
            outline.doubt = _("The first line of each block may be its category, or an answer.")
        outline.may_have_headings |= bool(outline.doubt) or (test == 1 and body.gaps == 0)
    return {}
