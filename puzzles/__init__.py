"""Puzzles: their languages, boards and marking, the admin's banks, and the reader of lists."""
