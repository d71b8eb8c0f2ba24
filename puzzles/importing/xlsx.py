"""An xlsx workbook to rows, within limits."""

import re
import warnings
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile, ZipInfo

from django.utils.translation import gettext as _

from puzzles.formats import grouped
from puzzles.importing.cell_formats import shown
from puzzles.importing.encoding import not_a_list
from puzzles.importing.errors import TooManyRows, Unreadable
from puzzles.importing.grid import MAX_LINE, ROWS_ABOVE, Row
from puzzles.importing.text_lines import marked_heading
from puzzles.limits import MAX_COLUMNS, MEGABYTE, ListLimit

SIGNATURE = b"PK\x03\x04"
_UNPACKED_PER_BYTE = 5
_MOST_PARTS = 1000
# Empty rows take time too, and one far cell brings a million of them.
_SCANNED_PER_ROW, _SPARE_ROWS = 6, 70_000
_STREAMED = re.compile(r"xl/(worksheets/[^/]+|sharedStrings)\.xml", re.IGNORECASE)
_NEVER_OPENED = re.compile(r"xl/(media/.*|calcChain\.xml)")
_ITEM_END = re.compile(rb"</(?:\w+:)?(?:row|si)>|<(?:\w+:)?(?:row|si)\b[^<>]*/>")


def load_sheets(data: bytes, limit: ListLimit) -> tuple[dict[str, list[Row]], list[str]]:
    """The rows of each sheet that has any, and the names of the hidden sheets."""
    import openpyxl  # Slow to load, and the game never needs it.

    sheets, hidden, budget = {}, [], _Budget(limit)
    try:
        _check_package(ZipFile(BytesIO(data)), limit)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(
                BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # They are often wrong.
                if sheet.sheet_state != "visible":
                    hidden.append(sheet.title)
                elif rows := list(budget.filled_rows(sheet.iter_rows())):
                    sheets[sheet.title] = rows
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zipfile, XML or openpyxl.
        raise not_a_list(_("The workbook is damaged or incomplete.")) from error
    return sheets, hidden


def _check_package(package: ZipFile, limit: ListLimit) -> None:
    """Refuse what would fill the memory, before openpyxl unpacks it."""
    if "xl/workbook.xml" not in package.namelist():
        raise not_a_list(_("This is a zip archive or a document, not an xlsx workbook."))
    parts = [part for part in package.infolist() if not _NEVER_OPENED.fullmatch(part.filename)]
    streamed = [part for part in parts if _STREAMED.fullmatch(part.filename)]
    size = sum(part.file_size for part in parts)
    if (
        len(parts) > _MOST_PARTS
        or size > _UNPACKED_PER_BYTE * limit.size
        or size - sum(part.file_size for part in streamed) > 3 * MEGABYTE
        or not all(_can_be_streamed(package, part, limit) for part in streamed)
    ):
        raise _too_large()


def _can_be_streamed(package: ZipFile, part: ZipInfo, limit: ListLimit) -> bool:
    """openpyxl holds a whole row at a time, and all the shared strings."""
    items = 0
    with package.open(part) as stream:
        while chunk := stream.read(MEGABYTE):
            ends = len(_ITEM_END.findall(chunk))
            items += ends
            if not ends and len(chunk) == MEGABYTE:
                return False
    is_sheet = "worksheets" in part.filename
    return is_sheet or (items <= 3 * limit.rows and part.file_size <= 2 * limit.size)


class _Budget:
    """One shared string can fill any number of cells, so the text is counted as it is read."""

    def __init__(self, limit: ListLimit) -> None:
        self.limit = limit
        self.rows = self.characters = self.scanned = 0

    def filled_rows(self, rows: Iterable[tuple[Any, ...]]) -> Iterator[Row]:
        last = -1
        for number, cells in enumerate(rows, 1):
            self.scanned += 1 + len(cells) // MAX_COLUMNS
            if self.scanned > _SCANNED_PER_ROW * self.limit.rows + _SPARE_ROWS:
                far = _(
                    "The workbook has cells far below its list. Delete them, or save it as CSV."
                )
                raise Unreadable(far)
            texts = [_text(cell) for cell in cells[: MAX_COLUMNS + 1]]
            if any(text.strip() for text in texts):
                self._spend(number, texts)
                row = Row(number, "\0".join(texts).rstrip("\0"), after_gap=number > last + 1)
                is_lone = not row.is_split and not row.first.startswith("# ")
                yield row._replace(marked=marked_heading(row.first)) if is_lone else row
                last = number

    def _spend(self, number: int, texts: list[str]) -> None:
        size = sum(map(len, texts))
        self.rows, self.characters = self.rows + 1, self.characters + size
        if any(texts[MAX_COLUMNS:]):
            message = _("Row {number} has more than {most} columns.")
            raise Unreadable(message.format(number=number, most=MAX_COLUMNS))
        if size > MAX_LINE:
            message = _("Row {number} is more than {most} characters long.")
            raise Unreadable(message.format(number=number, most=grouped(MAX_LINE)))
        if self.rows > self.limit.rows + ROWS_ABOVE:
            raise TooManyRows(self.limit)
        if self.characters > self.limit.size:
            raise _too_large()


def _text(cell: Any) -> str:
    is_text = cell.value is None or isinstance(cell.value, str)
    return shown(cell.value, None if is_text else cell.number_format)


def _too_large() -> Unreadable:
    return Unreadable(_("The workbook unpacks to far more than a list needs. Save it as CSV."))
