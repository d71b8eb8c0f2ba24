"""The start page's form."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games import opponents
from games.forms.house_rules import RulesForm
from games.forms.seats import SeatsForm
from games.forms.unused_settings import unused_settings
from games.game_setup import GameSetup
from games.rules.rulebook import CLASSIC, STANDARD_PLAYERS
from games.rules.state import Mode
from puzzles.languages import LANGUAGES
from puzzles.models import Bank

# The page sends nothing for a usual number, but a script may spell it out.
USUAL = {
    "players": str(STANDARD_PLAYERS),
    "rounds": str(CLASSIC.rounds),
    "wedges": str(CLASSIC.random_wedges),
}


def without_usual(fields: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in fields.items() if USUAL.get(name) != text}


class StartForm(SeatsForm, RulesForm):
    bank = forms.ChoiceField(
        label=_("Puzzle bank"),
        required=False,
        error_messages={"invalid_choice": _("That bank is no longer offered. Choose another.")},
    )
    hosted = forms.BooleanField(label=_("With a host"), required=False)

    def __init__(self, *args: Any, pasted: Bank | None = None, **kwargs: Any) -> None:
        super().__init__(*args, label_suffix="", **kwargs)
        self.data = without_usual(self.data)
        self.pasted = pasted
        offered = [pasted] if pasted else Bank.objects.public()
        self.banks = {str(bank.pk): bank for bank in offered}
        self.fields["bank"].choices = [  # type: ignore[attr-defined]
            (key, bank.name) for key, bank in self.banks.items()
        ]
        for name, field in self.fields.items():
            if name != "hosted":
                field.widget.attrs["class"] = "field"

    def house_rules(self) -> list[forms.BoundField]:
        return [self[name] for name in ("players", *self.HOUSE_RULES)]

    def has_house_rules(self) -> bool:
        return any(field.value() or field.errors for field in self.house_rules())

    def clean_bank(self) -> Bank:
        if not self.banks:
            raise forms.ValidationError(_("There is no puzzle bank yet. An admin can add one."))
        return self.banks[self.cleaned_data["bank"] or next(iter(self.banks))]

    def clean(self) -> None:
        self.check_seats()
        if bank := self.cleaned_data.get("bank"):
            self._check_bank(bank)

    def table(self) -> GameSetup:
        sent = {name: str(self.data.get(name, "")) for name in self.fields}
        used = self.fields.keys() - unused_settings(sent).keys()
        setup = {name: text for name, text in sent.items() if text and name in used}
        if self.pasted:
            setup["list"] = self.pasted.link_key or ""
        mode = Mode.HOSTED if self.cleaned_data["hosted"] else Mode.HOT_SEAT
        return GameSetup(self.seated(), self.rulebook(), self.cleaned_data["bank"], mode, setup)

    def _check_bank(self, bank: Bank) -> None:
        if self.cleaned_data["hosted"] and not bank.open_to_hosts:
            message = _("%(bank)s is kept off hosts' desks. Choose another bank.")
            self.add_error("bank", message % {"bank": bank.name})
        elif any(p.computer for p in self.seated()) and not opponents.supports_language(
            bank.language
        ):
            message = _("Computers have no %(language)s word list, so cannot play this.")
            self.add_error("bank", message % {"language": LANGUAGES[bank.language].name})
