"""The reader's notes."""

from dataclasses import dataclass, field

from puzzles.importing.results import Entry as Entry
from puzzles.importing.results import LeftOut as LeftOut
from puzzles.importing.results import Reading as Reading
from puzzles.importing.results import Sample as Sample
from puzzles.importing.results import excerpt as excerpt


@dataclass
class Account:
    """What each step of the reader has to say about its work."""

    notes: list[str] = field(default_factory=list)
    empty_rows: int = 0
    sample: Sample | None = None
    declared_language: str | None = None

    @property
    def has_our_header(self) -> bool:
        """Whether the list may be our own export, whose text needs no mending."""
        return self.sample is not None and self.sample.header[:3] == ("category", "answer", "hint")

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def note_lines(self, what: str, unit: str, lines: list[int]) -> None:
        if lines:
            more = f" and {len(lines) - 20:,} more" if len(lines) > 20 else ""
            numbers = ", ".join(map(str, lines[:20]))
            self.note(f"{what}: {unit}{'s' if lines[1:] else ''} {numbers}{more}.")
