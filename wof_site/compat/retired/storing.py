"""From puzzles.storing."""

from collections.abc import Sequence

from puzzles.importing import Entry
from puzzles.models import Bank
from puzzles.services import compare


def new_to(bank: Bank | None, entries: Sequence[Entry]) -> list[Entry]:
    return compare(bank, entries).new
