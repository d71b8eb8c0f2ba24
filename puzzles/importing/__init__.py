"""The one reader of puzzle lists.

`documents` opens a source as rows. `chooser` makes each likely `Plan` from the top rows, and ranks
them by the one `score`. The best plan then reads every row alike. No database is used.
"""

from puzzles.importing.options import Layout, Meaning, Options
from puzzles.importing.reader import read_list, read_pasted_list
from puzzles.importing.results import (
    Alternative,
    Ambiguous,
    Entry,
    LeftOut,
    Note,
    Reading,
    Sample,
    Sheet,
    Unreadable,
)
from puzzles.importing.validation import check_entry

__all__ = [
    "Alternative",
    "Ambiguous",
    "Entry",
    "Layout",
    "LeftOut",
    "Meaning",
    "Note",
    "Options",
    "Reading",
    "Sample",
    "Sheet",
    "Unreadable",
    "check_entry",
    "read_list",
    "read_pasted_list",
]
