"""Text to rows: each line's words, apart from its bullet, markup or heading's marks."""

import html
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.importing import keywords
from puzzles.importing.options import Meaning

Line = tuple[int, str]
SAMPLE_ROWS = 300

_NO_WORDS = re.compile(r'[\s,;|"\x1a]*+|[\s|:+]*+[-=_*~]{3}[-=_*~\s|:+]*+')
_UNDERLINE = re.compile(r"[=-]{3,}+ *+")
_BLANKS_TO_FILL = re.compile(
    r"(?:[^\W\d_][\w' ]{1,24}?[:.#]?\s*+___[\s_/,\d]*+)++(?:\([^()]*+\)\s*+)?"
)
_COMMENT = re.compile(r"(?:#(?!\d|N/A)|//)(?!.*(?:\t|\w[,;|]\w)|[,;|])")
_ONE_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_LABEL = re.compile(r"[(*_]*+([^\W\d_][\w .]{0,20}?)[*_]*+(?::|\.\s|\s-\s)")
_BULLET = (
    r"(?:[-*+–—>:]\s++(?:\[[ xX]\]\s++)?|[-–](?=[^\W\d])|\*(?=[^\W\d][^*]*+$)|o\t"
    r"|[•◦▪●○■□·‣⁃►▶→⇒➢➤\uf020-\uf0ff]\s*+|\(?\d{1,6}(?:\.\)|[.)](?!\d))[,;]?\s*+)(?=\S)"
)
# These are bullets only where most lines have one, or where they count.
_PICTURE = r"[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]++\s*+"
_LETTER = r"\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})(?:\)\s*+|\.\s++)(?=\S)"
_NUMBER = r"[#(\[]?(\d{1,6})(?: ?[:.)\]–—-]++[,;]?\s*+|\s++(?!\w++ \d{4})|[,;])(?=\S)"
_BEFORE_A_NUMBER = r"([^\W\d_]{1,10}\.? ?(?=#?\d{1,6} ?[:.)–—-])|)"  # as in "Round 1:"
# Bold type, a pronunciation or a word's class may be all that parts a word from its clue.
_BEFORE_A_CLUE = re.compile(
    r"""^(?:(\*\*[^*:]++\*\*)|([\w'\ ]{1,40}?(?:-\w++)*+)\ (?:/[^/\ ][^/]*+(?<!\ )/|\[[^\]]++\]
    |(?:\([^()]++\)\ )?(?:n|v|adj|adv)\.(?=\ [a-z])))\ ++(?=\w)""",
    re.VERBOSE,
)
_NUMBER_WITHIN = re.compile(r"(?<!\S)(\d{1,3})(?:[.)]\s|\t)")
_HEADING = re.compile(
    r"#++\s*+(?P<hashes>[^#\d](?:.*[^\s#:])?)[\s#:]*+|\[(?P<brackets>[^\]]++)\]"
    r"|\*\*(?P<bold>[^*]+?):?\*\*:?|(?P<colon>[^:\t]++):"
    r"|[=*~-]{2,}+\s*+(?P<ruled>\w(?:[^*]*[^\s=*~-])?)\s*+[=*~-]{2,}+"
)

_BREAKS = "br|hr|div|p|li|ul|ol|tr|td|h[1-6]"
_TAG = re.compile(
    rf"</?(?:({_BREAKS})|[abisu]|em|strong|span|font|mark|su[bp]|code|small|big|img|ins|del)"
    r"(?:[\s/][^<>]*+)?>",
    re.IGNORECASE,
)
# A lone "<b>" may be what a clue is about.
_SURELY_HTML = re.compile(r"</|<(?:br|hr|img)\b", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[0-9a-fA-F]{2,5});")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|`)(?=[^\s*])([^*`]++)(?<=\S)\1(?![\w*])")
_UNDERSCORED = re.compile(r"(?<!\w)(__?)(?=[^\W_])([^_]++)(?<=\S)\1(?!\w)")


