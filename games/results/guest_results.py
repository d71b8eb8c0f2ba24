"""The guests' results for the table: a row for each guest, on the page and in a spreadsheet."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.lock_ins.results import Attempt, Result, Results
from games.stage.partials import joined, partial

# Where a spreadsheet would see a formula begin. Some split cells at ";", whatever the quotes.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]{0,300}[=+\-@＝＋－＠])')


def page_rows(results: Results) -> list[tuple[Result, SafeString]]:
    """Each guest, with its cells. A full room has thousands, most of them alike."""
    return [(guest, joined([_cell(each) for each in guest.attempts])) for guest in results.guests]


@partial("results/attempt.html")
def _cell(attempt: Attempt | None) -> dict[str, Any]:
    return {"attempt": attempt}


def as_csv(results: Results, seat_names: Sequence[str]) -> bytes:
    text = StringIO()
    rows = [_header(results), *(_row(guest, seat_names) for guest in results.guests)]
    csv.writer(text).writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _header(results: Results) -> Iterator[str]:
    yield from (_("Place"), _("Name"), _("Team"), _("Stars"), _("Puzzles right"))
    for number, answer in enumerate(results.answers, 1):
        values = {"number": number, "answer": answer}
        yield _("%(number)d. %(answer)s: stars") % values
        yield _("%(number)d. %(answer)s: locked in") % values


def _row(guest: Result, seat_names: Sequence[str]) -> Iterator[str | int]:
    team = _("Audience") if guest.seat is None else seat_names[guest.seat]
    yield from (guest.place, guest.name, team, guest.stars, guest.right)
    for attempt in guest.attempts:
        yield from (attempt.stars, attempt.answer) if attempt else ("", "")


def _as_text(cell: str | int) -> str | int:
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell
