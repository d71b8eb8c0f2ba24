"""The one reader of puzzle lists.

`documents` opens a source as rows. A `Plan` is one way to read them: it splits each row into cells
(`separators`), sets aside titles (`headers`), makes one row of each puzzle (`layouts`), and gives
each column a meaning (`columns`). `chooser` tries every likely plan on the top rows, and ranks them
by the one `score`. The best plan then reads every row alike. No database is used.
"""

from puzzles.importing.options import Layout, Meaning, Options
from puzzles.importing.reader import read_list, read_pasted_list
from puzzles.importing.results import Ambiguous, Entry, LeftOut, Reading, Sample, Unreadable
from puzzles.importing.validation import check_entry

__all__ = [
    "Ambiguous",
    "Entry",
    "Layout",
    "LeftOut",
    "Meaning",
    "Options",
    "Reading",
    "Sample",
    "Unreadable",
    "check_entry",
    "read_list",
    "read_pasted_list",
]
