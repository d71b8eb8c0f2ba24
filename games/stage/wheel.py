"""The wheel as a drawing: 100 units to its rim, the first wedge starting at twelve o'clock."""

import math
import textwrap
from random import Random
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.rules import View
from games.rules.money import DOLLARS, Money
from games.rules.wedges import NOTCHES, Kind, Wedge, Wheel
from games.rules.wheels import DESIGNS, designed_wheel
from games.stage.partials import partial, render
from games.stage.wedge_looks import LOOKS, wedge_name

RADIUS = 100
# Cheaper wedges take these in turn, so that neighbours differ.
COLOURS = ("coral", "sky", "orange", "mint", "pink", "lilac")
TOP_DOLLAR = 1500
# Up to this many wedges, there is room to write across them.
FEW_WEDGES = 8
ROOM_FOR_THREE_LINES = 14
PRIZE_LINE = 16  # characters


class Slice(NamedTuple):
    angle: str  # of its middle, clockwise
    kind: Kind
    paint: str
    label: str
    note: str = ""
    lines: tuple[str, ...] = ()  # a named prize, wrapped to fit


def wheel(view: View) -> SafeString:
    drawn = face(view.wheel, view.rules.currency, view.in_bonus)
    return render("wheel", face=drawn, angle=resting_angle(view))


def showpiece() -> SafeString:
    """The wheel with every special wedge, for pages to look at."""
    return face(designed_wheel(max(DESIGNS), Random(0)))


def resting_angle(view: View) -> float:
    """How far the wheel is turned, clockwise, to bring its notch under the pointer at the top."""
    notch = NOTCHES / 2 if view.pointer is None else view.pointer + 0.5
    return round(360 - notch * 360 / (len(view.wheel) * NOTCHES), 2)


@partial("wheel_face", kept=256)
def face(wedges: Wheel, currency: str = DOLLARS, awards: bool = False) -> dict[str, Any]:
    width = 360 / len(wedges)
    slices = [
        Slice(
            f"{(index + 0.5) * width:.5g}",
            wedge.kind,
            *_look(wedge, _colour(index, len(wedges)), currency, awards),
            _lines(wedge, len(wedges)),
        )
        for index, wedge in enumerate(wedges)
    ]
    return {
        "slices": slices,
        "shape": _sector(width),
        "third": _sector(width / 3),
        "peg": _point(width / 2),
        "roomy": len(wedges) <= FEW_WEDGES,
        "values": "" if wedges[0].kind is Kind.ENVELOPE else ", ".join(s.label for s in slices),
    }


def _colour(index: int, count: int) -> str:
    touches_its_twin = index == count - 1 and index % len(COLOURS) == 0  # the first wedge
    return COLOURS[3 if touches_its_twin else index % len(COLOURS)]


def _look(wedge: Wedge, colour: str, currency: str, awards: bool) -> tuple[str, str, str]:
    """Its paint, its label and a note beneath."""
    amount = str(Money(wedge.dollars, currency))
    if wedge.kind is Kind.ENVELOPE:
        return colour, "?", ""
    if awards:
        return colour, amount, wedge.prize and wedge_name(wedge.kind, wedge.prize)
    if wedge.kind is Kind.DOLLARS:
        return "gold" if wedge.dollars >= TOP_DOLLAR else colour, amount.replace(",", ""), ""
    name = wedge_name(wedge.kind, wedge.prize if wedge.kind is Kind.NAMED_PRIZE else "")
    return LOOKS[wedge.kind].paint, name, ""


def _lines(wedge: Wedge, count: int) -> tuple[str, ...]:
    if wedge.kind is not Kind.NAMED_PRIZE:
        return ()
    most = 2 if count > ROOM_FOR_THREE_LINES else 3
    return tuple(textwrap.wrap(wedge.prize, PRIZE_LINE, max_lines=most, placeholder="…"))


def _sector(width: float) -> str:
    (x1, y1), (x2, y2) = _point(-width / 2), _point(width / 2)
    return f"M0 0 {x1} {y1}A{RADIUS} {RADIUS} 0 0 1 {x2} {y2}Z"


def _point(degrees: float) -> tuple[float, float]:
    angle = math.radians(degrees)
    return round(RADIUS * math.sin(angle), 2), round(-RADIUS * math.cos(angle), 2)
