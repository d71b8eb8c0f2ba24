"""Rows that were typed by hand: split at a comma of their own, or broken over two lines."""

from collections.abc import Iterator, Sequence

from puzzles.importing.options import Meaning
from wof_site.compat.retired.importing.reading import Account
from wof_site.compat.retired.importing.rows import Row, share, spread


def rejoin_cells(cells: list[str], meanings: Sequence[Meaning], glue: str) -> list[str] | None:
    """Fit a row with too many cells, such as `Phrase,READY, SET, GO`. None if in doubt."""
    while not cells[-1].strip():
        cells = cells[:-1]
    extra = len(cells) - len(meanings)
    places = [
        index
        for index, meaning in enumerate(meanings)
        if meaning in (Meaning.ANSWER, Meaning.HINT)
        # Punctuation within a sentence has a space after it.
        and all(
            (glue + cell)[len(glue.rstrip()) :][:1] == " " for cell in cells[index + 1 :][:extra]
        )
    ]
    if len(places) != 1:
        return None
    start, end = places[0], places[0] + extra + 1
    return [*cells[:start], glue.join(cells[start:end]), *cells[end:]]


def rejoin_lines(rows: list[Row], meanings: Sequence[Meaning], account: Account) -> Iterator[Row]:
    """Join two short rows that together make one, in a table whose other rows are all whole."""
    width = len(meanings)
    sample = [row.cells for row in spread(rows)]
    short = [len(cells) < width for cells in sample]
    if width < 3 or (sum(short) > 2 and share(short) > 0.1):
        yield from rows
        return
    joined: list[int] = []
    index = 0
    while index < len(rows):
        row, index = rows[index], index + 1
        if index < len(rows) and _is_broken(row, rows[index], meanings):
            joined.append(row.line)
            row, index = row._replace(packed=f"{row.packed} {rows[index].packed}"), index + 1
        yield row
    account.note_lines("Joined to the line below, as one broken row", "line", joined)


def _is_broken(first: Row, second: Row, meanings: Sequence[Meaning]) -> bool:
    top, bottom = first.packed.count("\0") + 1, second.packed.count("\0") + 1
    if second.line != first.line + 1 or top + bottom - 1 != len(meanings) or bottom == 1:
        return False
    # Rows may simply leave off their hints. These two lack more than that.
    return any(meaning is not Meaning.HINT for meaning in meanings[top:]) and (
        top == 1 or first.cells[0] != second.cells[0]
    )
