"""Results as a workbook: a row for each person, and a column for each puzzle."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from io import BytesIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from games.models import Grade
from games.results.answers import Marked

Cell = str | int | date | None
Row = list[Cell]

_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
WIDEST_COLUMN = 40


# A person's own cells, and their answer to each puzzle: None where they were not there.
Line = tuple[Row, Sequence[Marked | None]]


def download(title: str, day: date, headings: Row, lines: Sequence[Line]) -> HttpResponse:
    labels = {grade: str(grade.label) for grade in Grade}

    def sheet(value: Callable[[Marked], Cell]) -> list[Row]:
        return [headings, *([*own, *(a and value(a) for a in answers)] for own, answers in lines)]

    sheets = {
        _("Stars"): sheet(lambda answer: answer.stars),
        _("Grades"): sheet(lambda answer: labels[answer.grade]),
        _("Answers"): sheet(lambda answer: answer.text or None),
    }
    name = f"{slugify(title, allow_unicode=True) or 'results'}-{day}.xlsx"
    return HttpResponse(
        _as_xlsx(sheets),
        headers={"Content-Disposition": content_disposition_header(True, name)},
        content_type="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    )


def _as_xlsx(sheets: dict[str, list[Row]]) -> bytes:
    from openpyxl import Workbook  # Slow to load, and the game never needs it.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    def cell(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        text = _NOT_IN_XML.sub("", value)
        if not text.startswith(("=", "#")):  # openpyxl takes these for a formula or an error.
            return text
        marked_as_text = WriteOnlyCell(sheet, text)
        marked_as_text.data_type = "s"
        return marked_as_text

    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "C2"
        for number, column in enumerate(zip(*rows, strict=True), 1):
            width = max(len(str(value)) for value in column) * 1.2 + 2
            sheet.column_dimensions[get_column_letter(number)].width = min(width, WIDEST_COLUMN)
        for row in rows:
            sheet.append([cell(value) for value in row])
    data = BytesIO()
    book.save(data)
    return data.getvalue()
