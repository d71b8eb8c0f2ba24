"""The guests' results for the table: a row for each guest, on the page and in a spreadsheet."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import cache
from io import BytesIO, StringIO
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.lock_ins.results import Graded, Result, Results
from games.models import Grade
from games.stage.partials import joined, partial
from games.visitors.blocked_words import public_check

Row = list[str | int | None]

# Where a spreadsheet would see a formula begin. Some split cells at ";", whatever the quotes.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]{0,300}[=+\-@＝＋－＠])')
_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def page_rows(results: Results) -> list[tuple[Result, SafeString]]:
    """Each guest, with its cells. A full room has thousands, most of them alike."""
    is_blocked = public_check()

    @cache
    def cell(answer: Graded | None) -> SafeString:
        # The page may be on the projector. The downloads have every answer as it was typed.
        if answer and not answer.stars and is_blocked(answer.text):
            return _cell(answer._replace(text=""))
        return _cell(answer)

    return [(guest, joined(list(map(cell, guest.answers)))) for guest in results.guests]


@partial("results/answer.html")
def _cell(answer: Graded | None) -> dict[str, Any]:
    return {"answer": answer}


def as_xlsx(results: Results) -> bytes:
    from openpyxl import Workbook  # Slow to load, and the game never needs it.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: str | int | None) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", value))
        text.data_type = "s"  # never a formula
        return text

    book = Workbook(write_only=True)
    for title, rows in _sheets(results).items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "C2"
        for number, heading in enumerate(rows[0], 1):
            width = 22 if number in (2, 3) else len(str(heading)) * 1.2 + 4
            sheet.column_dimensions[get_column_letter(number)].width = width
        for row in rows:
            sheet.append([cell(value) for value in row])
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def _sheets(results: Results) -> dict[str, list[Row]]:
    """Each has a column for each puzzle, which is empty for whoever was not there."""

    def sheet(value: Callable[[Graded], str | int | None]) -> list[Row]:
        rows: list[Row] = [
            [*_totals(guest), guest.played, *(each and value(each) for each in guest.answers)]
            for guest in results.guests
        ]
        return [[*_headings(), _("Puzzles played"), *results.puzzles], *rows]

    labels = {grade: str(grade.label) for grade in Grade}
    return {
        _("Stars"): sheet(lambda answer: answer.stars),
        _("Grades"): sheet(lambda answer: labels[answer.grade]),
        _("Answers"): sheet(lambda answer: answer.text or None),
    }


def as_csv(results: Results) -> bytes:
    text = StringIO()
    rows = [_csv_header(results), *map(_csv_row, results.guests)]
    csv.writer(text).writerows(
        [_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _csv_header(results: Results) -> Iterator[str | int | None]:
    yield from _headings()
    for number, answer in enumerate(results.puzzles, 1):
        values = {"number": number, "answer": answer}
        yield _("%(number)d. %(answer)s: stars") % values
        yield _("%(number)d. %(answer)s: locked in") % values


def _csv_row(guest: Result) -> Iterator[str | int | None]:
    yield from _totals(guest)
    for answer in guest.answers:
        gave_one = answer and answer.grade is not Grade.NONE
        yield from (answer.stars, answer.text) if answer and gave_one else ("", "")


def _headings() -> Row:
    return [_("Place"), _("Name"), _("Team"), _("Stars"), _("Puzzles right")]


def _totals(guest: Result) -> Row:
    return [guest.place, guest.name, guest.team or _("Audience"), guest.stars, guest.right]
