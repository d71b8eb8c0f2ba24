"""The start page's rule set and house rules. A field left alone keeps the rule set's own value."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.rules import CLASSIC, Rulebook
from games.rules.rulebook import RANDOM_WEDGES, ROUNDS, RULEBOOKS, Pay
from games.rules.wheels import DESIGNS

DEAREST_VOWEL = 1000
RANDOM, OFF = "random", "off"
AS_USUAL = _("As usual")


class AmountInput(forms.TextInput):
    """Not a number input, whose text a browser sends as empty if it is no number."""

    def __init__(self, attrs: dict[str, Any]) -> None:
        super().__init__(attrs | {"inputmode": "numeric"})


def number_choices(numbers: Iterable[int], usual: int) -> list[tuple[int | str, str]]:
    """The usual number is sent as empty, like every other field that is left alone."""
    return [("" if number == usual else number, str(number)) for number in numbers]


def _choice(label: Any, choices: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False)


def _wheel_choices() -> list[tuple[Any, Any]]:
    designs = [(n, _("Show wheel %(number)d throughout") % {"number": n}) for n in DESIGNS]
    return [("", AS_USUAL), (RANDOM, _("A random one each round")), *designs]


def _clock_choices() -> list[tuple[Any, Any]]:
    seconds = [
        (n, ngettext("%(count)d second", "%(count)d seconds", n) % {"count": n})
        for n in (45, 60, 90, 120)
    ]
    return [("", AS_USUAL), *seconds, (OFF, _("Off"))]


class RulesForm(forms.Form):
    rules = _choice(_("Rules"), [("classic", _("Classic")), ("show", _("Show"))])
    rounds = _choice(_("Rounds"), number_choices(ROUNDS, CLASSIC.rounds))
    vowel_price = forms.IntegerField(
        label=_("Price of a vowel, in dollars"),
        min_value=0,
        max_value=DEAREST_VOWEL,
        required=False,
        widget=AmountInput({"placeholder": AS_USUAL}),
    )
    wheel = _choice(_("Wheel"), _wheel_choices)
    wedges = _choice(
        _("Wedges on a random wheel"), number_choices(RANDOM_WEDGES[::-1], CLASSIC.random_wedges)
    )
    pay = _choice(
        _("A dollar wedge pays"),
        [
            ("", _("For each letter")),
            (Pay.ONCE, _("Once for a hit")),
            (Pay.ON_SPIN, _("As soon as spun")),
        ],
    )
    clock = _choice(_("Bonus clock"), _clock_choices)

    HOUSE_RULES = ("rounds", "vowel_price", "wheel", "wedges", "pay", "clock")

    def rulebook(self) -> Rulebook:
        chosen = self.cleaned_data
        usual = RULEBOOKS[chosen["rules"] or CLASSIC.name]
        wheels = _wheels(chosen["wheel"], usual)
        return replace(
            usual,
            rounds=int(chosen["rounds"] or usual.rounds),
            vowel_price=usual.vowel_price if (price := chosen["vowel_price"]) is None else price,
            wheels=wheels,
            random_wedges=int((not wheels and chosen["wedges"]) or usual.random_wedges),
            pay=Pay(chosen["pay"] or usual.pay),
            bonus_seconds=_seconds(chosen["clock"], usual),
        )


def _wheels(choice: str, usual: Rulebook) -> tuple[int, ...]:
    if not choice:
        return usual.wheels
    return () if choice == RANDOM else (int(choice),)


def _seconds(choice: str, usual: Rulebook) -> int | None:
    if not choice:
        return usual.bonus_seconds
    return None if choice == OFF else int(choice)
