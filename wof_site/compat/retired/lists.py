"""Names that games.lists no longer has."""


def around_quotation(note: str) -> tuple[str, str]:
    """A reader's note up to its first quotation from the list, and the rest, to be covered."""
    before, quote, rest = note.partition('"')
    return before, quote + rest
