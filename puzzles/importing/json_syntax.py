"""Text to JSON values, within limits.

Lists are often lifted from a script, so a script's syntax is rewritten as JSON first. No library
will do: json-repair completes a file that is cut short, and json5 takes 20 seconds a megabyte.
"""

import json
import re
from typing import Any

from django.utils.translation import gettext as _

from puzzles.importing.errors import TooManyRows, Unreadable
from puzzles.limits import ListLimit
from puzzles.reasons import gettext_noop

MAX_DEPTH = 20

# A comment, a docstring or "const puzzles =" may come first.
_START = re.compile(
    r"""(?:\s++|(?://|\#)[^\n]*+|/\*.{0,5000}?\*/|"{3}.{0,5000}?"{3})*+
        (?:(?:export\ |const\ |let\ |var\ )*+\w++\ *+=\s*+)?
        (?=\{\s*+["'}/]|\{\s*+\w++\s*+:|\[\s*+(?:["'{\[\]/]|null\b|-?\d++\s*+,)|[\[{]\s*+\Z)""",
    re.VERBOSE | re.DOTALL,
)
# What JavaScript and Python allow besides: single quotes, bare keys, comments, a last comma.
_SCRIPT_TOKEN = re.compile(
    r"""(?P<double>"(?:[^"\\\n]|\\.)*+"?)|'(?P<single>(?:[^'\\\n]|\\.)*+)'?
        |\b(?P<key>[^\W\d]\w*+)(?=\ *+:)|(?://|\#)[^\n]*+|,(?=(?:\s++|//[^\n]*+)*+[\]}])""",
    re.VERBOSE,
)
_NESTING = re.compile(rf'(?:\[\s*+|\{{\s*+"[^"]*+"\s*+:\s*+){{{MAX_DEPTH + 1}}}')
_BETWEEN_VALUES = re.compile(r"[\s,;\0\x1a]*")


def too_deep() -> Unreadable:
    return Unreadable(_("The JSON is nested more than {most} levels deep.").format(most=MAX_DEPTH))


def is_json(text: str) -> bool:
    return bool(_START.match(text))


def parse_json(text: str, limit: ListLimit) -> Any:
    """The value of a JSON text, or a list of them if it has one on each line."""
    if _NESTING.search(text[:10_000]):
        raise too_deep()
    # Counted before parsing, which is what would take the memory.
    if text.count("[") + text.count("{") > 2.5 * limit.rows or text.count(",") > 8 * limit.rows:
        raise TooManyRows(limit)
    start = _end_of(_START, text, 0)
    try:
        return _decode(text, start, limit)
    except json.JSONDecodeError as error:
        explanation = _explain(error)
    try:
        return _decode(_from_script(text, start), 0, limit)
    except json.JSONDecodeError:
        raise Unreadable(explanation) from None


def _from_script(text: str, position: int) -> str:
    # Not re.sub, which would keep millions of small pieces until the end.
    rewritten = bytearray()
    for token in _SCRIPT_TOKEN.finditer(text, position):
        piece = text[position : token.start()] + _as_json(token)
        rewritten += piece.encode(errors="replace")
        position = token.end()
    return (rewritten + text[position:].encode(errors="replace")).decode()


def _as_json(token: re.Match[str]) -> str:
    if token["single"] is not None:
        return '"' + re.sub(r'\\.|"', _requote, token["single"]) + '"'
    return f'"{token["key"]}"' if token["key"] else token["double"] or ""


def _requote(found: re.Match[str]) -> str:
    return {"\\'": "'", '"': '\\"'}.get(found[0], found[0])


def _decode(text: str, position: int, limit: ListLimit) -> Any:
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, strict=False)
    values = []
    try:
        while position < len(text):
            value, position = decoder.raw_decode(text, position)
            values.append(value)
            if len(values) > limit.rows:
                raise TooManyRows(limit)
            position = _end_of(_BETWEEN_VALUES, text, position)
    except RecursionError:
        raise too_deep() from None
    return values[0] if len(values) == 1 else values


def _integer(digits: str) -> int | str:
    return int(digits) if len(digits) < 20 else digits


def _end_of(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    return found.end() if found else position


def _object(pairs: list[tuple[str, Any]]) -> Any:
    """Keep both values of a key that comes twice, where json would drop the first."""
    merged = dict(pairs)
    return merged if len(merged) == len(pairs) else [{key: value} for key, value in pairs]


_SOMETHING_ELSE = gettext_noop("a character is out of place")
_REASONS = {
    "Expecting value": gettext_noop("expecting value"),
    "Expecting ',' delimiter": gettext_noop("expecting ',' delimiter"),
    "Expecting ':' delimiter": gettext_noop("expecting ':' delimiter"),
    "Expecting property name enclosed in double quotes": gettext_noop(
        "expecting property name enclosed in double quotes"
    ),
    "Extra data": gettext_noop("extra data"),
    "Invalid \\escape": gettext_noop("a backslash needs a second one"),
}


def _explain(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        message = _("The JSON is cut short at line {line}, column {column}. Is part of it missing?")
    else:
        message = _("The JSON is not valid at line {line}, column {column}: {reason}.")
    # Python's own reasons are in English.
    reason = _REASONS.get(error.msg, _SOMETHING_ELSE)
    return message.format(line=error.lineno, column=error.colno, reason=_(reason))
