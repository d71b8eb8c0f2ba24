"""The start page's rule set and house rules. A field left alone keeps the rule set's own value."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.core.validators import EMPTY_VALUES
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.models import PuzzleList
from games.play.deck import ListDeck
from games.rules import CLASSIC, Rulebook
from games.rules.rulebook import (
    EVERYONE,
    HIGHEST_MINIMUM,
    MINUTES,
    RANDOM_WEDGES,
    ROUNDS,
    RULEBOOKS,
    TURN_SECONDS,
    Pace,
    Pay,
)
from games.rules.wheels import DESIGNS
from games.stage.wording import rules_name
from games.start.widgets import Select
from puzzles.formats import ungrouped

DEAREST_VOWEL = 1000
RANDOM, OFF, ALL, LISTED = "random", "off", "all", "listed"
WHEELS = {RANDOM: ()} | {str(number): (number,) for number in DESIGNS}
FOR_THE_WHEEL = ("minimum", "bonus", "clock", "wheel", "wedges", "vowel_price", "pay", "turn_clock")


def rule_set_in(fields: Mapping[str, Any]) -> Rulebook:
    """`fields` may be as they were sent, and invalid."""
    return RULEBOOKS.get(fields.get("rules", ""), CLASSIC)


def unused_by(rules: Rulebook) -> set[str]:
    """The fields that a rule set has no use for."""
    is_used = dict.fromkeys(FOR_THE_WHEEL, rules.takes_wheel_rules) | {
        "pace": rules.has_toss_ups,
        "runs_itself": rules.everyone_answers,
        "currency": not rules.for_children,
    }
    return {name for name in is_used if not is_used[name]}


def usual_values(rules: Rulebook) -> dict[str, str]:
    """What a control shows while it is left alone, where that depends on the rule set."""
    seconds = rules.bonus_seconds
    return {
        "rounds": str(rules.rounds),
        "minimum": str(rules.minimum),
        "vowel_price": str(rules.vowel_price),
        "wheel": str(_("Show wheels in turn") if rules.wheels else _("A random one each round")),
        "clock": _in_seconds(seconds) if seconds else gettext("Off"),
    }


def suits_everyone(saved: PuzzleList | None) -> bool:
    """Whether most of a list's puzzles have a clue that could give the answer."""
    puzzles = ListDeck.of(saved).puzzles if saved else ()
    return 2 * sum(puzzle.has_a_clue for puzzle in puzzles) > len(puzzles)


def with_default_rules(fields: dict[str, str], saved: PuzzleList | None) -> dict[str, str]:
    """With phones and no rules named, a list that suits Everyone answers is played so."""
    has_phones = "phones" in fields or fields.get("teams")
    is_everyones = has_phones and not fields.get("rules") and suits_everyone(saved)
    return fields | {"rules": EVERYONE.name} if is_everyones else fields


def too_short(rules: Rulebook) -> tuple[str, str]:
    """The field to blame and the reason, when the puzzles leave these rules no round."""
    if not rules.final_spin:
        return "bonus", gettext("A bonus round needs a second puzzle.")
    message = gettext("These rules need at least %(count)d puzzles.")
    return "rules", message % {"count": replace(rules, rounds=1).puzzles_needed}


def choice(label: Any, choices: Any, **kwargs: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, required=False, widget=Select, **kwargs)


class AmountField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        return super().to_python(ungrouped(value) if isinstance(value, str) else value)


def _amount(label: Any, least: int, most: int, placeholder: Any = "") -> forms.IntegerField:
    # Not a number input, whose text a browser sends as empty if it is no number.
    box = forms.TextInput({"inputmode": "numeric", "class": "field", "placeholder": placeholder})
    return AmountField(label=label, min_value=least, max_value=most, required=False, widget=box)


def _wheel_choices() -> list[tuple[Any, Any]]:
    designs = [(n, _("Show wheel %(number)d throughout") % {"number": n}) for n in DESIGNS]
    return [("", ""), (RANDOM, _("A random one each round")), *designs]


def _in_seconds(count: int) -> str:
    return ngettext("%(count)d second", "%(count)d seconds", count) % {"count": count}


