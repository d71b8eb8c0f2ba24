"""Text to rows of one cell each, without bullets, numbers and what else surrounds a list."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode

from django.utils.translation import gettext as _

from puzzles.formats import grouped
from puzzles.importing import keywords
from puzzles.importing.errors import TooManyRows, Unreadable
from puzzles.importing.grid import MAX_LINE, ROWS_ABOVE, Row, share, spread
from puzzles.importing.keywords import header_meaning, is_usual_category, title_strength
from puzzles.importing.markup import without_markup
from puzzles.importing.options import Meaning
from puzzles.limits import ListLimit

_LINE_END = re.compile(r"\r\r?\n|[\n\r\v\f\x85\u2028\u2029]")
_FENCE = re.compile(r"^```\w*+[ \r]*+$", re.MULTILINE)
_NO_WORDS = re.compile(r'[\s,;|"\0\x1a]*+')
_RULE = re.compile(r"[\s|:+]*+[-=_*~]{3}[-=_*~\s|:+]*+")
_BLANKS_TO_FILL = re.compile(
    r"\s*+(?:[^\W\d_][\w' ]{1,24}?[:.#]?\s*+___[\s_/,\d]*+)++(?:\([^()]*+\)\s*+)?"
)
_COMMENT = re.compile(r"\s*+(?:#(?![\d,;|\t]|N/A)|//)")
_ONE_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_BULLET = re.compile(
    r"^\s*+(?:[-*+–—>]\s++(?:\[[ xX]\]\s++)?|[-–](?=[^\W\d])|\*(?=[^\W\d][^*]*+$)|o\t"
    r"|[•◦▪●○■□·‣⁃►▶→⇒➢➤\uf020-\uf0ff]\s*+|\(?\d{1,6}(?:\.\)|[.)](?!\d))[,;]?\s*+)(?=\S)"
)
# These are bullets only where most lines have one, or where they count.
_PICTURE = re.compile(r"\s*+[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]++\s*+")
_LETTER = re.compile(r"\s*+\(?([a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})(?:\)\s*+|\.\s++)(?=\S)")
_NUMBER = re.compile(
    r"\s*+(?P<label>[^\W\d_]{1,10}\.? ?(?=#?\d{1,6} ?[:.)–—-]))?[#(\[]?(?P<number>\d{1,6})"
    r"(?: ?[:.)\]–—-]++[,;]?\s*+|\s++|[,;])(?=\S)"
)
_HEADING = re.compile(
    r"#++\s*+(?P<hashes>[^#\d](?:.*[^\s#:])?)[\s#:]*+|\[(?P<brackets>[^\]]++)\]"
    r"|\*\*(?P<bold>[^*]+?):?\*\*:?|(?P<colon>[^:]++):"
    r"|[=-]{2,}+\s*+(?P<ruled>\w(?:.*[^\s=-])?)\s*+[=-]{2,}+"
)
_LONGEST_HEADING = 80


def inside_code_fences(text: str) -> str:
    """Only what stands between ``` lines, where there are any. Line numbers are kept."""
    parts = _FENCE.split(text, maxsplit=100) if "```" in text else []
    if len(parts) < 3:
        return text
    return "".join(part if i % 2 else "\n" * part.count("\n") for i, part in enumerate(parts))


