"""The lines of a text that have words on them, and the gaps between those."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_RULE = re.compile(r"\s*[-=_*~]{3,}\s*")
_NO_WORDS = re.compile(r'[\s,;|"]*')


class Line(NamedTuple):
    number: int
    text: str
    after_gap: bool
    is_underlined: bool


def written_lines(lines: Sequence[str]) -> list[Line]:
    written: list[Line] = []
    after_gap = True
    for number, text in enumerate(lines, 1):
        if _RULE.fullmatch(text):
            if not after_gap and written[-1].after_gap:
                written[-1] = written[-1]._replace(is_underlined=True)
                continue
            after_gap = True
        elif _NO_WORDS.fullmatch(text):
            after_gap = True
        else:
            written.append(Line(number, text.rstrip(" \t,;|"), after_gap, False))
            after_gap = False
    return written
