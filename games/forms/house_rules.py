"""The start page's rule set and house rules. A field left alone keeps the rule set's own value."""

from dataclasses import replace
from typing import Any

from django import forms

from games.rules import CLASSIC, Rulebook
from games.rules.rulebook import RANDOM_WEDGES, ROUNDS, RULEBOOKS, Pay
from games.rules.wheels import DESIGNS

DEAREST_VOWEL = 1000
RANDOM, OFF = "random", "off"


class AmountInput(forms.TextInput):
    """Not a number input, whose text a browser sends as empty if it is no number."""

    def __init__(self, attrs: dict[str, Any]) -> None:
        super().__init__(attrs | {"inputmode": "numeric"})


def _choice(label: str, choices: list[tuple[Any, str]]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False)


class RulesForm(forms.Form):
    rules = _choice("Rules", [("classic", "Classic"), ("show", "Show")])
    rounds = _choice("Rounds", [("" if n == CLASSIC.rounds else n, str(n)) for n in ROUNDS])
    vowel_price = forms.IntegerField(
        label="Price of a vowel, in dollars",
        min_value=0,
        max_value=DEAREST_VOWEL,
        required=False,
        widget=AmountInput({"placeholder": "As usual"}),
    )
    wheel = _choice(
        "Wheel",
        [("", "As usual"), (RANDOM, "A random one each round")]
        + [(design, f"Show wheel {design} throughout") for design in DESIGNS],
    )
    wedges = _choice(
        "Wedges on a random wheel",
        [("" if n == CLASSIC.random_wedges else n, str(n)) for n in reversed(RANDOM_WEDGES)],
    )
    pay = _choice(
        "A dollar wedge pays",
        [("", "For each letter"), (Pay.ONCE, "Once for a hit"), (Pay.ON_SPIN, "As soon as spun")],
    )
    clock = _choice(
        "Bonus clock",
        [("", "As usual"), *((n, f"{n} seconds") for n in (45, 60, 90, 120)), (OFF, "Off")],
    )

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
