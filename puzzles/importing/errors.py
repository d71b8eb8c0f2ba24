"""Why a whole list was not read."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from puzzles.formats import grouped
from puzzles.importing.results import Alternative, Sample, Sheet
from puzzles.limits import ListLimit


class Unreadable(ValueError):
    """The message names the cause, in words for whoever brought the list."""

    sheets: tuple[Sheet, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        # It is pickled by a worker process, and a subclass's arguments are not its message.
        return ValueError.__new__, (type(self), *self.args), vars(self)


class Ambiguous(Unreadable):
    """A question: the list can be read in several ways, and only its owner knows which is meant.

    `remedies` maps each field of Options that would settle it to the likely values.
    """

    def __init__(
        self,
        doubt: str,
        remedies: Mapping[str, tuple[str, ...]],
        sample: Sample | None = None,
        alternatives: tuple[Alternative, ...] = (),
    ) -> None:
        super().__init__(doubt)
        self.remedies = remedies
        self.sample = sample
        self.alternatives = alternatives


class TooManyRows(Unreadable):
    def __init__(self, limit: ListLimit) -> None:
        message = _("The list has more than {rows} rows. Split it into parts.")
        super().__init__(message.format(rows=grouped(limit.rows)))
