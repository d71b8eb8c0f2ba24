"""An xlsx workbook to entries."""

import re
import warnings
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from zipfile import ZipFile, ZipInfo

from puzzles.importing.errors import TooManyRows, Unreadable
from puzzles.importing.options import Options
from puzzles.limits import MAX_COLUMNS, MEGABYTE, ListLimit
from wof_site.compat.retired.importing.headers import find_header
from wof_site.compat.retired.importing.reading import Account, Entry, excerpt
from wof_site.compat.retired.importing.rows import ROWS_ABOVE, Row, Table
from wof_site.compat.retired.importing.tables import read_table
from wof_site.compat.retired.importing.text_lists import MAX_LINE, read_text

ADVICE = "Save the list as CSV, text, xlsx or JSON, or copy and paste it."
SIGNATURE = b"PK\x03\x04"
_UNPACKED_PER_BYTE = 5
_MOST_PARTS = 1000
_SCANNED_PER_ROW = 6
_SPARE_ROWS = 70_000
_LAST_EXCEL_ROW = 1_048_576
_STREAMED = re.compile(r"xl/(worksheets/[^/]+|sharedStrings)\.xml", re.IGNORECASE)
_NEVER_OPENED = re.compile(r"xl/(media/.*|calcChain\.xml)")
_ITEM_END = re.compile(rb"</(?:\w+:)?(?:row|si)>|<(?:\w+:)?(?:row|si)\b[^<>]*/>")
_UNNAMED = re.compile(
    r"(sheet|hoja|feuil|tabelle|foglio|planilha|folha|arkusz|лист)\w*+\s*+\d*+", re.I
)
_ABOUT = re.compile(r"notes?|read ?me|instructions?|about|info|cover|summary|help", re.I)


def read_workbook(
    data: bytes, options: Options, limit: ListLimit, account: Account
) -> Iterator[Entry]:
    sheets = _load(data, limit, account)
    account.note("Format: an Excel workbook.")
    has_header = {name for name, rows in sheets.items() if find_header(rows) is not None}
    for name in list(sheets):
        is_prose = has_header and all(len(row.filled) == 1 for row in sheets[name])
        if len(sheets) > 1 and name not in has_header and (is_prose or _ABOUT.fullmatch(name)):
            account.note(f'Skipped the sheet "{excerpt(name)}", which does not look like a list.')
            del sheets[name]
    for name, rows in sheets.items():
        if len(sheets) == 1:
            yield from _read_sheet(rows, "row", options, account)
            continue
        category = "" if _UNNAMED.fullmatch(name) else name
        account.note("Read every sheet. A sheet's name serves where a row has no category.")
        for entry in _read_sheet(rows, f'sheet "{excerpt(name)}", row', options, account):
            yield entry if entry.category or not entry.answer else entry._replace(category=category)


def _read_sheet(rows: list[Row], unit: str, options: Options, account: Account) -> Iterator[Entry]:
    if any(len(row.filled) > 1 for row in rows):
        account.empty_rows += rows[-1].line - len(rows)
        return read_table(Table(rows, unit), options, account)
    lines = [""] * rows[-1].line
    for row in rows:
        lines[row.line - 1] = row.filled[0].replace("\n", " ")
    return read_text(lines, unit, options, account)


def _load(data: bytes, limit: ListLimit, account: Account) -> dict[str, list[Row]]:
    import openpyxl  # Slow to load, and the game never needs it.

    sheets = {}
    try:
        _check_package(ZipFile(BytesIO(data)), limit)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            book = openpyxl.load_workbook(
                BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            budget = _Budget(limit)
            for sheet in book.worksheets:
                if sheet.sheet_state != "visible":
                    account.note(f'Skipped the hidden sheet "{excerpt(sheet.title)}".')
                    continue
                sheet.reset_dimensions()  # They are often wrong.
                values = sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True)
                if rows := list(map(budget.spend, _filled_rows(map(budget.scan, values)))):
                    sheets[sheet.title] = rows
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zipfile, XML or openpyxl.
        raise Unreadable(f"The workbook is damaged or incomplete. {ADVICE}") from error
    return sheets


def _check_package(package: ZipFile, limit: ListLimit) -> None:
    """Refuse what would fill the memory, before openpyxl unpacks it."""
    if "xl/workbook.xml" not in package.namelist():
        raise Unreadable(f"This is a zip archive or a document, not an xlsx workbook. {ADVICE}")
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
    is_strings = "worksheets" not in part.filename
    items = 0
    with package.open(part) as stream:
        while chunk := stream.read(MEGABYTE):
            ends = len(_ITEM_END.findall(chunk))
            items += ends
            if not ends and len(chunk) == MEGABYTE:
                return False
    if is_strings:
        return items <= 3 * limit.rows and part.file_size <= 2 * limit.size
    return items <= _LAST_EXCEL_ROW


def _filled_rows(values: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    for number, cells in enumerate(islice(values, _LAST_EXCEL_ROW), 1):
        if cells.count(None) == len(cells):
            continue
        if cells[-1] is not None:
            raise Unreadable(f"Row {number} has more than {MAX_COLUMNS} columns.")
        texts = ["" if cell is None else str(cell) for cell in cells]
        if sum(map(len, texts)) > MAX_LINE:
            raise Unreadable(f"Row {number} is more than {MAX_LINE:,} characters long.")
        packed = "\0".join(texts).rstrip("\0").replace("_x000D_\n", "\n")
        if packed.replace("\0", "").strip():
            yield Row(number, packed)


class _Budget:
    """One shared string can fill any number of cells, so the text is counted as it is read."""

    def __init__(self, limit: ListLimit) -> None:
        self.limit = limit
        self.rows = self.characters = self.scanned = 0

    def scan(self, cells: tuple[object, ...]) -> tuple[object, ...]:
        """Empty rows take time too, and one far cell brings a million of them."""
        self.scanned += 1
        if self.scanned > _SCANNED_PER_ROW * self.limit.rows + _SPARE_ROWS:
            raise Unreadable(
                "The workbook has cells far below its list. Delete those rows, or save it as CSV."
            )
        return cells

    def spend(self, row: Row) -> Row:
        self.rows += 1
        self.characters += len(row.packed)
        if self.rows > self.limit.rows + ROWS_ABOVE:
            raise TooManyRows(self.limit)
        if self.characters > self.limit.size:
            raise _too_large()
        return row


def _too_large() -> Unreadable:
    return Unreadable("The workbook unpacks to far more than a list needs. Save it as CSV.")
