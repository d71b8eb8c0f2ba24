"""Opens a text, a JSON file or a workbook, and finds the lists in it."""

import re
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import ftfy
from django.utils.translation import gettext as _

from puzzles.importing import text_lines, xlsx
from puzzles.importing.column_roles import columns_of
from puzzles.importing.encoding import decode, not_a_list
from puzzles.importing.errors import Unreadable
from puzzles.importing.grid import Grid, Row, Source, share, spread
from puzzles.importing.header_rows import find_header
from puzzles.importing.json_rows import JsonRows
from puzzles.importing.json_syntax import is_json, parse_json
from puzzles.importing.keywords import names_answers
from puzzles.importing.options import Layout, Meaning, Options
from puzzles.importing.results import Entry, Note, Sheet, excerpt
from puzzles.limits import MAX_COLUMNS, ListLimit

_OUR_EXPORTS = ('"category","answer","hint"', '{"format": 1, "name": ')
_WEB_PAGE = re.compile(r"\s*+<(\?xml|!doctype|html|table|head|body)|\{\\rtf", re.IGNORECASE)
# Excel's "sep=;", and the lines at the top of an export from Anki.
_DIRECTIVE = re.compile(
    r'"?(?:(?P<sep>sep)=|#(?P<name>separator|html|columns|tags|deck|notetype|\w++ column):)'
    r'(?P<value>.[^",;\t]*+)(?:[",;\s]*+|(?<=\w)[,;\t].*)',
    re.IGNORECASE,
)
_SEPARATOR_NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":"}
_UNNAMED_SHEET = re.compile(
    r"(sheet|hoja|feuil|tabelle|foglio|planilha|folha|arkusz|лист)\w*+\s*+\d*+", re.IGNORECASE
)
_OTHER_SHEET = re.compile(
    r"notes?|read ?me|instructions?|about|info|cover|summary|help|score(s|board)?|points|results"
    r"|roster|register|students|pupils|players|class( list)?",
    re.IGNORECASE,
)


@dataclass
class Document:
    options: Options  # the user's, and what the file itself declares
    # By the name of their sheet, where a workbook has several lists. Otherwise there is one, at "".
    sources: dict[str, Source] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)  # those that need no chooser
    notes: list[Note] = field(default_factory=list)
    sheets: tuple[Sheet, ...] = ()
    empty_rows: int = 0
    # Our own exports are read as they are, and say more about their bank.
    is_export: bool = False
    about: dict[str, Any] = field(default_factory=dict)


def open_document(document: Document, source: bytes | str, limit: ListLimit) -> None:
    if isinstance(source, bytes):
        if source.startswith(xlsx.SIGNATURE):
            _open_workbook(document, source, limit)
            return
        source, encoding = decode(source, document.options)
        document.notes.append(Note(_("Encoding: {name}."), name=encoding))
    source = source.replace("\ufeff", "")
    document.is_export = source.startswith(_OUR_EXPORTS)
    if not document.is_export and not source.isascii():
        source, length = ftfy.fix_encoding(source), len(source)
        if len(source) != length:
            mended = _("Mended accents and quotes that an earlier program had garbled.")
            document.notes.append(Note(mended))
    source = text_lines.inside_code_fences(source)
    if _WEB_PAGE.match(source):
        raise not_a_list(_("This is a web page, XML or an RTF document, not a list of puzzles."))
    if is_json(source):
        value = parse_json(source, limit)
        del source  # One emoji makes all of a text take four bytes a character.
        _open_json(document, value, limit)
    else:
        lines = text_lines.split_lines(source, limit)
        del source
        document.sources[""] = _text_source(document, lines, "line")


def category_of(sheet: str) -> str:
    return "" if _UNNAMED_SHEET.fullmatch(sheet) else sheet


def _text_source(document: Document, lines: list[tuple[int, str]], unit: str) -> Source:
    declared: dict[str, str] = {}
    while lines and (found := _DIRECTIVE.fullmatch(lines[0][1])) and len(declared) < 20:
        declared[(found["name"] or "separator").lower()] = found["value"].strip(" ")
        del lines[0]
    if declared:
        document.options = _with_declared(document.options, declared, lines[-1][1] if lines else "")
    elif not document.is_export:
        lines = text_lines.split_single_line(lines)
    rows = text_lines.to_rows(lines)
    if rows:
        document.empty_rows += max(0, lines[-1][0] - lines[0][0] + 1 - len(rows))
    return Source(rows, unit)


