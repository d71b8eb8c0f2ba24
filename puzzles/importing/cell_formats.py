"""A spreadsheet's value as its cell shows it. openpyxl gives the format, but does not apply it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(
    r'"[^"]*+"?|\[[^\]]*+\]?|[\\_*].|AM/PM|General|([ymdhs])\1*+|[#0?][#0?,.]*+|\.[#0]++|.',
    re.IGNORECASE,
)
_DATE_PARTS = {"yy": "%y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
# Excel's own short date follows the reader's country, which the file does not name.
_LOCAL_FORMATS = {"mm-dd-yy": "d mmmm yyyy", "m/d/yy h:mm": "d mmmm yyyy h:mm"}


def shown(value: object, number_format: str | None) -> str:
    code = (number_format or "General")[:255]
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + f":{seconds:02}" * ("s" in code)
    if isinstance(value, time):
        return _moment(datetime.combine(date.min, value), code)
    if isinstance(value, datetime):
        return _moment(value, _LOCAL_FORMATS.get(code, code))
    if isinstance(value, int | float) and abs(value) < 1e15:
        return _number(value, code)
    # "_x000D_" is how a workbook writes the carriage return of a Windows line end.
    return "" if value is None else str(value).replace("_x000D_\n", "\n")


def _moment(value: datetime, code: str) -> str:
    tokens = [token[0] for token in _TOKEN.finditer(code.partition(";")[0])]
    kinds = "".join(token[0].lower() for token in tokens if token[0].lower() in "ymdhs")
    hour = (value.hour % 12 or 12) if "am/pm" in code.lower() else value.hour
    parts, index = [], 0
    for token in tokens:
        kind = token[0].lower()
        is_minute = kinds[:index].endswith("h") or kinds[index + 1 :].startswith("s")
        numbers = {"h": hour, "s": value.second, "d": value.day, "y": value.year}
        numbers["m"] = value.minute if is_minute else value.month
        if token.lower() in _DATE_PARTS:
            parts.append(value.strftime(_DATE_PARTS[token.lower()]))
        else:
            parts.append(f"{numbers[kind]:0{len(token)}}" if kind in numbers else _literal(token))
        index += kind in numbers
    return "".join(parts)


def _number(value: float, code: str) -> str:
    sections = code.split(";")
    has_own_sign = value < 0 and len(sections) > 1
    tokens = [token[0] for token in _TOKEN.finditer(sections[has_own_sign])]
    sign, value = "-" * (value < 0 and not has_own_sign), abs(value) * 100 ** ("%" in tokens)
    places = [index for index, token in enumerate(tokens) if token.lstrip(".")[:1] in [*"#0?"]]
    if "/" in tokens and places:
        fraction = Fraction(value).limit_denominator(10 ** len(tokens[places[-1]]) - 1)
        whole, rest = divmod(fraction, 1) if len(places) > 2 else (0, fraction)
        return sign + (" ".join(str(part) for part in (whole, rest) if part) or "0")
    if len(places) != 1:
        return f"{sign}{value:.11g}" if value % 1 else f"{sign}{value:.0f}"
    parts = list(map(_literal, tokens))
    parts[places[0]] = _digits(value, tokens[places[0]])
    return sign + "".join(parts)


def _digits(value: float, pattern: str) -> str:
    whole, _, decimals = pattern.replace(",", "").partition(".")
    rounded = Decimal(str(value)).quantize(
        Decimal(10) ** -len(decimals), context=Context(300, ROUND_HALF_UP)
    )
    before, _, after = f"{rounded:{',' * (',' in pattern)}f}".partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + f".{after}" * bool(after)


def _literal(token: str) -> str:
    """Quoted and escaped text, and the sign in "[$€-407]". Colours and padding show nothing."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token.strip('"').removeprefix("\\")
