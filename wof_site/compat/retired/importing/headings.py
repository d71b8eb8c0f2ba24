"""Which lines of an outline are headings."""

import re
from itertools import pairwise

from puzzles.importing.errors import Ambiguous
from puzzles.importing.options import Layout, Options
from wof_site.compat.retired.importing.lines import Line
from wof_site.compat.retired.importing.list_marks import has_bullet, marked_heading, without_bullet
from wof_site.compat.retired.importing.rows import share, spread
from wof_site.compat.retired.importing.separators import is_comment
from wof_site.compat.retired.importing.vocabulary import is_usual_category


def find_headings(lines: list[Line], options: Options) -> dict[int, str]:
    """The category that each heading names, by its line number."""
    marked = {
        line.number: name
        for line in lines
        if (name := line.text.strip() if line.is_underlined else marked_heading(line.text))
    }
    remarks = _remarks(lines, marked)
    marked = {number: name for number, name in marked.items() if number not in remarks}
    plain = [line for line in lines if not is_comment(line.text)]
    unmarked = [] if marked else _above_marked_items(plain) or _atop_blocks(plain, options)
    return marked | {line.number: without_bullet(line.text).strip(' \t"') for line in unmarked}


def is_in_blocks(lines: list[Line]) -> bool:
    starts = [index for index, line in enumerate(lines) if line.after_gap]
    return len(starts) > 1 and all(
        end - start > 2 for start, end in pairwise([*starts, len(lines)])
    )


def _remarks(lines: list[Line], marked: dict[int, str]) -> set[int]:
    """A single "#" starts a heading or a comment. Headings are short, and come in numbers."""
    hashed = {line.number for line in lines if re.match(r"\s*#(?!#)", line.text)} & set(marked)
    short = {number for number in hashed if len(marked[number].split()) <= 4}
    heads_items = {number for number in short if number + 1 not in hashed}
    if len(heads_items) > 1 or any(is_usual_category(marked[number]) for number in heads_items):
        return hashed - heads_items
    return hashed


def _above_marked_items(lines: list[Line]) -> list[Line]:
    """Where the items have bullets or are indented, the lines that do not."""
    for is_item in (lambda text: text[:1].isspace(), has_bullet):
        marks = [is_item(line.text) for line in lines]
        if share(marks) >= 0.5 and not marks[0] and marks[-1]:
            return [line for line, mark in zip(lines, marks, strict=True) if not mark]
    return []


def _atop_blocks(lines: list[Line], options: Options) -> list[Line]:
    """The first line after each gap, if those lines are plainly unlike the others."""
    firsts = [line for line in lines if line.after_gap]
    if options.layout is Layout.HEADINGS:
        return firsts
    others = [line for line in lines if not line.after_gap]
    if len(firsts) > 1 and len(others) >= len(firsts):
        usual = share(is_usual_category(line.text) for line in spread(firsts))
        if usual >= 0.5 > share(is_usual_category(line.text) for line in spread(others)):
            return firsts
        if _stand_apart(firsts, others):
            return firsts
        if usual >= 0.2 and not any(is_usual_category(line.text) for line in spread(others)):
            raise Ambiguous(
                "The first line of each block may be its category, or one more answer.",
                {"layout": (Layout.HEADINGS, Layout.LIST)},
            )
    # With or without gaps: a few lines in capitals among others that are not, or the reverse.
    odd = [line for line in lines if line.text.isupper() == lines[0].text.isupper()]
    if odd == lines[:1] and lines[2:] and is_usual_category(lines[0].text):
        return odd
    if 1 < len(odd) <= len(lines) / 3 and odd[-1] is not lines[-1]:
        usual = share(is_usual_category(line.text) for line in spread(odd))
        if odd == firsts or usual > 0.5:
            return odd
    return []


def _stand_apart(firsts: list[Line], others: list[Line]) -> bool:
    """Whether all the other lines are in one letter case, and none of the first ones is."""
    return any(
        all(case(line.text) for line in others) and not any(case(line.text) for line in firsts)
        for case in (str.isupper, str.islower)
    )