class Row(NamedTuple):
    number: int
    raw: str  # as it stands, for a table
    text: str  # without its bullet and markup
    bullet: str = ""
    after_gap: bool = False
    marked: str = ""  # its words, if it is marked as a heading
    unused: str = ""  # why it is no part of any puzzle
    heading: str = ""  # the one that it stands under
    cells: tuple[str, ...] = ()
    last: int = 0  # the last of its lines, if it has several
    fault: str = ""
    is_unsure: bool = False  # its hyphen may belong to the word

    @property
    def is_bare(self) -> bool:
        return not any(self.cells[1:])

    def cell(self, index: int) -> str:
        return self.cells[index].strip() if index < len(self.cells) else ""

    @property
    def level(self) -> tuple[int, int]:
        """Greater for a line that is further down an outline."""
        start = self.raw[:40].expandtabs(4)
        mark = self.bullet.strip("(#[")[:1]
        kind = 0 if not mark else 1 if mark.isupper() else 2 if mark.isdigit() else 3
        return (len(start) - len(start.lstrip())) // 2, kind


def data_row(number: int, cells: Iterable[str]) -> Row:
    """Its cells are set, so nothing in it is taken for a title or a bullet."""
    return Row(number, "", "", cells=tuple(cells))


def joined(rows: Iterable[Row], join: Callable[[Row, Row], Row | None]) -> Iterator[Row]:
    """`join` makes one row of a row and the next, or gives None if they do not belong together."""
    rest = iter(rows)
    if held := next(rest, None):
        for row in rest:
            if not (both := join(held, row)):
                yield held
            held = both or row
        yield held


def share(flags: Iterable[object]) -> float:
    counts = Counter(map(bool, flags))
    return counts[True] / max(1, counts.total())


def to_rows(lines: list[Line]) -> list[Row]:
    lines = _side_by_side(_on_one_line(lines))
    bullets = _bullets([_unwrapped(line) for _number, line in lines[:SAMPLE_ROWS]])
    rows: list[Row] = []
    last = -1
    for number, raw in lines:
        if not _NO_WORDS.fullmatch(raw):
            rows.append(_row(number, raw, number > last + 1, bullets))
            last = number
        elif _UNDERLINE.fullmatch(raw) and last == number - 1 and rows[-1].after_gap:
            rows[-1], last = rows[-1]._replace(marked=rows[-1].text), number
    _settle_marks(rows)
    return rows


def _row(number: int, raw: str, after_gap: bool, bullets: re.Pattern[str]) -> Row:
    line = _unwrapped(raw)
    bullet = found[0] if (found := bullets.match(line)) else ""
    line = _unwrapped(line[len(bullet) :]) if bullet else line
    text = without_markup(_BEFORE_A_CLUE.sub(r"\1\2\t", line)).replace("\n", " ").strip()
    marked = _marked_heading(line) or (_marked_heading(text) if text != line else "")
    unused = ""
    if not bullet and _COMMENT.match(line):
        unused = _("It looks like a comment.")
    elif "___" in line and _BLANKS_TO_FILL.fullmatch(line):
        unused = _("It is a blank to fill in.")
    elif line.startswith("#"):
        marked = ""
    marked = without_markup(marked) if text.endswith(":") or not bullet else ""
    return Row(number, raw, text, bullet, after_gap, marked, unused)


def _unwrapped(line: str) -> str:
    """A line as it was before a spreadsheet saved it as one cell among empty ones."""
    text = line.strip().strip(" \t,;|")
    inside = unquoted(text)
    return inside.strip() if inside != text else text


def unquoted(cell: str) -> str:
    """Without the quotes that CSV puts round a cell, and doubles within it."""
    quoted = _ONE_QUOTED_CELL.fullmatch(cell) if cell.endswith('"') else None
    return quoted[1].replace('""', '"') if quoted else cell


def without_markup(text: str) -> str:
    if "<" in text and _SURELY_HTML.search(text):
        text = _TAG.sub(lambda tag: "\n" if tag[1] else "", text)
    if "&" in text:
        text = _ENTITY.sub(_character, text)
    if "*" in text or "`" in text or "_" in text:
        text = _UNDERSCORED.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    return _SOUND.sub("", text) if "[" in text else text


def _character(entity: re.Match[str]) -> str:
    # html.unescape would also make "R©cat;" of "R&copycat;".
    character = html.unescape(entity[0])
    return character if len(character) == 1 else entity[0]


def _marked_heading(text: str) -> str:
    """The words of "Food:", "## Food", "[Food]" or "Category: Food"."""
    if len(text) > 80:
        return ""
    label, _colon, value = (part.strip() for part in text.partition(":"))
    if value and ":" not in value and keywords.header_meaning(label) is Meaning.CATEGORY:
        is_definition = value.islower() or keywords.is_clue(value)
        is_named = keywords.is_one_of("category_names", label) and not is_definition
        return value if is_named or keywords.is_usual_category(value) else ""
    heading = _HEADING.fullmatch(text)
    return heading[heading.lastgroup].strip() if heading and heading.lastgroup else ""