def _clock_choices() -> list[tuple[Any, Any]]:
    return [("", ""), *((n, _in_seconds(n)) for n in (45, 60, 90, 120)), (OFF, _("Off"))]


def turn_clocks(off: str = "") -> list[tuple[Any, Any]]:
    return [(off, _("Off")), *((n, _in_seconds(n)) for n in TURN_SECONDS)]


class TurnClockField(forms.ChoiceField):
    widget = Select

    def clean(self, value: Any) -> Any:
        return super().clean("" if value == OFF else value)


class RulesForm(forms.Form):
    """The usual choice of each house rule is sent as empty. The page has them in this order."""

    rules = choice(_("Rules"), lambda: [(name, rules_name(name)) for name in RULEBOOKS])
    rounds = choice(
        _("Rounds"),
        [("", ""), (ALL, _("Every puzzle")), *((n, n) for n in ROUNDS)],
        error_messages={"invalid_choice": _("Choose 1 to 50 rounds, or every puzzle.")},
    )
    order = choice(_("Order of puzzles"), [("", _("Shuffled")), (LISTED, _("As listed"))])
    turn_clock = TurnClockField(label=_("Turn clock"), choices=turn_clocks, required=False)
    minutes = _amount(_("End in so many minutes"), min(MINUTES), max(MINUTES), _("No limit"))
    minimum = _amount(_("Minimum for a solve"), 0, HIGHEST_MINIMUM)
    bonus = choice(_("Bonus round"), [("", _("On")), (OFF, _("Off"))])
    clock = choice(_("Bonus clock"), _clock_choices)
    pace = choice(
        _("Toss-up pace"), [("", _("Normal")), (Pace.SLOW, _("Slow")), (Pace.OFF, _("No clock"))]
    )
    runs_itself = choice(
        _("Between puzzles"), [("", _("Wait for a press")), ("on", _("Run by itself"))]
    )
    wheel = choice(_("Wheel"), _wheel_choices)
    wedges = choice(
        _("Wedges on a random wheel"),
        [("" if n == CLASSIC.random_wedges else n, n) for n in reversed(RANDOM_WEDGES)],
    )
    vowel_price = _amount(_("Price of a vowel, in dollars"), 0, DEAREST_VOWEL)
    pay = choice(
        _("A dollar wedge pays"),
        [
            ("", _("For each letter")),
            (Pay.ONCE, _("Once for a hit")),
            (Pay.ON_SPIN, _("As soon as spun")),
        ],
    )

    def show_usual_values(self, rules: Rulebook) -> None:
        for name, text in usual_values(rules).items():
            widget = self.fields[name].widget
            if isinstance(widget, Select):
                widget.choices = [(key, label or text) for key, label in widget.choices]
            else:
                widget.attrs["placeholder"] = text

    def rulebook(self, unused: set[str]) -> Rulebook:
        """With every house rule but `rounds`, which depends on the puzzles."""
        usual = rule_set_in(self.cleaned_data)
        chosen = {
            name: value
            for name, value in self.cleaned_data.items()
            if name not in unused and value not in EMPTY_VALUES
        }
        return replace(
            usual,
            listed=chosen.get("order") == LISTED,
            turn_seconds=_seconds(chosen.get("turn_clock")),
            minutes=chosen.get("minutes"),
            minimum=chosen.get("minimum", usual.minimum),
            bonus=usual.bonus and chosen.get("bonus") != OFF,
            bonus_seconds=_seconds(chosen.get("clock", usual.bonus_seconds)),
            pace=Pace(chosen.get("pace", usual.pace)),
            runs_itself="runs_itself" in chosen,
            wheels=WHEELS.get(chosen.get("wheel", ""), usual.wheels),
            random_wedges=int(chosen.get("wedges", usual.random_wedges)),
            vowel_price=chosen.get("vowel_price", usual.vowel_price),
            pay=Pay(chosen.get("pay", usual.pay)),
        )


HOUSE_RULES = [name for name in RulesForm.base_fields if name != "rules"]


def _seconds(chosen: str | int | None) -> int | None:
    return int(chosen) if chosen and chosen != OFF else None
