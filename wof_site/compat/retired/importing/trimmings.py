"""What surrounds a list copied from a worksheet, a web page or a chat, and is no part of it.

Each step keeps the number of lines, so that messages still point at the right one.
"""

import re
from itertools import pairwise

from wof_site.compat.retired.importing.list_marks import has_bullet, marked_heading
from wof_site.compat.retired.importing.reading import Account, excerpt
from wof_site.compat.retired.importing.rows import share, spread
from wof_site.compat.retired.importing.vocabulary import is_usual_category

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|__|`)(?=[^\s*_])([^*`]{1,300}?)(?<=\S)\1(?![\w*])")
_BLANK_TO_FILL = re.compile(r"\s*+(?:[^\W\d_]{2,12}+[:.]? *+___[\s_/]*+)++")
_COUNTER = re.compile(r"\s*(?:#|[^\W\d_]{2,10}\.? #?(?=\d+ ?[:.)–—-]))?(\d{1,6})(?: ?[:.)–—-])? +")
_PICTURES = re.compile(r"\s*[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]+ *(?=\w)")
_FENCE = re.compile(r"^```\w*[ \r]*$", re.MULTILINE)
_MOST_REMARKS = 3
_LONGEST_TRIMMED = 500


def inside_code_fences(text: str, account: Account) -> str:
    """Only what stands between ``` lines, where there are any."""
    parts = _FENCE.split(text, maxsplit=100) if "```" in text else []
    if len(parts) < 3:
        return text
    if any(part.strip() for part in parts[::2]):
        account.note("Read only what stands between the ``` lines.")
    return "".join(part if i % 2 else "\n" * part.count("\n") for i, part in enumerate(parts))


def trim(lines: list[str], unit: str, account: Account) -> list[str]:
    sample = [line for line in spread(lines) if line.strip()]
    if not sample or max(map(len, sample)) > _LONGEST_TRIMMED:
        return lines
    if share(map(_PICTURES.match, sample)) >= 0.5:
        lines = [_as_bullet(_PICTURES, line) for line in lines]
    if _is_counted(lines):
        lines = [_as_bullet(_COUNTER, line) for line in lines]
    if share(_EMPHASIS.search(line) and line[0] != '"' for line in sample) >= 0.3:
        lines = _without_emphasis(lines)
    blanks = [index for index, line in enumerate(lines[:5]) if _BLANK_TO_FILL.fullmatch(line)]
    for index in sorted({*blanks, *_remarks(lines)}):
        account.note(f'Skipped {unit} {index + 1} as a remark: "{excerpt(lines[index])}".')
        account.empty_rows -= 1
        lines[index] = ""
    return lines


def _as_bullet(mark: re.Pattern[str], line: str) -> str:
    found = mark.match(line)
    return f"- {line[found.end() :]}" if found else line


def _is_counted(lines: list[str]) -> bool:
    """Whether the lines go "1 ...", "#2 ..." or "Round 3: ...". 7 DWARFS keeps its number."""
    top = [line for line in lines[:200] if line.strip()]
    numbers = [int(found[1]) for line in top if (found := _COUNTER.match(line))]
    in_step = share(after in (before + 1, 1) for before, after in pairwise(numbers))
    is_marked = any(has_bullet(line) for line in top)
    return numbers[:3] == [1, 2, 3] and len(numbers) > len(top) / 2 and in_step > 0.9 > is_marked


def _without_emphasis(lines: list[str]) -> list[str]:
    """A line all in bold is a heading, unless most lines are."""
    is_usual = share(marked_heading(line) for line in spread(lines) if line.strip()) > 0.6
    return [
        line if line.startswith("**") and not is_usual and marked_heading(line) else _plain(line)
        for line in lines
    ]


def _plain(line: str) -> str:
    return _EMPHASIS.sub(r"\2", line) if len(line) <= _LONGEST_TRIMMED else line


def _remarks(lines: list[str]) -> list[int]:
    """The sentences that stand apart, above and below a list whose items all have bullets."""
    if len(lines) > 5000:
        return []
    items = [index for index, line in enumerate(lines) if has_bullet(line)]
    if len(items) < 3:
        return []
    inside = [line for line in lines[items[0] : items[-1]] if line.strip()]
    if share(has_bullet(line) or line[0].isspace() or marked_heading(line) for line in inside) < 1:
        return []
    above = [i for i in range(items[0]) if lines[i].strip()]
    below = [i for i in range(items[-1] + 2, len(lines)) if lines[i].strip()]
    if len(below) > _MOST_REMARKS or (below and lines[items[-1] + 1].strip()):
        below = []
    return [
        *(i for i in above[:_MOST_REMARKS] if _is_sentence(lines[i], fewest_words=5)),
        *(i for i in below if _is_sentence(lines[i], fewest_words=1)),
    ]


def _is_sentence(line: str, fewest_words: int) -> bool:
    ends_like_one = re.search(r"[.!?:]\W{0,5}$", line[-10:])
    is_heading = line.startswith(("#", "**")) or is_usual_category(line)
    return bool(ends_like_one) and not is_heading and len(line.split()) >= fewest_words
