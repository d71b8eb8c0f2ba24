"""Finds the row that names a table's columns."""

from collections.abc import Sequence

from puzzles.importing import keywords
from puzzles.importing.column_roles import ANSWER, CATEGORY, HINT, columns_of, is_wording
from puzzles.importing.grid import ROWS_ABOVE, Row
from puzzles.importing.keywords import header_meaning, is_usual_category, names_answers
from puzzles.importing.options import Meaning
from puzzles.limits import MAX_COLUMNS


def named_columns(header: Sequence[str]) -> dict[int, Meaning]:
    """The meaning of each column whose name is known. Of two alike, the likelier one has it."""
    named: dict[int, Meaning] = {}
    for index in sorted(range(len(header)), key=lambda index: keywords.header_rank(header[index])):
        if meaning := header_meaning(header[index]):
            named[index] = Meaning.SKIP if meaning in named.values() else meaning
    languages = {keywords.language_named(name): index for index, name in enumerate(header)}
    places = sorted(index for code, index in languages.items() if code)
    free = [meaning for meaning in (ANSWER, HINT) if meaning not in named.values()]
    return named | dict(zip(places, free, strict=False))


def find_header(rows: Sequence[Row]) -> int | None:
    """The index of the first row with known names, if the rows above it may be titles."""
    widest = 0
    for index, row in enumerate(rows[:ROWS_ABOVE]):
        names = row.filled[:MAX_COLUMNS]
        if len(names) < 2 or row.bullet:
            continue
        named = named_columns(names)
        meanings = set(named.values()) - (set() if len(named) == len(names) else {Meaning.SKIP})
        is_first = widest < len(names)
        is_twice = len({header_meaning(name) for name in names}) == 1 and Meaning.SKIP in meanings
        if len(meanings) > 1 and ANSWER in meanings and not is_twice:
            # "question - answer" may be one more pair in a list of opposites.
            is_apart = row.after_gap or CATEGORY in meanings or names[2:] or _differ(row, rows[-1])
            if is_first or (is_apart and any(map(names_answers, names))):
                return index
        elif is_first and _has_a_telling_name(row, rows[index + 1 :]):
            return index
        if not (row.is_comment or keywords.title_strength(" ".join(names)) == 3):
            widest = max(widest, len(names))
    return None


def _differ(row: Row, other: Row) -> bool:
    return any(case(row.first) != case(other.first) for case in (str.islower, str.isupper))


def _has_a_telling_name(row: Row, below: Sequence[Row]) -> bool:
    """One known name is enough, unless the row may be "Thing, PUZZLE" or "cat - a pet"."""
    cells = [cell.strip() for cell in row.cells[:MAX_COLUMNS]]
    others = {cell for cell in cells if cell and not header_meaning(cell)}
    telling = [cell for cell in cells if names_answers(cell) or header_meaning(cell) is CATEGORY]
    recurs = any(not others.isdisjoint(each.filled) for each in below[:ROWS_ABOVE])
    if not telling or recurs or any(map(is_usual_category, others)):
        return False
    if not telling[1:] and keywords.is_one_of("perhaps_category_names", telling[0]):
        column = columns_of(below, cells.index(telling[0]) + 1)[-1]
        is_sparse = 0 < len(column.values) <= min(len(below), 300) / 2  # as merged cells leave it
        return column.repeats or column.has_usual_categories or is_sparse
    if row.filled[2:] or not others:
        return True
    other, is_everyday = others.pop(), row.first.lower() in ("term", "word", "solution", "puzzle")
    is_a_clue = keywords.opens_a_clue(other) or other.count(" ") > 2
    is_a_clue |= keywords.title_strength(other) == 3  # "Vocabulary: Week 3" is a title
    return not is_a_clue and (not is_everyday or not below or _differ(row, below[0]))


def is_unlike_the_rest(first: Row, below: Sequence[Row]) -> bool:
    """Whether the first row is a header in words that we do not know."""
    columns = columns_of(below, min(first.reach, MAX_COLUMNS))
    cells = zip(map(str.strip, first.cells), columns, strict=False)
    pairs = [(cell, column) for cell, column in cells if cell and column.values[1:]]
    if not pairs[1:] or any(cell in each.values or is_usual_category(cell) for cell, each in pairs):
        return False
    has_categories = any(column.repeats for _, column in pairs)
    return any(
        (is_wording(cell) and not column.share(is_wording))
        or (has_categories and not cell.isupper() and column.share(str.isupper) == 1)
        for cell, column in pairs
    )
