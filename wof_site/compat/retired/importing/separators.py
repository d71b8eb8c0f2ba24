"""Lines of text to cells.

Python's csv module lets one stray quote swallow the rest of a file, and knows no separator
longer than a character. Here a quote counts only if it closes where a cell can end.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from wof_site.compat.retired.importing.rows import Row

_MOST_LINES_IN_A_ROW = 10
_COMMENT = re.compile(r"\s*(#(?![\d,;|\t]|N/A)|//)")


@dataclass(frozen=True)
class Separator:
    name: str
    glue: str
    pattern: str
    # Ordinary sentences have commas, colons and dashes too, so those prove less.
    is_punctuation: bool = False

    @cached_property
    def splitter(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    @cached_property
    def _quoted_cell(self) -> re.Pattern[str]:
        quoted = r'"((?:[^"\\]|""|\\"(?![,;|\t]|$)|\\)*+)"'
        curly = r"“([^“”\n]*+)”" if self.glue == "," else "(?!)()"
        return re.compile(
            rf" {{0,40}}+(?:{quoted}|{curly}) {{0,40}}?(?={self.pattern}|$)", re.MULTILINE
        )

    @cached_property
    def _cell_end(self) -> re.Pattern[str]:
        return re.compile(rf"{self.pattern}|$", re.MULTILINE)

    def split(self, text: str) -> tuple[list[str], int]:
        """The cells of the row that `text` starts with, and how many lines that row takes."""
        cells, position = [], 0
        while True:
            quoted = self._quoted_cell.match(text, position)
            end = self._cell_end.search(text, quoted.end() if quoted else position)
            assert end  # "$" always matches
            cells.append(_unquote(quoted) if quoted else text[position : end.start()])
            position = end.end()
            if not end[0]:
                return cells, text.count("\n", 0, position) + 1


def _unquote(cell: re.Match[str]) -> str:
    if cell[1] is None:
        return cell[2].strip()
    return (cell[1].replace('""', '"') if '""' in cell[1] else cell[1].replace('\\"', '"')).strip()


TAB = Separator("tabs", "\t", r"\t")
COMMA = Separator("commas", ",", ",", is_punctuation=True)
NO_SEPARATOR = Separator("nothing", "", "(?!)")
SEPARATORS = (
    TAB,
    Separator("bars", "|", r"\|"),
    Separator("semicolons", ";", ";"),
    COMMA,
    Separator("double colons", "::", "::"),
    Separator("colons", ":", ":", is_punctuation=True),
    Separator("dashes", " - ", r" (?:--?|[–—]) |—", is_punctuation=True),
    Separator("arrows", " > ", r" ?[-=]> ?| > | ?→ ?"),
    Separator("equals signs", "=", "="),
    Separator("tildes", "~", "~"),
    Separator("slashes", "/", "/", is_punctuation=True),
    Separator("runs of spaces", "  ", r"(?<=\S) {2,}+(?=\S)", is_punctuation=True),
)


def _opens_a_quote(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') == 1


def is_comment(line: str) -> bool:
    """Whether a line starts with "#" or "//". "#1 FAN" is a puzzle, though."""
    return bool(_COMMENT.match(line))


def split_rows(lines: Sequence[str], separator: Separator) -> Iterator[Row]:
    """Each row but the comments, numbered by its first line."""
    index = 0
    while index < len(lines):
        line, taken = lines[index], 1
        if is_comment(line):
            pass
        elif '"' in line or "“" in line:
            is_open = line.count('"') % 2
            text = "\n".join(lines[index : index + _MOST_LINES_IN_A_ROW]) if is_open else line
            cells, taken = separator.split(text)
            stays_open = is_open and taken == 1 and any(map(_opens_a_quote, cells))
            yield Row.of(index + 1, cells)._replace(has_open_quote=bool(stays_open))
        else:
            yield Row(index + 1, separator.splitter.sub("\0", line.replace("\0", "\1")))
        index += taken
