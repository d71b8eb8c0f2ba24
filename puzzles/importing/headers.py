"""What stands above a list's first puzzle: titles, and a row that names the columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzles.importing import keywords
from puzzles.importing.keywords import header_meaning, language_named, title_strength
from puzzles.importing.lines import Row, share
from puzzles.importing.options import Meaning

_MOST_ABOVE = 12
_DECORATED = re.compile(r"([*=~#_+<>-]{2}|[\u2500-\u2bff\U0001f000-\U0001faff]).*\w.*\1")


class Top(NamedTuple):
    height: int = 0  # how many rows stand above the first puzzle
    has_header: bool = False  # whether the last of them names the columns
    is_unsure: bool = False  # whether the last of them may be a puzzle


def find_top(rows: Sequence[Row], told: bool | None, *, by_words_alone: bool = False) -> Top:
    """`told` is the user's word on the last row above the puzzles, or else on the first row."""
    top = Top()
    for index, row in enumerate(rows[:_MOST_ABOVE]):
        below = rows[index + 1 :]
        is_header = False if by_words_alone else _is_header(row, below)
        is_title = is_header is False and _is_title(row, below, by_words_alone)
        if is_header is not False or is_title is None:
            is_sure = is_header or any(_is_header(row, rows[index + 2 :]) for row in below[:1])
            top = Top(index + 1, is_header is not False, not is_sure)
            if is_header or not is_sure:
                break
        elif is_title:
            top = Top(index + 1)
        elif not _has_header_below(row, below[:_MOST_ABOVE]):
            break
    if told is None:
        return top
    if told:
        return Top(top.height or 1, top.has_header if top.height else not rows[0].is_bare)
    return Top(max(0, top.height - 1))


def _has_header_below(row: Row, below: Sequence[Row]) -> bool:
    """Whether only lines of one cell, such as a template's instructions, stand above a header."""
    for each in (row, *below):
        if len(list(filter(None, each.cells))) > 1:
            return each is not row and bool(_is_header(each, ()))
    return False


def _is_header(row: Row, below: Sequence[Row]) -> bool | None:
    """None if it may as well be a puzzle."""
    names = [cell.strip() for cell in row.cells if cell.strip()]
    meanings = [header_meaning(name) for name in names]
    languages = sum(bool(language_named(name)) for name in names)
    known = len(list(filter(None, meanings))) + languages
    if len(names) < 2:
        is_alone = share(each.is_bare for each in below) > 0.5 or not below
        if not (is_alone and not row.bullet and keywords.names_answers("".join(names))):
            return False
        return names[0].lower().startswith(("answer", "puzzle")) or None
    if len(names) == 2 and [*map(title_strength, names)].count(3) == 1 and known < 2:
        return False
    if known > 1 and (known > len(names) / 2 or Meaning.ANSWER in meanings):
        is_translation = len(names) == 2 and meanings[0] is meanings[1] and not languages
        return None if is_translation and not re.search(r"\d", row.text) else True
    if row.bullet or any(name.count(" ") > 2 or keywords.is_clue(name) for name in names):
        return False
    for index, name in enumerate(map(str.strip, row.cells)):
        column = [each.cell(index) for each in below if each.cells[index:]]
        is_word = name.isalpha() and len(column) > 2
        if is_word and share(cell[:1].isdigit() and " " not in cell for cell in column) > 0.9:
            return True
        if header_meaning(name) is Meaning.CATEGORY and len(set(column)) < 0.7 * len(column):
            return True
    are_capitals = all(name[0].isupper() for name in names)
    if are_capitals and (Meaning.HINT in meanings[1:] or (known and names[2:])):
        return True if Meaning.HINT in meanings or keywords.names_answers(names[0]) else None
    is_set_apart = are_capitals and share(each.text[:1].islower() for each in below) > 0.8
    is_generic = keywords.is_usual_category(names[0]) and are_capitals
    is_generic &= any(mark in row.text for mark in "\t,;|")
    is_generic &= share(keywords.is_usual_category(each.cells[0]) for each in below) < 0.2
    is_generic &= not any(names[0] == each.cells[0].strip() for each in below)
    is_named = any(map(keywords.names_answers, names)) or Meaning.HINT in meanings[1:]
    return None if is_set_apart or is_generic or is_named or languages else False


def _is_title(row: Row, below: Sequence[Row], by_words_alone: bool) -> bool | None:
    """None if it may as well be a puzzle."""
    if not below:
        return False
    first = next(filter(None, row.cells), "")
    strength = title_strength(first)
    if not any(map(keywords.is_clue, row.cells[1:])) and len(row.cells) < 3:
        strength = 3 if 3 in map(title_strength, (row.text, *row.cells)) else strength
    if row.marked:  # A heading that has puzzles under it is their category.
        is_only = not any(each.marked for each in below)
        is_category = row.text.startswith("##") and keywords.is_usual_category(row.marked)
        is_label = is_category or ":" in row.text or row.text.startswith("[")
        is_sentence = row.marked.count(" ") > 4
        return bool(below[0].marked or is_sentence or (is_only and (strength or not is_label)))
    if row.bullet:
        return False
    if strength > 1 and share(title_strength(each.cells[0]) > 1 for each in below) < 0.2:
        return True
    is_remark = keywords.is_sentence(row.text) and row.is_bare
    is_decorated = _DECORATED.match(row.text) and not _DECORATED.match(below[0].text)
    if is_decorated or (is_remark and share(map(_is_prose, below)) < 0.3):
        return True
    before_gap = below[0].after_gap and share(each.after_gap for each in below) < 0.3
    if by_words_alone:
        return row.after_gap and below[0].after_gap
    if share(each.bullet for each in below if not each.marked) > 0.7:
        return row.is_bare or before_gap or not keywords.is_clue(row.cells[1])
    is_capital = row.text[:1].isupper()
    stands_out = is_capital and share(each.text[:1].islower() for each in below) > 0.7
    stands_out |= row.text.isupper() and share(each.text.isupper() for each in below) < 0.3
    if row.is_bare and share(each.is_bare for each in below) < 0.4:
        is_plain = before_gap or strength or keywords.is_name(row.text) or below[0].marked
        return True if is_plain else None if is_capital or " " in row.text else False
    if before_gap or below[0].marked:
        return True if row.is_bare and (stands_out or strength or below[0].marked) else None
    return None if stands_out and (row.is_bare or keywords.is_name(row.text)) else False


def _is_prose(row: Row) -> bool:
    return row.is_bare and (keywords.is_sentence(row.text) or row.text.count(" ") > 3)