def _settle_marks(rows: list[Row]) -> None:
    """Decide by the whole list what a "#", bold type and a label such as "Example:" mean."""
    hashed = {i for i, row in enumerate(rows) if row.unused and row.marked}
    heads = {i for i in hashed if len(rows[i].marked.split()) <= 4 and i + 1 not in hashed}
    if len(heads) < 2 and not any(keywords.is_usual_category(rows[i].marked) for i in heads):
        heads = set()
    are_all_marked = share(row.marked for row in rows[:SAMPLE_ROWS] if not row.unused) > 0.8
    labels = list(map(_remark_label, rows))
    counts = Counter(labels)
    has_colons = share(":" in row.text for row in rows[:SAMPLE_ROWS]) >= 0.3
    for index, row in enumerate(rows):
        if index in heads or (index in hashed and row.text.startswith("##")):
            rows[index] = row._replace(unused="")
        elif row.marked and are_all_marked:
            rows[index] = row._replace(marked="")
        elif label := labels[index]:
            # On one line alone, "Example: ..." may be a word and its clue.
            is_odd = (":" in row.text[:20] and not has_colons) or row.level[0] > rows[0].level[0]
            if counts[label] > 1 or is_odd:
                rows[index] = row._replace(unused=_("It is an example or a remark."))


def _remark_label(row: Row) -> str:
    found = _LABEL.match(row.text)
    return found[1].lower() if found and keywords.is_one_of("remarks", found[1]) else ""


def _on_one_line(lines: list[Line]) -> list[Line]:
    """The items of "Fruit: fig, pear, plum, lime", or of flashcards with ";" between them."""
    if not 0 < len(lines) <= 2 or (lines[1:] and not keywords.title_strength(lines[0][1])):
        return lines
    *titles, (number, line) = lines
    if line.count("\t") > 1 and len(cards := re.split(r";(?=[^;\t]*+\t)", line)) > 1:
        return [*titles, *((number, card.rstrip("; ")) for card in cards)]
    title, colon, rest = line.rpartition(": ") if line.count(": ") == 1 else ("", "", line)
    for separator in "\t|;,":
        items = [item.strip() for item in rest.split(separator) if item.strip()]
        are_cards = items[1:] and all(re.search(r"\S,\S|\s[-–—=]\s|: ", each) for each in items)
        if (are_cards or items[3:]) and share(map(keywords.header_meaning, items)) < 0.5:
            return [*titles, *((number, text) for text in [title + colon, *items] if text)]
    return lines


def _side_by_side(lines: list[Line]) -> list[Line]:
    """The items of "1. fig   3. plum" above "2. pear   4. lime"."""
    if len(lines) > SAMPLE_ROWS:
        return lines
    items = []
    for number, line in lines:
        before, *parts = _NUMBER_WITHIN.split(line)
        pairs = [] if before.strip() else list(zip(parts[::2], parts[1::2], strict=True))
        items += [(int(n), number, f"{n}. {text}") for n, text in pairs] or [(0, number, line)]
    counted = sorted(item[0] for item in items if item[0])
    if len(items) < len(lines) + 2 or counted != list(range(1, len(counted) + 1)):
        return lines
    return [item[1:] for item in items]


def _bullets(lines: Sequence[str]) -> re.Pattern[str]:
    """Which marks are bullets in this list. 7 DWARFS and E. COLI keep their beginnings."""
    patterns = [_BULLET]
    if share(re.match(_PICTURE, line) for line in lines) >= 0.5:
        patterns.append(_PICTURE)
    letters = [found[1] for line in lines if (found := re.match(_LETTER, line))]
    lower = set(map(str.lower, letters))
    if {"a", "b"} <= lower or {"i", "ii"} <= lower or letters.count("a") > 1:
        patterns.append(_LETTER)
    numbered = [found for line in lines if (found := re.match(_BEFORE_A_NUMBER + _NUMBER, line))]
    label = mode([found[1] for found in numbered] or [""])
    numbers = [int(found[2]) for found in numbered if found[1] == label]
    in_step = share(after in (before + 1, 1) for before, after in pairwise(numbers))
    if in_step >= 0.7 and len(set(numbers)) > 1 and len(numbers) > len(lines) / 3:
        patterns.insert(0, re.escape(label) + _NUMBER)
    return re.compile("|".join(patterns))
