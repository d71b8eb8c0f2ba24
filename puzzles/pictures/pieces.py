"""A covered picture is uncovered in a grid of pieces."""

from typing import NamedTuple

ACROSS, DOWN = 5, 4
PIECES = ACROSS * DOWN


class Uncovered(NamedTuple):
    """A picture, and how much of it may be seen."""

    key: str
    pieces: int = PIECES
