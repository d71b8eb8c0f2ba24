"""A list's words in two forms, covered and plain, since the projector may be on."""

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


def around_quotation(note: str) -> tuple[str, str]:
    """A reader's note up to its first quotation from the list, and the rest, to be covered."""
    before, quote, rest = note.partition('"')
    return before, quote + rest