def _with_declared(options: Options, declared: dict[str, str], last_line: str) -> Options:
    """A note of Anki's has a front and a back, among columns that its first lines name."""
    name = declared.get("separator", "").lower()
    separator = _SEPARATOR_NAMES.get(name, name)
    if separator and separator in last_line:  # A spreadsheet may have saved it with another.
        options = replace(options, separator=options.separator or separator)
    if list(declared) == ["separator"] or not options.is_open:
        return options
    named = {
        int(value) - 1: Meaning.CATEGORY if name == "deck column" else Meaning.SKIP
        for name, value in declared.items()
        if name.endswith(" column") and value in map(str, range(1, MAX_COLUMNS))
    }
    sides = [Meaning.HINT, Meaning.ANSWER]
    columns = [named.get(i) or (sides.pop() if sides else Meaning.SKIP) for i in range(MAX_COLUMNS)]
    return replace(options, columns=tuple(columns), has_header=False, layout=Layout.TABLE)


def _open_json(document: Document, value: Any, limit: ListLimit) -> None:
    if isinstance(value, dict):
        is_ours = value.get("format") == 1
        document.about = {"language": value.get("language")} | (value if is_ours else {})
        document.about.pop("puzzles", None)
        value = {key: item for key, item in value.items() if not (is_ours and key == "game")}
    found = JsonRows(limit)
    found.visit(value)
    document.notes += [Note(_("Format: JSON.")), *found.notes[:20]]
    document.entries = list(found.other_entries())
    if found.table:
        document.sources[""] = Source(
            found.table, "item", partial(Grid, fit=0.9, has_header=bool(found.objects))
        )


def _open_workbook(document: Document, data: bytes, limit: ListLimit) -> None:
    sheets, hidden = xlsx.load_sheets(data, limit)
    document.notes.append(Note(_("Format: an Excel workbook.")))
    document.notes += [Note(_('Skipped the hidden sheet "{quoted}".'), name) for name in hidden]
    about = {row.first.replace(" ", "_"): row.cells[-1] for row in sheets.get("About", [])}
    if about.get("format") == "1":
        document.about = about
        del sheets["About"]
    top = sheets["Puzzles"][0].packed if "Puzzles" in sheets else ""
    document.is_export = top.startswith("category\0answer\0hint")
    lists = [name for name, rows in sheets.items() if _is_a_list(name, rows)] or list(sheets)
    document.sheets = tuple(Sheet(name, False) for name in sheets)
    chosen = [_sheet_named(name, list(sheets)) for name in document.options.sheets] or lists
    document.sheets = tuple(Sheet(name, name in chosen) for name in sheets)
    for name, rows in sheets.items():
        if name in chosen:
            key = name if len({*lists, *chosen}) > 1 else ""
            document.sources[key] = _sheet_source(document, rows)
        elif not document.options.sheets:
            note = _('Skipped the sheet "{quoted}", which does not look like a list.')
            document.notes.append(Note(note, name))
    if "" not in document.sources and sheets:
        document.notes.append(Note(_("A sheet's name serves where a row has no category.")))


def _sheet_named(wanted: str, names: list[str]) -> str:
    for name in names:
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    message = _('The workbook has no sheet "{wanted}". Its sheets are: {names}.')
    raise Unreadable(message.format(wanted=excerpt(wanted), names=", ".join(map(excerpt, names))))


def _is_a_list(name: str, rows: list[Row]) -> bool:
    """Not instructions, and not names with their points."""
    header = find_header(rows)
    if header is not None and any(map(names_answers, rows[header].filled)):
        return True
    columns = [c for c in columns_of(rows, max(row.reach for row in spread(rows))) if c.values]
    if len(columns) == 1:
        is_prose = share(row.first.endswith(".") or len(row.first) > 60 for row in spread(rows))
        is_other = is_prose >= 0.5 or rows[0].first.lower() in ("name", "names")
    else:
        is_other = not any(column.is_wording for column in columns[1:])
    return not (is_other or _OTHER_SHEET.fullmatch(name.strip()))


def _sheet_source(document: Document, rows: list[Row]) -> Source:
    """A sheet of one column, perhaps numbered, is read as a text: it may hold "word - clue"."""
    split = [row.filled for row in rows if row.is_split]
    is_numbered = all(len(cells) == 2 and cells[0].rstrip(".").isdigit() for cells in split)
    if split and not (
        is_numbered and split[0][0].rstrip(".") == "1" and not document.options.columns
    ):
        document.empty_rows += rows[-1].line - len(rows)
        return Source(rows, "row", partial(Grid, fit=0.9))
    lines = [(row.line, "\t".join(row.filled).replace("\n", " ")) for row in rows]
    return _text_source(document, lines, "row")
