"""Which of a list's rows a picture belongs to."""

import re
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath

from puzzles.answers import tidy
from puzzles.editing.edits import COVERED, PICTURE, Row, clean_cell, new_id
from puzzles.languages import Language
from puzzles.pictures import emoji_hints
from puzzles.search import fold

# What a camera or the clipboard calls a picture.
_NO_NAME = re.compile(r"image|.*\d{4}.*", re.IGNORECASE)


def answer_in(file_name: str) -> str:
    return clean_cell(PurePosixPath(file_name).stem.replace("_", " "))


def row_named(rows: Sequence[Row], name: str, language: Language) -> Row:
    """The row with this answer, or else a new one. Accents count only to tell two rows apart."""

    def loosely(text: str) -> str:
        return "".join(filter(str.isalnum, fold(text)))

    spellings: list[Callable[[str], str]] = [lambda text: tidy(text, language), loosely]
    for spelled in spellings:
        if wanted := spelled(name):
            for row in rows:
                if spelled(row["answer"]) == wanted:
                    return row
    return _new_row(new_id(), name)


def row_chosen(rows: Sequence[Row], row_id: str, name: str) -> Row:
    """The row with this id. One of the grid's empty rows is not stored yet, and is made."""
    new = _new_row(row_id, "" if _NO_NAME.fullmatch(name) else name)
    return next((row for row in rows if row["id"] == row_id), new)


def with_row(rows: Sequence[Row], changed: Row) -> list[Row]:
    return list(({row["id"]: row for row in rows} | {changed["id"]: changed}).values())


def with_suggestions(rows: Sequence[Row], language: Language) -> list[Row]:
    """A row that has a picture or a hint keeps it."""
    return [
        row | {"hint": emoji_hints.suggest(row["answer"], language)}
        if not (row["hint"] or row.get(PICTURE))
        else row
        for row in rows
    ]


def with_pictures_of(rows: Sequence[Row], old: Sequence[Row]) -> list[Row]:
    """For rows that are read again: each keeps the picture that its answer had."""
    had = {fold(row["answer"]): row for row in old if row.get(PICTURE)}
    return [
        row | {name: twin.get(name, "") for name in (PICTURE, COVERED)}
        if (twin := had.get(fold(row["answer"])))
        else row
        for row in rows
    ]


def _new_row(row_id: str, answer: str) -> Row:
    return {"id": row_id, "answer": answer, "category": "", "hint": ""}
