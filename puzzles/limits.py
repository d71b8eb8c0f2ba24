"""How large a puzzle, and a list of them, may be."""

from dataclasses import dataclass

MAX_NAME = 80
MAX_CATEGORY = 80
MAX_ANSWER = 200
MAX_HINT = 300

MEGABYTE = 1024 * 1024
MAX_COLUMNS = 100
MAX_LINE = 50_000
MAX_SEPARATOR = 20
MAX_PASTED_PUZZLES = 500


@dataclass(frozen=True)
class ListLimit:
    megabytes: int
    rows: int
    seconds: int = 120  # for reading it, when a page asks

    @property
    def lines(self) -> int:
        return self.rows + 100  # Titles and headers are no rows.

    @property
    def size(self) -> int:
        return self.megabytes * MEGABYTE


FILE = ListLimit(megabytes=20, rows=200_000)
# Anyone may paste, so reading stays cheap. The rows leave room for duplicates and bad ones.
PASTE = ListLimit(megabytes=1, rows=2_000, seconds=10)
