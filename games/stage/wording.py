"""What things are called on the stage."""

import re
from bisect import bisect_left
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Board
from games.rules import View
from games.rules.money import CURRENCIES, DOLLARS, POINTS, Money
from games.rules.rulebook import EVERYONE, LITTLE_ONES, RoundKind, Rulebook
from games.rules.state import Mode
from puzzles.formats import grouped
from puzzles.reasons import Reason
from puzzles.translation import translated

LENGTHS = ("", "long", "longer", "longest")
_CAPITAL = re.compile("[A-ZÀ-ÞЁ-Я]")
_WIDE = re.compile("[MWmwЖШЩЮ\u2600-\U0010ffff]")
_AMOUNTS = re.compile(r"%\((banked|dollars|earned|jackpot|lost|money|pay|total|value|worth)\)")


def filled(sentence: str, currency: str, /, **values: Any) -> str:
    """With its placeholders filled in. Those that stand for amounts are written as money."""
    amounts = {name: money(values[name], currency) for name in _AMOUNTS.findall(sentence)}
    return sentence % (values | amounts)


def money(dollars: int, currency: str = DOLLARS) -> str:
    """For a sentence. On a podium or a wedge, `figure` leaves out the word for points."""
    written = figure(dollars, currency)
    if currency == POINTS:
        return ngettext("%(count)s point", "%(count)s points", dollars) % {"count": written}
    return written


def figure(amount: int, currency: str = DOLLARS) -> str:
    minus = "−" if amount < 0 else ""
    return minus + with_sign(grouped(abs(amount)), currency)


def with_sign(number: str, currency: str) -> str:
    """$500, or 500 $."""
    if not (sign := CURRENCIES[currency]):
        return number
    # Translators: an amount of money, such as $500. A space in it must be a no-break space.
    return _("%(sign)s%(number)s") % {"sign": sign, "number": number}


def refusal_text(error: Exception | str) -> str:
    reason = error.args[0] if isinstance(error, Exception) else error
    values = reason.values if isinstance(reason, Reason) else {}
    amounts = {name: money(*value) for name, value in values.items() if isinstance(value, Money)}
    return translated(reason, **amounts)


def round_name(view: View) -> str:
    if view.mode is Mode.SPINNER and view.round_kind is RoundKind.REGULAR:
        return _("Round %(number)d") % {"number": view.round}
    return name_of_round(view.rules, view.round_kind, view.round)


def name_of_round(rules: Rulebook, kind: RoundKind, number: int) -> str:
    numbers = {"number": rules.after_opening(number), "last": rules.rounds}
    match kind:
        case RoundKind.BONUS:
            return _("Bonus round")
        case RoundKind.TIE_BREAK:
            return _("Tie-break")
        case RoundKind.FINAL_SPIN:
            return _("Final spin")
        case RoundKind.EVERYONE:
            return _("Puzzle %(number)d of %(last)d") % numbers
        case RoundKind.REGULAR:
            return _("Round %(number)d of %(last)d") % numbers
    if number <= len(rules.opening_toss_ups):
        numbers = {"number": number, "last": len(rules.opening_toss_ups)}
    elif (place := rules.place_in_sweep(number)) is not None:
        numbers = {"number": place + 1, "last": len(rules.closing_toss_ups)}
    elif not rules.only_toss_ups:
        return _("Toss-up")
    return _("Toss-up %(number)d of %(last)d") % numbers


def rules_name(name: str) -> str:
    """Every other rule set has a board of its name on the leaderboard."""
    unlisted = {EVERYONE.name: _("Everyone answers"), LITTLE_ONES.name: _("Little ones")}
    return unlisted.get(name) or str(Board(name).label)


def length_of(text: str, *steps: int) -> str:
    """The CSS class that sets a text smaller past each step, so that it keeps to its place.

    Steps are in the width of an everyday small letter.
    """
    width = len(text) + 0.3 * len(_CAPITAL.findall(text)) + 0.7 * len(_WIDE.findall(text))
    return LENGTHS[bisect_left(steps, width)]


def length_of_name(name: str) -> str:
    return length_of(name, 11, 19)