def split_lines(text: str, limit: ListLimit) -> list[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    most = 3 * (limit.rows + ROWS_ABOVE)  # Gaps may double a list.
    texts = _LINE_END.split(text.rstrip("\0\x1a"), maxsplit=most)
    lines = [(number, line) for number, line in enumerate(texts, 1) if line.strip()]
    if len(texts) > most or len(lines) > limit.rows + ROWS_ABOVE:
        raise TooManyRows(limit)
    for number, line in lines:
        if len(line) > MAX_LINE:
            message = _("Line {line} is more than {most} characters long.")
            raise Unreadable(message.format(line=number, most=grouped(MAX_LINE)))
    return lines


def split_single_line(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """The items of "Fruit: fig, pear, plum, lime", or of flashcards with ";" between them."""
    if not 0 < len(lines) <= 2 or (lines[1:] and not title_strength(lines[0][1])):
        return lines
    *titles, (number, line) = lines
    if line.count("\t") > 1 and len(cards := re.split(r";(?=[^;\t]*+\t)", line)) > 1:
        return [*titles, *((number, card.rstrip("; ")) for card in cards)]
    title, colon, rest = line.rpartition(": ") if line.count(": ") == 1 else ("", "", line)
    for separator in "\t|;,":
        items = [item.strip() for item in rest.split(separator) if item.strip()]
        are_cards = items[1:] and all(re.search(r"\S,\S|\s[-–—=]\s|: ", each) for each in items)
        if (are_cards or items[3:]) and share(map(header_meaning, items)) < 0.5:
            return [*titles, *((number, text) for text in [title + colon, *items] if text)]
    return lines


def to_rows(lines: Sequence[tuple[int, str]]) -> list[Row]:
    rows: list[Row] = []
    bullets = _Bullets([_unwrapped(line) for _number, line in lines[:1000]])
    last = -1
    for number, line in lines:
        is_rule = _RULE.fullmatch(line)
        if is_rule and rows and rows[-1].after_gap and last == number - 1:
            rows[-1], last = rows[-1]._replace(marked=rows[-1].packed), number
        elif not (is_rule or _NO_WORDS.fullmatch(line)):
            rows.append(_row(number, line.replace("\0", "\1"), number > last + 1, bullets))
            last = number
    return _without_false_headings(rows)


def _row(number: int, line: str, after_gap: bool, bullets: "_Bullets") -> Row:
    text = _unwrapped(line)
    bullet = bullets.of(text)
    is_comment = not bullet and bool(_COMMENT.match(text) or _BLANKS_TO_FILL.fullmatch(text))
    # A table keeps the separators of a bullet, so that its columns stay under their header.
    kept = "".join(char for char in bullet if char in "\t,;")
    raw = kept + line[len(bullet) :] if line.startswith(bullet) else line
    text = _unwrapped(text[len(bullet) :]).strip() if bullet else text.strip()
    words = without_markup(text).replace("\n", " ").strip()
    marked = marked_heading(text) or (marked_heading(words) if words != text else "")
    marked = without_markup(marked) if words.endswith(":") or not bullet else ""
    return Row(number, words, raw, bullet.strip(), line[0].isspace(), after_gap, is_comment, marked)


def _unwrapped(line: str) -> str:
    """A line as it was before a spreadsheet saved it as one cell among empty ones."""
    text = line.rstrip(" \t,;|").lstrip(",;|")
    quoted = _ONE_QUOTED_CELL.fullmatch(text.strip()) if text.endswith('"') else None
    return quoted[1].replace('""', '"') if quoted else text


def marked_heading(text: str) -> str:
    """The words of a line marked as a heading: "Food:", "## Food", "[Food]", "Topic: Food"."""
    if len(text) > _LONGEST_HEADING:
        return ""
    label, _colon, value = text.partition(":")
    if (value := value.strip()) and ":" not in value and header_meaning(label) is Meaning.CATEGORY:
        # "Category: a group of things" and "theme: main idea" are words with their clues.
        is_clue = keywords.opens_a_clue(value) and not (keywords.is_name(value) or value.isupper())
        if keywords.is_one_of("perhaps_category_names", label):
            is_clue |= value[0].islower() or value.count(" ") > 2 or label in ("Cat", "Kind")
        return value if is_usual_category(value) or not is_clue else ""
    heading = _HEADING.fullmatch(text)
    return heading[heading.lastgroup].strip() if heading and heading.lastgroup else ""


def _without_false_headings(rows: list[Row]) -> list[Row]:
    """A single "#" may start a comment, and lines may all be in bold."""
    hashed = {i for i, row in enumerate(rows) if row.is_comment and row.packed[:2] != "##"}
    heads = {i for i in hashed if 0 < len(rows[i].marked.split()) <= 4 and i + 1 not in hashed}
    if len(heads) > 1 or any(is_usual_category(rows[index].marked) for index in heads):
        hashed -= heads
    are_all_marked = share(row.marked for row in spread(rows) if not row.is_comment) > 0.8
    for index, row in enumerate(rows):
        if row.marked and (index in hashed or (are_all_marked and not row.is_comment)):
            rows[index] = row._replace(marked="")
        elif row.marked and row.is_comment:
            rows[index] = row._replace(is_comment=False)
    return rows


class _Bullets:
    """Which marks are bullets in this list. 7 DWARFS and E. COLI keep their beginnings."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.patterns = [_BULLET]
        if share(map(_PICTURE.match, lines)) >= 0.5:
            self.patterns.append(_PICTURE)
        letters = {found[1].lower() for line in lines if (found := _LETTER.match(line))}
        if {"a", "b"} <= letters or {"i", "ii"} <= letters:
            self.patterns.append(_LETTER)
        numbered = list(filter(None, map(_NUMBER.match, lines)))
        self.label = mode([each["label"] for each in numbered] or [None])
        numbers = [int(each["number"]) for each in numbered if each["label"] == self.label]
        in_step = share(after in (before + 1, 1) for before, after in pairwise(numbers))
        self.is_counted = in_step >= 0.7 and len(set(numbers)) > 1 and len(numbers) > len(lines) / 3

    def of(self, line: str) -> str:
        found = _NUMBER.match(line) if self.is_counted else None
        if found and found["label"] == self.label:
            return found[0]
        return next((found[0] for each in self.patterns if (found := each.match(line))), "")
