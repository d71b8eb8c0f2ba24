"""The record of a finished game: its puzzles, who solved them, and how the totals grew."""
