"""JSON, or an array from a script, to rows: finds the puzzles, however deep they are kept."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any

import pyjson5
from django.utils.translation import gettext as _

from puzzles.importing.keywords import header_meaning, is_one_of, names_answers
from puzzles.importing.options import Meaning
from puzzles.importing.results import TooManyRows, Unreadable
from puzzles.limits import ListLimit

_MAX_DEPTH = 20
# A comment, a docstring or "const puzzles =" may come first.
START = re.compile(
    r"""(?:\s++|(?://|\#)[^\n]*+|/\*.{0,5000}?\*/|"{3}.{0,5000}?"{3})*+
        (?:(?:export\ |default\ |const\ |let\ |var\ )*+(?:[\w.]++\ *+=\s*+)?)
        (?=\{\s*+["'}/]|\{\s*+\w++\s*+:|\[\s*+(?:["'{\[\]/]|null\b|-?\d++\s*+,)|[\[{]\s*+\Z)""",
    re.VERBOSE | re.DOTALL,
)
_NO_CATEGORY = re.compile(
    r"\d*|data|phrases|results?|rows|records|entries|items|values|categories|.*cards|.*(bank|list)",
    re.I,
)
# The heading that it stands under, and an object's fields or an array's cells. None is no puzzle.
Item = tuple[str | None, dict[str, Any] | list[Any]]


def parse(text: str, start: int, limit: ListLimit) -> Any:
    """The text's value, or a list of them if it has one on each line."""
    # Counted before parsing, which is what would take the memory.
    top = text[:999]
    if top.count("[") + top.count("{") > 150 and not re.search(r"[]}]", top):
        raise _too_deep()
    if text.count("[") + text.count("{") > 2.5 * limit.rows or text.count(",") > 8 * limit.rows:
        raise TooManyRows(limit)
    end = max(text.rfind("]"), text.rfind("}")) + 1
    try:
        return json.loads(text[start:], object_pairs_hook=_object, parse_int=str, strict=False)
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        line, is_cut = error.lineno + text.count("\n", 0, start), not error.doc[error.pos :].strip()
        is_cut |= error.msg.startswith("Unterminated")
    one_on_each_line = "[" + re.sub(r"\}\s*\n(?=\{)", "},", text[start:end]) + "]"
    with suppress(pyjson5.Json5Exception, UnicodeError):
        if not (is_cut or re.search(r"[\[{]", text[end:])):
            values = pyjson5.decode(one_on_each_line, maxdepth=_MAX_DEPTH)
            return values[0] if len(values) == 1 else values
    cut = _("The JSON is cut short at line {line}. Is part of it missing?")
    message = cut if is_cut else _("The JSON is not valid at line {line}.")
    raise Unreadable(message.format(line=line))


def _object(pairs: list[tuple[str, Any]]) -> Any:
    """Keep both values of a key that comes twice, where json would drop the first."""
    merged = dict(pairs)
    return merged if len(merged) == len(pairs) else [{key: value} for key, value in pairs]


def items(value: Any, heading: str | None = "", depth: int = 0) -> Iterator[Item]:
    if depth > _MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, list):
        for item in value:
            is_row = isinstance(item, list) and len(value) > 1 and _is_flat(item)
            if is_row or (isinstance(item, dict) and len(item) > 1 and _is_flat(item.values())):
                yield heading, item
            else:
                yield from items(item, heading, depth + 1)
    elif not isinstance(value, dict):
        yield heading, [value]
    elif _is_a_puzzle(value, depth):
        yield heading, value
    elif _is_flat(value.values()):
        yield from ((heading, [key, item]) for key, item in value.items())
    elif len(value) > 1 and all(header_meaning(k) and isinstance(value[k], list) for k in value):
        for cells in zip_longest(*value.values()):  # {"category": [...], "answer": [...]}
            yield heading, dict(zip(value, cells, strict=True))
    else:
        heading = _own_category(value, depth) or heading
        for key, item in value.items():
            if not _is_flat([item]):
                is_about = heading is None or is_one_of("about_a_file", key) or key[:1] in "_$"
                says_nothing = names_answers(key) or _NO_CATEGORY.fullmatch(key)
                name = heading if says_nothing else key
                yield from items(item, None if is_about else name, depth + 1)


def text_of(value: Any) -> str:
    """A field as one cell. It may be the lines of a board, or an object with a name."""
    if isinstance(value, dict):
        value = value.get("name") or value.get("title") or value.get("text")
    if isinstance(value, list):
        return " ".join(item for item in value if isinstance(item, str))
    return str(value) if isinstance(value, str | int | float) else ""


def _is_a_puzzle(value: dict[str, Any], depth: int) -> bool:
    answers = [item for key, item in value.items() if names_answers(key)]
    if not _is_flat(value.values()):
        return bool(answers) and _is_flat(answers)
    named = sum(bool(header_meaning(key)) for key in value)
    # At the top it may be a glossary, with "word" among its words.
    return named >= min(len(value) / 2, 2) if depth else bool(answers) and named > len(value) / 2


def _is_flat(values: Any) -> bool:
    return not any(isinstance(value, dict | list) for value in values)


def _own_category(value: dict[str, Any], depth: int) -> str:
    """The name in {"category": "Food", "puzzles": [...]}. At the top, "name" is the list's."""
    for key, item in value.items():
        is_name = depth > 0 and key.lower() in ("name", "title")
        if isinstance(item, str) and (is_name or header_meaning(key) is Meaning.CATEGORY):
            return item
    return ""


def _too_deep() -> Unreadable:
    return Unreadable(_("The JSON is nested more than {most} levels deep.").format(most=_MAX_DEPTH))
