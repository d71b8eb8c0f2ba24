"""Opens a text, a JSON file, a workbook or a Word document, and finds the lists in it."""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from puzzles.formats import grouped
from puzzles.importing import json_rows, keywords, labels, office
from puzzles.importing.encoding import decode
from puzzles.importing.lines import Line, Row, data_row, share, to_rows
from puzzles.importing.options import Meaning, Options
from puzzles.importing.results import (
    Ambiguous,
    Entry,
    Note,
    Sheet,
    TooManyRows,
    Unreadable,
    excerpt,
    not_a_list,
    note,
)
from puzzles.limits import MAX_COLUMNS, MAX_LINE, ListLimit

_OUR_HEADER = ["category", "answer", "hint"]
_LINE_END = re.compile(r"\r\r?\n|[\n\r\v\f\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w*+[ \r]*+$", re.MULTILINE)
_WEB_PAGE = re.compile(r"\s*+<(\?xml|!doctype|html|table|head|body)|\{\\rtf", re.IGNORECASE)
# Excel's "sep=;", and the lines at the top of an export from Anki.
_SETTING = re.compile(
    r'"?(?:sep=|#(separator|html|columns|tags|deck|notetype|\w++ column):)(.[^",;\t]*+).*', re.I
)
_SEPARATOR_NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}


@dataclass
class Part:
    """One list: a text, or a sheet."""

    rows: list[Row]
    unit: str = "line"  # what its numbers count
    sheet: str = ""  # only where a workbook has several lists
    separator: str | None = None  # as the file itself declares it
    columns: dict[int, Meaning] = field(default_factory=dict)  # likewise
    header: tuple[str, ...] = ()  # of rows that are already cells: JSON's, or labelled lines


@dataclass
class Document:
    parts: list[Part] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)  # of our own export, which needs no guessing
    about: dict[str, Any] = field(default_factory=dict)  # what that says of its bank
    notes: list[Note] = field(default_factory=list)
    sheets: tuple[Sheet, ...] = ()
    question: Ambiguous | None = None  # about its encoding


def open_document(source: bytes | str, options: Options, limit: ListLimit) -> Document:
    document = Document()
    if isinstance(source, bytes) and source.startswith(office.SIGNATURE):
        _open_office(document, office.load(source, limit), options)
        return document
    if isinstance(source, bytes):
        source, encoding, document.question = decode(source, options)
        document.notes.append(note(_("Encoding: {name}."), name=encoding))
    source = source.replace("\ufeff", "").rstrip("\0\x1a")
    is_ours = source.startswith(('"category","answer","hint"', '{"format": 1,', '{\n "format": 1,'))
    if not (is_ours or source.isascii()):
        import ftfy  # It takes 10 MB, and only a worker needs it.

        source, length = ftfy.fix_encoding(source), len(source)
        if len(source) != length:
            mended = _("Mended accents and quotes that an earlier program had garbled.")
            document.notes.append(note(mended))
    if _WEB_PAGE.match(source):
        raise not_a_list(_("This is a web page, XML or an RTF document, not a list of puzzles."))
    fenced = _FENCE.split(source, maxsplit=3) if "```" in source else []
    code = fenced[1] if len(fenced) == 3 and json_rows.START.match(fenced[1]) else source
    if found := json_rows.START.match(code):
        value = json_rows.parse(code, found.end(), limit)
        del source, code, found  # One emoji makes all of a text take four bytes a character.
        _open_json(document, value, limit)
        return document
    lines = _lines(source, limit)
    del source, code
    with suppress(csv.Error):
        if is_ours and options.is_open:
            cells = csv.reader((line for _number, line in lines), strict=True)
            # The export puts an apostrophe before what a spreadsheet would take for a formula.
            rows = ([re.sub(r"^'(?='*[=+@-])", "", cell) for cell in row] for row in cells)
            document.entries = _exported(zip((n for n, _line in lines), rows, strict=False), "line")
    if not document.entries:
        document.parts.append(_text_part(lines, "line"))
    return document


def _lines(text: str, limit: ListLimit) -> list[Line]:
    texts = _LINE_END.split(text, maxsplit=3 * limit.lines)  # Gaps may double a list.
    lines = [(number, line) for number, line in enumerate(texts, 1) if line.strip()]
    if len(texts) > 3 * limit.lines or len(lines) > limit.lines:
        raise TooManyRows(limit)
    return lines


def _exported(rows: Iterable[tuple[int, list[str]]], unit: str) -> list[Entry]:
    """The entries of a bank's export, or none if somebody has since changed its shape."""
    entries = []
    for index, (number, cells) in enumerate(rows):
        category, answer, hint, switch, *more = [*cells, "", "", "", ""]
        if index and answer.isupper() and switch in ("", "yes", "no") and not any(more):
            entries.append(Entry(answer, category, hint, switch != "no", number, unit))
        elif index or cells[:3] != _OUR_HEADER:
            return []
    return entries


