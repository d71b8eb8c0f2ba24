"""The one reader of puzzle lists: bytes to text, text to rows, rows to puzzles.

Start at reader.py. Nothing here touches the database: puzzles/services.py does that.
"""

from puzzles.importing.errors import Ambiguous, Unreadable
from puzzles.importing.options import Layout, Meaning, Options
from puzzles.importing.reader import read_list, read_pasted_list
from puzzles.importing.reading import Entry, LeftOut, Reading, Sample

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
    "read_list",
    "read_pasted_list",
]
