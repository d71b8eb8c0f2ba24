"""Counts in words, for the reports of pages and commands."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext_lazy

from puzzles.formats import grouped


def counted(count: int, noun: str) -> str:
    """For the command line, which is always in English. Pages use `in_words`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def in_words(message: Any, count: int, **values: object) -> str:
    """`message` is from `ngettext_lazy`, and takes its form from the first value it is given."""
    return str(message.format(count, count=grouped(count), **values))


def skipped(known: int, repeats: int) -> str:
    """The playable rows that were not added: those that the bank has, and the list's repeats."""
    in_bank = ngettext_lazy(
        "{count} puzzle already in the bank", "{count} puzzles already in the bank"
    )
    kinds = (in_bank, known), (ngettext_lazy("{count} duplicate", "{count} duplicates"), repeats)
    counts = ", ".join(in_words(message, count) for message, count in kinds if count > 0)
    # Translators: {counts} is a list, such as "1 puzzle already in the bank, 2 duplicates".
    return _("Skipped {counts}.").format(counts=counts) if counts else ""
