"""The wheel as a drawing: 100 units to its rim, the first wedge starting at twelve o'clock."""

import math
import textwrap
from random import Random
from typing import Any

from django.utils.safestring import SafeString

from games.rules import View
from games.rules.money import DOLLARS
from games.rules.wedges import NOTCHES, Kind, Wedge, Wheel
from games.rules.wheels import DESIGNS, designed_wheel
from games.stage.partials import joined, partial
from games.stage.wedge_looks import LOOKS, wedge_name
from games.stage.wording import figure, with_sign

RADIUS = 100
# Cheaper wedges take these in turn, so that neighbours differ.
COLOURS = ("coral", "sky", "orange", "mint", "pink", "lilac")
TOP_DOLLAR = 1500
# Up to this many wedges, there is room to write across them.
FEW_WEDGES = 8
ACROSS_RADIUS, ACROSS_SIZE = 66, 15
# A named prize runs from near the rim towards the hub.
TEXT_RADIUS, HUB_RADIUS, PRIZE_SIZE = 95, 32, 10.4
LINE_HEIGHT, MOST_LINES, LONGEST_WHOLE_WORD = 1.05, 4, 16


def wheel(view: View) -> SafeString:
    """No template, which would be slower: each spin leaves it at another angle."""
    drawn = face(view.wheel, view.rules.currency, view.in_bonus)
    angle = resting_angle(view.pointer, len(view.wheel))
    return SafeString(
        '<div id="wheel" hx-swap-oob="true"> '
        '<svg viewBox="-110 -110 220 220" role="img" aria-labelledby="wedges">'
        f'<g class="at-rest" transform="rotate({angle})">{drawn}</g></svg> </div>'
    )


def showpiece() -> SafeString:
    """The start page's picture: a wheel with every special wedge."""
    return face(designed_wheel(max(DESIGNS), Random(0)))


def resting_angle(pointer: int | None, wedges: int) -> float:
    """How far the wheel is turned, clockwise, to bring its notch under the pointer at the top."""
    notch = NOTCHES / 2 if pointer is None else pointer + 0.5
    return round(360 - notch * 360 / (wedges * NOTCHES), 2)


@partial("wheel_face", kept=256)
def face(wedges: Wheel, currency: str = DOLLARS, awards: bool = False) -> dict[str, Any]:
    labels, count = [_label(wedge, currency, awards) for wedge in wedges], len(wedges)
    drawn = [
        _wedge(wedge, label, index, count, awards)
        for index, (wedge, label) in enumerate(zip(wedges, labels, strict=True))
    ]
    values = "" if wedges[0].kind is Kind.ENVELOPE else ", ".join(labels)
    return {"wedges": joined(drawn), "values": values, **outline(360 / count)}


def outline(width: float) -> dict[str, Any]:
    """Of a wedge of so many degrees: its shape, and where its peg is."""
    return {"shape": _sector(width), "peg": _point(width / 2)}


# Each round of Classic has a new wheel, but few of its wedges are new.
@partial("wedge", kept=2048)
def _wedge(wedge: Wedge, label: str, index: int, count: int, awards: bool) -> dict[str, Any]:
    width, (lines, size) = 360 / count, _lettering(wedge.kind, label, count)
    return outline(width) | {
        "angle": f"{(index + 0.5) * width:.5g}",  # of its middle, clockwise
        "kind": wedge.kind,
        "paint": (not awards and _own_paint(wedge)) or _colour(index, count),
        "label": label,
        "note": wedge_name(wedge.kind, wedge.prize) if awards and wedge.prize else "",
        "lines": lines,
        "size": size,
        "third": _sector(width / 3),
        "roomy": count <= FEW_WEDGES,
    }


def _own_paint(wedge: Wedge) -> str:
    is_top_dollar = wedge.kind is Kind.DOLLARS and wedge.dollars >= TOP_DOLLAR
    return "gold" if is_top_dollar else LOOKS[wedge.kind].paint


def _colour(index: int, count: int) -> str:
    last_would_match_first = index == count - 1 and index % len(COLOURS) == 0
    return COLOURS[3 if last_would_match_first else index % len(COLOURS)]


def _label(wedge: Wedge, currency: str, awards: bool) -> str:
    if wedge.kind is Kind.ENVELOPE:
        return "?"
    if awards:
        return figure(wedge.dollars, currency)
    if wedge.kind is Kind.DOLLARS:
        return "".join(with_sign(str(wedge.dollars), currency).split())
    return wedge_name(wedge.kind, wedge.prize if wedge.kind is Kind.NAMED_PRIZE else "")


def _lettering(kind: Kind, label: str, count: int) -> tuple[tuple[str, ...], str]:
    """A named prize's lines, and the largest font size at which the label fits its wedge."""
    spread = math.tan(math.pi / count)  # half of the wedge's width, for each unit of radius
    if kind is not Kind.NAMED_PRIZE or label.isspace():
        return (), f"{min(ACROSS_SIZE, 2 * ACROSS_RADIUS * spread / _ems(label)):.3g}"

    def size_of(lines: list[str]) -> float:
        length, half_height = max(map(_ems, lines)), len(lines) * LINE_HEIGHT / 2
        clear_of_the_hub = (TEXT_RADIUS - HUB_RADIUS) / length
        clear_of_the_edges = TEXT_RADIUS * spread / (half_height + length * spread)
        return min(PRIZE_SIZE, clear_of_the_hub, clear_of_the_edges)

    narrowest = min(max(map(len, label.split())), LONGEST_WHOLE_WORD)
    wrappings = (textwrap.wrap(label, width) for width in range(len(label), narrowest - 1, -1))
    lines = max((each for each in wrappings if len(each) <= MOST_LINES), key=size_of)
    return tuple(lines), f"{size_of(lines):.3g}"


def _ems(text: str) -> float:
    """About how wide the text is in bold Rubik, or in a script that it lacks."""
    wide = sum(char in "MWmw" or char > "\N{COMBINING CYRILLIC TITLO}" for char in text)
    large = sum(char.isupper() or char.isdigit() or not char.isascii() for char in text)
    return 0.57 * len(text) + 0.15 * large + 0.3 * wide


def _sector(width: float) -> str:
    (x1, y1), (x2, y2) = _point(-width / 2), _point(width / 2)
    return f"M0 0 {x1} {y1}A{RADIUS} {RADIUS} 0 0 1 {x2} {y2}Z"


def _point(degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return round(RADIUS * math.sin(angle), 2), round(-RADIUS * math.cos(angle), 2)
