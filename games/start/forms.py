"""The start page's form."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext_lazy as _

from games.models import PuzzleList
from games.play.deck import ListDeck, Source
from games.play.game_setup import GameSetup
from games.rules import Player, Rulebook
from games.rules.rulebook import CLASSIC, ROUNDS, STANDARD_PLAYERS
from games.stage.wording import money
from games.start import quick_game, seats
from games.start.house_rules import ALL, choice, rule_set_in, suits_everyone, too_short
from games.start.occasions import SetupForm, unused_fields
from games.start.quick_game import count_puzzles
from games.start.seats import why_no_computers
from puzzles.models import Bank, BuiltinBankVersion

# The page sends nothing for a usual value, but a script may spell it out.
USUAL = {
    "players": str(STANDARD_PLAYERS),
    "pace": "usual",
    "wedges": str(CLASSIC.random_wedges),
    "order": "shuffled",
    "bonus": "on",
}
QUICK_GAME_FIELDS = ("bank", "player1", "face1", "interface", "look")
MINIMUM_FOR_A_LIST = 1000  # a team that knows its own words solves before it has earned anything


def _without_usual(fields: Mapping[str, str]) -> dict[str, str]:
    rules = rule_set_in(fields)
    plays_all = rules.everyone_answers and fields.get("list")
    usual = USUAL if plays_all else USUAL | {"rounds": str(rules.rounds)}
    return {name: text for name, text in fields.items() if usual.get(name) != text}


class StartForm(SetupForm):
    bank = choice(
        _("Puzzle bank"),
        (),
        error_messages={"invalid_choice": _("That bank is no longer offered. Choose another.")},
    )

    def __init__(
        self, *args: Any, pasted: PuzzleList | None = None, is_admin: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.is_quick_game = quick_game.is_asked_for(self.data)
        if self.is_quick_game:
            self.data = {name: self.data.get(name, "") for name in QUICK_GAME_FIELDS}
        elif "solo" in self.data:
            self.data = seats.solo(dict(self.data))
        self.data = _without_usual(self.data)
        self.pasted, self.is_admin = pasted, is_admin
        self.banks: dict[str, Source]
        if pasted:
            self.data.pop("bank", None)
            self.banks = {"": ListDeck.of(pasted)}
        else:
            self.banks = {str(bank.pk): bank for bank in Bank.objects.public().not_empty()}
        self.fields["bank"].choices = [  # type: ignore[attr-defined]
            (key, bank.name) for key, bank in self.banks.items()
        ]
        if (language := get_language()) != "en":  # In English, the site's first bank stays first.
            native = (key for key, bank in self.banks.items() if bank.language == language)
            self.fields["bank"].initial = next(native, None)

    def seated(self) -> list[Player]:
        return super().seated()[: 1 if self.is_quick_game else None]

    def has_options(self) -> bool:
        """The minimum that is suggested for a list is not reason enough to unfold them."""
        fields = (self[name] for name in (*self.option_names(), "hosted"))
        return any(f.errors or (f.value() and f.value() != MINIMUM_FOR_A_LIST) for f in fields)

    def suggest_for(self, pasted: PuzzleList) -> str:
        """Prefill the rules that suit the pasted list, and say what they are."""
        said, has = [], len(pasted.playable_rows)
        rounds, usual = self.initial.get("rounds"), rule_set_in(self.initial)
        if usual.has_toss_ups or usual.for_children:
            return ""
        if rounds != ALL and 1 < has <= int(rounds or usual.rounds):
            self.initial["rounds"] = ALL if suits_everyone(pasted) else has - 1
            self.initial["bonus"] = ""
            fewer = ngettext(
                "Your list has %(has)d puzzles: enough for %(rounds)d round and the bonus round.",
                "Your list has %(has)d puzzles: enough for %(rounds)d rounds and the bonus round.",
                has - 1,
            )
            said.append(fewer % {"has": has, "rounds": has - 1})
        if "minimum" not in self.initial:
            self.initial["minimum"] = MINIMUM_FOR_A_LIST
            least = _("Whoever solves a puzzle banks at least %(amount)s.")
            said.append(least % {"amount": money(MINIMUM_FOR_A_LIST)})
        return " ".join(said)

    @cached_property
    def kids_bank(self) -> str:
        """The choice that is the default of Little ones, if the site offers it."""
        built_in = BuiltinBankVersion.objects.filter(slug="kids").values_list("bank", flat=True)
        return next((key for key in map(str, built_in) if key in self.banks), "")

    def clean_bank(self) -> Source:
        if not self.banks:
            raise forms.ValidationError(_("There is no puzzle bank yet. An admin can add one."))
        kids = rule_set_in(self.data).for_children and self.kids_bank
        return self.banks[self.cleaned_data["bank"] or kids or next(iter(self.banks))]

    def clean(self) -> None:
        super().clean()
        if bank := self.cleaned_data.get("bank"):
            self._check_bank(bank)
        if not self.errors:
            self._check_rounds()

    def game_setup(self, *, by_owner: bool) -> GameSetup:
        used = self.fields.keys() - unused_fields(self.data)
        sent = {name: self.data[name] for name in sorted(used) if self.data.get(name)}
        sent |= {"list": self.pasted.copy_key} if self.pasted else {}
        bank = self.cleaned_data["bank"]
        setup = self.setup_for(self._rules, bank, setup=sent, by_list_owner=by_owner)
        return quick_game.made_from(setup) if self.is_quick_game else setup

    @cached_property
    def _rules(self) -> Rulebook:
        rules, rounds = self.rulebook(unused_fields(self.data)), self.cleaned_data["rounds"]
        if rounds == ALL:
            return rules.for_puzzles(count_puzzles(self.cleaned_data["bank"]))
        if self.pasted and rules.everyone_answers and not rounds:
            return rules.for_puzzles(count_puzzles(self.cleaned_data["bank"], max(ROUNDS)))
        return replace(rules, rounds=int(rounds or rules.rounds))

    def _check_bank(self, bank: Source) -> None:
        is_closed = isinstance(bank, Bank) and not bank.open_to_hosts
        if self.cleaned_data["hosted"] and is_closed and not self.is_admin:
            message = _(
                "%(bank)s is kept off hosts' desks. Choose another bank, or log in as an admin."
            )
            self.add_error("bank", message % {"bank": bank.name})
        elif any(p.computer for p in self.seated()) and (why := why_no_computers(bank.language)):
            self.add_error("bank", why)

    def _check_rounds(self) -> None:
        if self._rules.rounds < min(ROUNDS):
            self.add_error(*too_short(self._rules))
        elif self._rules.rounds > max(ROUNDS):
            message = ngettext(
                "Every puzzle would make %(count)d round, and a game has at most %(most)d.",
                "Every puzzle would make %(count)d rounds, and a game has at most %(most)d.",
                self._rules.rounds,
            )
            self.add_error("rounds", message % {"count": self._rules.rounds, "most": max(ROUNDS)})