def _text_part(lines: list[Line], unit: str) -> Part:
    for number, line in lines:
        if len(line) > MAX_LINE:
            message = _("Line {line} is more than {most} characters long.")
            raise Unreadable(message.format(line=number, most=grouped(MAX_LINE)))
    part, settings = Part([], unit), list[Row]()
    while lines and len(settings) < 20 and (found := _SETTING.fullmatch(lines[0][1])):
        name, value = (found[1] or "separator").lower(), found[2].strip(" ")
        separator = _SEPARATOR_NAMES.get(value.lower(), value)
        if name == "separator" and separator and separator in lines[-1][1]:
            part.separator = separator  # Not always: a spreadsheet may have saved it with another.
        elif name.endswith(" column") and value in map(str, range(1, MAX_COLUMNS)):
            part.columns[int(value) - 1] = Meaning.CATEGORY if "deck" in name else Meaning.SKIP
        number, line = lines.pop(0)
        settings.append(Row(number, line, line, unused=_("It is a setting of the file.")))
    rows = to_rows(lines)
    fences = [index for index, row in enumerate(rows) if _FENCE.match(row.raw)]
    if len(fences) == 2:
        outside = _("It stands outside the list.")
        for index in (*range(fences[0] + 1), *range(fences[1], len(rows))):
            rows[index] = rows[index]._replace(unused=outside)
    if table := labels.as_table(rows):
        rows, part.header = table, labels.COLUMNS
    part.rows = rows + settings
    return part


def _open_json(document: Document, value: Any, limit: ListLimit) -> None:
    document.notes.append(note(_("Format: JSON.")))
    if isinstance(value, dict):
        document.about = {"language": value.get("language")}
        if str(value.get("format")) == "1" and isinstance(puzzles := value.get("puzzles"), list):
            document.about, value = value, value.pop("puzzles")
            if all(isinstance(each, dict) and "answer" in each for each in puzzles):
                for number, each in enumerate(puzzles, 1):
                    category, answer, hint = (json_rows.text_of(each.get(k)) for k in _OUR_HEADER)
                    is_on = each.get("switched_on") is not False
                    document.entries.append(Entry(answer, category, hint, is_on, number, "item"))
                return
    # Objects and bare strings may stand side by side, and each kind is read on its own.
    keys, objects, others = dict[str, None](), list[Row](), list[Row]()
    for number, (heading, item) in enumerate(json_rows.items(value), 1):
        if number > limit.lines:
            raise TooManyRows(limit)
        is_object = isinstance(item, dict) and heading is not None
        if isinstance(item, dict):
            keys |= dict.fromkeys(item if is_object else ())
            item = [item.get(key) for key in (keys if is_object else item)]
        if len(keys) > MAX_COLUMNS:
            message = _("The JSON's objects have more than {most} different keys.")
            raise Unreadable(message.format(most=MAX_COLUMNS))
        row = data_row(number, map(json_rows.text_of, item[:MAX_COLUMNS] or [""]))
        unused = _("It is about the file.") if heading is None else ""
        rows = objects if is_object else others
        rows.append(row._replace(heading=heading or "", unused=unused))
    document.parts = [Part(objects, "item", header=tuple(keys)), Part(others, "item")]


def _open_office(
    document: Document, found: dict[str, office.Cells | None], options: Options
) -> None:
    hidden = _('Skipped the hidden sheet "{quoted}".')
    document.notes += [note(hidden, name) for name in found if found[name] is None]
    sheets = {name: rows for name, rows in found.items() if rows}
    found.clear()
    about = {cells[0].replace(" ", "_"): cells[-1] for _number, cells in sheets.get("About", [])}
    if about.get("format") == "1":
        document.about = about
        del sheets["About"]
    if list(sheets) == ["Puzzles"] and options.is_open:
        document.entries = _exported(sheets["Puzzles"], "row")
    lists = [name for name, rows in sheets.items() if _is_a_list(name, rows)] or list(sheets)
    chosen = [_sheet_named(name, list(sheets)) for name in options.sheets] or lists
    document.sheets = tuple(Sheet(name, name in chosen) for name in sheets if name)
    for name in [] if document.entries else list(sheets):
        if name in chosen:
            rows = sheets.pop(name)[::-1]
            lines = [_line(*rows.pop()) for _row in range(len(rows))]
            document.parts.append(part := _text_part(lines, "row" if name else "line"))
            part.sheet = name if len({*lists, *chosen}) > 1 else ""
            if name and share("\t" in row.text for row in part.rows[:100]) > 0.5:
                part.separator = "\t"
        elif not options.sheets:
            skipped = _('Skipped the sheet "{quoted}", which does not look like a list.')
            document.notes.append(note(skipped, name))


def _line(number: int, cells: list[str]) -> Line:
    """A row as it would be pasted."""
    if not cells[1:]:
        return number, cells[0].replace("\n", " ")
    texts = (" ".join(cell.split()) for cell in cells)
    return number, "\t".join(
        '"{}"'.format(t.replace('"', '""')) if t[:1] == '"' else t for t in texts
    )


def _sheet_named(wanted: str, names: list[str]) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    message = _('The workbook has no sheet "{wanted}". Its sheets are: {names}.')
    raise Unreadable(message.format(wanted=excerpt(wanted), names=", ".join(map(excerpt, names))))


def _is_a_list(name: str, rows: office.Cells) -> bool:
    """Not instructions, and not names with their points."""
    top = [[cell for cell in cells if cell.strip()] for _number, cells in rows[:50]]
    if any(keywords.names_answers(cell) for cells in top[:10] if cells[1:] for cell in cells):
        return True
    has_points = share(cells[1:] and all(map(keywords.is_data, cells[1:])) for cells in top) > 0.5
    is_prose = share(len(cells) == 1 and keywords.is_sentence(cells[0]) for cells in top) >= 0.5
    is_roster = top[0] in (["Name"], ["Names"])
    return not (has_points or is_prose or is_roster or keywords.is_one_of("other_sheets", name))
