"""Puzzles as blank tiles, for the pages that cover a list's answers until asked."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzles.answers import is_letter
from puzzles.importing import Entry
from puzzles.models import Puzzle


class Covered(NamedTuple):
    category: str
    answer: str
    hint: str

    @property
    def tiles(self) -> list[list[str]]:
        """Word by word, as the board shows it at the start: a hidden letter is empty."""
        return [["" if is_letter(char) else char for char in word] for word in self.answer.split()]


def cover(puzzles: Iterable[Entry | Puzzle]) -> list[Covered]:
    return [Covered(puzzle.category, puzzle.answer, puzzle.hint) for puzzle in puzzles]
