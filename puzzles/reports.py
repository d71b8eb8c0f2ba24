"""Counts in words, for the reports of pages and commands."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from puzzles.formats import grouped
from puzzles.importing import Reading


def counted(count: int, noun: str) -> str:
    """For the command line, which is always in English. Pages use `ngettext`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def skipped(reading: Reading, new: int) -> str:
    """The valid rows that were not added, when `new` of the puzzles are new to the bank."""
    known, repeats = len(reading.puzzles) - new, reading.duplicates
    items = (
        (
            known,
            ngettext(
                "{count} puzzle already in the bank",
                "{count} puzzles already in the bank",
                known,
            ),
        ),
        (repeats, ngettext("{count} duplicate", "{count} duplicates", repeats)),
    )
    counts = ", ".join(item.format(count=grouped(count)) for count, item in items if count > 0)
    # Translators: {counts} is a list, such as "1 puzzle already in the bank, 2 duplicates".
    return _("Skipped {counts}.").format(counts=counts) if counts else ""
