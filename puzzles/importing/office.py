"""Workbooks (xlsx, ods) and Word documents to rows of cells, within limits."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile, ZipInfo

from django.utils.translation import gettext as _

from puzzles.importing.cell_formats import shown
from puzzles.importing.results import TooManyRows, Unreadable, not_a_list
from puzzles.limits import MAX_COLUMNS, MEGABYTE, ListLimit

SIGNATURE = b"PK\x03\x04"
Cells = list[tuple[int, list[str]]]  # each filled row, with its number
_Sheet = tuple[str, Iterator[tuple[int, list[str]]] | None]  # A hidden one has no rows.

_STREAMED = re.compile(r"xl/(worksheets/[^/]+|sharedStrings)\.xml", re.IGNORECASE)
_NEVER_PARSED = re.compile(r".*(media|Pictures|fonts)/.*|xl/calcChain\.xml")
_ITEM_END = re.compile(rb"</(?:\w+:)?(?:row|si)>|<(?:\w+:)?(?:row|si)\b[^<>]*/>")


def load(data: bytes, limit: ListLimit) -> dict[str, Cells | None]:
    """The rows of each sheet that has any, or None for a hidden one. A document's one is ""."""
    readers = {"xl/workbook.xml": _xlsx, "word/document.xml": _docx, "content.xml": _ods}
    try:
        package = ZipFile(BytesIO(data))
        read = next((readers[name] for name in package.namelist() if name in readers), None)
        if not read:
            raise not_a_list(_("This is a zip archive, not a workbook or a Word document."))
        _check_package(package, limit)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            return _within(read(BytesIO(data)), limit)
    except Unreadable:
        raise
    except Exception as error:  # A damaged file can fail anywhere in zipfile, XML or a library.
        raise not_a_list(_("The file is damaged or incomplete.")) from error


# Each library is slow to load, and the game never needs it.
def _xlsx(file: BytesIO) -> Iterator[_Sheet]:
    import openpyxl

    def text(cell: Any) -> str:
        is_text = cell.value is None or isinstance(cell.value, str)
        return shown(cell.value, None if is_text else cell.number_format)

    book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # They are often wrong.
        rows = enumerate(([text(cell) for cell in row] for row in sheet.iter_rows()), 1)
        yield sheet.title, rows if sheet.sheet_state == "visible" else None


def _ods(file: BytesIO) -> Iterator[_Sheet]:
    import odfdo

    def rows(table: Any) -> Iterator[tuple[int, list[str]]]:
        # Not table.rows, which would spell out a million repeats of the last empty row.
        number = 1
        for row in table.get_elements("descendant::table:table-row"):
            cells = []
            for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
                text = "\n".join(each.inner_text for each in cell.get_elements("text:p"))
                cells += [text] * min(cell.repeated or 1, MAX_COLUMNS + 1)
            yield from ((number + n, cells) for n in range(row.repeated or 1 if any(cells) else 1))
            number += row.repeated or 1

    book = odfdo.Document(file)
    if book.get_type() != "spreadsheet":
        raise not_a_list(_("This OpenDocument file is not a spreadsheet."))
    for index, table in enumerate(book.body.tables):
        is_shown = not table.style or book.get_table_displayed(index)
        yield table.name or str(index + 1), rows(table) if is_shown else None


def _docx(file: BytesIO) -> Iterator[_Sheet]:
    """Its lines as they would be typed, and its tables' rows."""
    import docx

    def words(paragraph: Any) -> str:
        # Not paragraph.text, which leaves out tracked insertions and content controls.
        runs = paragraph.xpath("./w:r | ./*[not(self::w:del or self::w:moveFrom)]//w:r")
        return "".join(run.text for run in runs)

    def rows(body: Any) -> Iterator[list[str]]:
        for part in body.xpath(".//w:tr[not(ancestor::w:tr)] | .//w:p[not(ancestor::w:tr)]"):
            if part.tag.endswith("}tr"):
                yield ["\n".join(map(words, cell.xpath(".//w:p"))) for cell in part.xpath("./w:tc")]
                continue
            style, mark = styles.get(part.style, "").lower(), ""
            if level := part.xpath("./w:pPr/w:numPr/w:ilvl/@w:val"):
                mark = "  " * min(int(level[0]), 9) + "• "
            elif style.startswith("list ") and style != "list paragraph":
                mark = "  " * (int(style[-1]) - 1 if style[-1].isdigit() else 0) + "• "
            mark = "## " if style.startswith("heading") else "# " if style == "title" else mark
            first, *more = words(part).split("\n")
            yield from ([line] for line in (mark + first if first.strip() else "", *more))

    document = docx.Document(file)
    styles = {style.style_id: style.name or "" for style in document.styles}
    yield "", enumerate(rows(document.element.body), 1)


def _within(sheets: Iterator[_Sheet], limit: ListLimit) -> dict[str, Cells | None]:
    """One shared string can fill any number of cells, so the text is counted as it is read."""
    found: dict[str, Cells | None] = {}
    filled = characters = scanned = 0
    for name, rows in sheets:
        kept = []
        for number, cells in rows or ():
            scanned += 1 + len(cells) // MAX_COLUMNS
            if scanned > 6 * limit.rows + 70_000:  # One far cell brings a million empty rows.
                raise Unreadable(
                    _("The workbook has cells far below its list. Delete them, or save it as CSV.")
                )
            if any(cells[MAX_COLUMNS:]):
                message = _("Row {number} has more than {most} columns.")
                raise Unreadable(message.format(number=number, most=MAX_COLUMNS))
            if any(map(str.strip, cells)):
                kept.append((number, cells[:MAX_COLUMNS]))
                filled, characters = filled + 1, characters + sum(map(len, cells))
            if filled > limit.lines:
                raise TooManyRows(limit)
            if characters > limit.size:
                raise _too_large()
        if kept or rows is None:
            found[name] = kept or None
    return found


def _check_package(package: ZipFile, limit: ListLimit) -> None:
    """Refuse what would fill the memory, before a library unpacks it."""
    parts = package.infolist()
    streamed = [part for part in parts if _STREAMED.fullmatch(part.filename)]
    parsed = sum(part.file_size for part in parts if not _NEVER_PARSED.fullmatch(part.filename))
    if (
        len(parts) > 1000
        or sum(part.file_size for part in parts) > 5 * limit.size
        or parsed - sum(part.file_size for part in streamed) > max(3 * MEGABYTE, limit.size / 4)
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


def _too_large() -> Unreadable:
    return Unreadable(_("The file unpacks to far more than a list needs. Save it as CSV or text."))
