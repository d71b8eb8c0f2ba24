"""The guests' results for the table: a row for each guest, on the page and in a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from io import StringIO
from typing import Any

from django.http import HttpResponse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.lock_ins.results import Graded, Result, Results
from games.models import Grade
from games.results.workbook import Cell, Marked, Row, download
from games.stage.partials import joined, partial
from games.stage.wording import figure
from games.visitors.blocked_words import public_check

# Where a spreadsheet would see a formula begin. Some split cells at ";", whatever the quotes.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]{0,300}[=+\-@＝＋－＠])')


def page_rows(results: Results) -> list[tuple[Result, SafeString]]:
    """Each guest, with its cells. A full room has thousands, most of them alike."""
    is_blocked = public_check()

    @cache
    def cell(answer: Graded | None) -> SafeString:
        # The page may be on the projector. The downloads have every answer as it was typed.
        if answer and not answer.stars and is_blocked(answer.text):
            answer = answer._replace(text="")
        return _cell(answer, results.currency)

    return [(guest, joined(list(map(cell, guest.answers)))) for guest in results.guests]


@partial("results/answer.html")
def _cell(answer: Graded | None, currency: str) -> dict[str, Any]:
    return {"answer": answer, "won": answer and answer.won and figure(answer.won, currency)}


def download_workbook(results: Results, title: str, day: date) -> HttpResponse:
    lines = [
        (
            [*_totals(guest), guest.played],
            [each and Marked(each.grade, each.text, each.stars) for each in guest.answers],
        )
        for guest in results.guests
    ]
    return download(title, day, [*_headings(results), _("Puzzles played"), *results.puzzles], lines)


def as_csv(results: Results) -> bytes:
    text = StringIO()
    rows = [_csv_header(results), *map(_csv_row, results.guests)]
    csv.writer(text).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _csv_header(results: Results) -> Iterator[Cell]:
    yield from _headings(results)
    for number, answer in enumerate(results.puzzles, 1):
        values = {"number": number, "answer": answer}
        yield _("%(number)d. %(answer)s: stars") % values
        yield _("%(number)d. %(answer)s: locked in") % values


def _csv_row(guest: Result) -> Iterator[Cell]:
    yield from _totals(guest)
    for answer in guest.answers:
        gave_one = answer and answer.grade is not Grade.NONE
        yield from (answer.stars, answer.text) if answer and gave_one else ("", "")


def _headings(results: Results) -> Row:
    score = _("Score") if results.currency else _("Stars")
    return [_("Place"), _("Name"), _("Team"), score, _("Puzzles right")]


def _totals(guest: Result) -> Row:
    return [guest.place, guest.name, guest.team or _("Audience"), guest.score, guest.right]
