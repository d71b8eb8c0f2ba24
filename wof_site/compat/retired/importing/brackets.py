"""Lines with an aside in brackets: "EASY DOES IT (Phrase)", "[Food] SOUP", "cell (n.) a unit"."""

import re
from collections.abc import Iterator

from puzzles.importing.options import Options
from wof_site.compat.retired.importing.columns import Column
from wof_site.compat.retired.importing.lines import Line
from wof_site.compat.retired.importing.list_marks import marked_heading, without_bullet
from wof_site.compat.retired.importing.outlines import read_outline
from wof_site.compat.retired.importing.reading import Account, Entry
from wof_site.compat.retired.importing.rows import share, spread

_WORD_CLASS = r"\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)"
_SHAPES = (
    re.compile(rf"^(?P<answer>[^()]+?) {_WORD_CLASS}[\s:–—-]*+(?P<aside>.*)"),
    re.compile(r"^\[(?P<aside>[^\]]+)\]:? *+(?P<answer>.+)"),
    re.compile(r"^(?P<answer>[^()\[\]]+?) [(\[](?:\w+: )?(?P<aside>[^()\[\]]+)[)\]]"),
)
_LONGEST = 500


def has_asides(lines: list[Line]) -> bool:
    texts = [line.text for line in spread(lines) if not marked_heading(line.text)]
    return len(texts) > 1 and share(_parts(text)[1] for text in texts) >= 0.7


def read_with_asides(
    lines: list[Line], unit: str, options: Options, account: Account
) -> Iterator[Entry]:
    asides = Column(0, [aside for line in spread(lines) if (aside := _parts(line.text)[1])])
    are_categories = asides.is_wording and (asides.has_usual_categories or asides.repeats)
    account.note(f"What goes with an answer is its {'category' if are_categories else 'hint'}.")
    for entry in read_outline(lines, unit, options, account):
        answer, aside = _parts(entry.answer)
        if are_categories and not entry.category:
            yield entry._replace(answer=answer, category=aside)
        else:
            yield entry._replace(answer=answer, hint=aside)


def _parts(line: str) -> tuple[str, str]:
    text = without_bullet(line).strip()
    if len(text) <= _LONGEST:
        for shape in _SHAPES:
            if found := shape.fullmatch(text):
                return found["answer"], found["aside"]
    return line, ""
