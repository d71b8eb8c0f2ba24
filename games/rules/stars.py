"""What a guest's lock-in is worth."""

from typing import NamedTuple

from puzzles.answers import is_letter
from puzzles.board import HIDDEN

MOST_STARS = 100


class Tiles(NamedTuple):
    hidden: int
    total: int

    @property
    def stars(self) -> int:
        """For a right answer: the share of the tiles that are hidden, rounded up."""
        return -(-MOST_STARS * self.hidden // self.total)


def tiles_of(board: str) -> Tiles:
    """Digits and punctuation show from the start, and are not counted."""
    hidden = board.count(HIDDEN)
    return Tiles(hidden, hidden + sum(map(is_letter, board)))
