"""Text with an answer on each line, perhaps under headings."""

from collections.abc import Iterator
from itertools import pairwise

from puzzles.importing.errors import Unreadable
from puzzles.importing.options import Layout, Meaning, Options
from wof_site.compat.retired.importing.columns import Column
from wof_site.compat.retired.importing.headings import find_headings, is_in_blocks
from wof_site.compat.retired.importing.lines import Line
from wof_site.compat.retired.importing.list_marks import has_bullet, marked_heading, without_bullet
from wof_site.compat.retired.importing.reading import Account, Entry, excerpt
from wof_site.compat.retired.importing.rows import spread
from wof_site.compat.retired.importing.separators import NO_SEPARATOR, is_comment
from wof_site.compat.retired.importing.vocabulary import (
    header_meaning,
    is_plainly_a_title,
    names_answers,
    sounds_like_a_title,
)


def read_outline(
    lines: list[Line], unit: str, options: Options, account: Account
) -> Iterator[Entry]:
    if options.has_header is not False:
        _refuse_bare_categories(lines)
        lines = _without_title(lines, unit, options, account)
    headings = {} if options.layout is Layout.LIST else find_headings(lines, options)
    # "Words:" or "This week's list:" says nothing about the answers under it.
    categories = {
        n: "" if sounds_like_a_title(name) and len(headings) == 1 else name
        for n, name in headings.items()
    }
    account.note(f"Layout: {(Layout.HEADINGS if any(categories.values()) else Layout.LIST).label}.")
    if not (headings or options.layout) and is_in_blocks(lines):
        account.note(
            "The first line of each block was read as an answer. "
            f"If it is a category, choose the layout with {Layout.HEADINGS}."
        )
    category, comments, bare = "", [], []
    for line, below in pairwise([*lines, None]):
        assert line
        if line.number in categories:
            if below is None or below.number in categories or not categories[line.number]:
                bare.append(line.number)
            category = categories[line.number]
        elif is_comment(line.text):
            comments.append(line.number)
        else:
            yield Entry(item_text(line.text), category, line=line.number, unit=unit)
    account.note_lines("Skipped as a title", unit, bare)
    account.note_lines("Skipped as comments", unit, comments)


def item_text(line: str) -> str:
    text = without_bullet(line).strip()
    return NO_SEPARATOR.split(text)[0][0] if text[:1] == '"' else text


def _refuse_bare_categories(lines: list[Line]) -> None:
    is_named = lines[1:] and header_meaning(lines[0].text) is Meaning.CATEGORY
    if is_named and Column(0, [line.text for line in spread(lines[1:])]).repeats:
        raise Unreadable("The list has a column of categories, and none of answers.")


def _without_title(lines: list[Line], unit: str, options: Options, account: Account) -> list[Line]:
    count = 1 if options.has_header else _count_title_lines(lines)
    for line in lines[:count]:
        account.note(f'Skipped {unit} {line.number} as a title: "{excerpt(line.text)}".')
    return lines[count:]


def _count_title_lines(lines: list[Line]) -> int:
    top = lines[:4]
    for index, line in enumerate(top[:-1]):
        # A column's name, such as "Answer". PUZZLE further down a list is just a puzzle.
        stands_apart = line.after_gap or all(is_comment(above.text) for above in top[:index])
        if names_answers(item_text(line.text)) and stands_apart and not has_bullet(line.text):
            return index + 1
    if top[1:] and is_plainly_a_title(top[0].text) and not marked_heading(top[0].text):
        return 1
    gap = next((index for index, line in enumerate(top) if index and line.after_gap), 0)
    title, rest = lines[:gap], spread(lines[gap:])
    if not title or any(marked_heading(line.text) or has_bullet(line.text) for line in title):
        return 0
    if all(line.after_gap for line in rest):
        return 0
    stands_out = not title[0].text.isupper() and all(line.text.isupper() for line in rest)
    return gap if stands_out or sounds_like_a_title(title[0].text) else 0
