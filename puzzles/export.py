"""Writing a bank as CSV, xlsx, JSON or a zip with its pictures. Each imports back the same."""

import codecs
import csv
import json
import re
from collections.abc import Callable, Iterator
from io import BytesIO, StringIO

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from puzzles.models import Bank
from puzzles.pictures import archive

_FIELDS = ("category", "answer", "hint")
_LOOKS_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")


def _puzzles(bank: Bank) -> Iterator[tuple[str, str, str, bool]]:
    return bank.puzzles.order_by("pk").values_list(*_FIELDS, "is_active").iterator()


def _rows(bank: Bank) -> Iterator[list[str]]:
    """A header and the puzzles, with a fourth column only if some are switched off."""
    width = 4 if bank.puzzles.filter(is_active=False).exists() else 3
    yield [*_FIELDS, "switched on"][:width]
    for category, answer, hint, is_active in _puzzles(bank):
        yield [category, answer, hint, "yes" if is_active else "no"][:width]


def _about(bank: Bank) -> Iterator[list[str]]:
    yield from (["format", "1"], ["name", bank.name], ["language", bank.language])
    yield ["switched on", "yes" if bank.is_active else "no"]
    yield ["open to hosts", "yes" if bank.open_to_hosts else "no"]


def as_csv(bank: Bank) -> bytes:
    text = StringIO()
    # An apostrophe keeps a spreadsheet from running the cell. The importer takes it off again.
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        [f"'{cell}" if _LOOKS_LIKE_A_FORMULA.match(cell) else cell for cell in row]
        for row in _rows(bank)
    )
    data = text.getvalue().encode()
    # Without the mark, Excel garbles everything beyond ASCII.
    return data if data.isascii() else codecs.BOM_UTF8 + data


def as_xlsx(bank: Bank) -> bytes:
    from openpyxl import Workbook  # Slow to load, and the game never needs it.
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Puzzles")
    sheet.freeze_panes = "A2"
    for letter, width in zip("ABC", (24, 48, 48), strict=True):
        sheet.column_dimensions[letter].width = width
    about = book.create_sheet("About")
    about.column_dimensions["A"].width = 16
    for target, rows in ((sheet, _rows(bank)), (about, _about(bank))):
        for row in rows:
            cells = [WriteOnlyCell(target, text) for text in row]
            for cell in cells:
                cell.data_type = "s"  # never a formula
            target.append(cells)
    data = BytesIO()
    book.save(data)
    return data.getvalue()


def as_json(bank: Bank) -> bytes:
    puzzles = [
        {"category": category, "answer": answer, "hint": hint}
        | ({} if is_active else {"switched_on": False})
        for category, answer, hint, is_active in _puzzles(bank)
    ]
    switches = {"switched_on": bank.is_active, "open_to_hosts": bank.open_to_hosts}
    off = {key: False for key, is_on in switches.items() if not is_on}
    head = json.dumps(
        {"format": 1, "name": bank.name, "language": bank.language, **off}, ensure_ascii=False
    )
    # A puzzle a line reads and diffs well, in half the bytes that indenting would take.
    lines = ",\n".join(json.dumps(puzzle, ensure_ascii=False) for puzzle in puzzles)
    return f'{head.removesuffix("}")}, "puzzles": [\n{lines}\n]}}\n'.encode()


def as_zip(bank: Bank) -> bytes:
    with_pictures = bank.puzzles.exclude(picture="").order_by("pk")
    return archive.pack(as_json(bank), with_pictures.values_list("answer", "picture", "covered"))


FORMATS: dict[str, Callable[[Bank], bytes]] = {
    "csv": as_csv,
    "xlsx": as_xlsx,
    "json": as_json,
    "zip": as_zip,
}
_CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
    "zip": "application/zip",
}


def as_download(data: bytes, title: str, kind: str, untitled: str) -> HttpResponse:
    name = f"{slugify(title, allow_unicode=True) or untitled}.{kind}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(data, _CONTENT_TYPES[kind], headers=headers)
