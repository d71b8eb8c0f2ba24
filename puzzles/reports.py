"""Sentences that the command line and the admin both say."""

from puzzles.importing import Reading


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def skipped(reading: Reading, new: int) -> str:
    """What was passed over without fault, when `new` of the puzzles are new to the bank."""
    counts = (
        (len(reading.puzzles) - new, "puzzle", " already in the bank"),
        (reading.duplicates, "duplicate", ""),
        (reading.empty_rows, "empty row", ""),
    )
    parts = [counted(count, noun) + rest for count, noun, rest in counts if count > 0]
    return f"Skipped {', '.join(parts)}." if parts else ""
