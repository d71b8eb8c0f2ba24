"""The form that the start page and a list's Game tab share, and the start that its fields ask for.

Each occasion has its own group of game cards, so each keeps its own default without a script.
"""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import PuzzleList
from games.play.deck import Source
from games.play.game_setup import GameSetup
from games.rules.rulebook import CLASSIC, EVERYONE, RULEBOOKS, STANDARD_PLAYERS, Rulebook
from games.rules.solo import SOLO
from games.rules.state import Mode
from games.stage.looks import STAGE_LOOKS
from games.start import house_rules
from games.start.house_rules import HOUSE_RULES, OFF, RulesForm, choice, rule_set_in, suits_everyone
from games.start.seats import SEAT_FIELDS, SEATS, SeatsForm

SCREEN, PHONES, ALONE = "screen", "phones", "alone"
CARDS = {SCREEN: "rules", PHONES: "phones_rules", ALONE: "alone_rules"}
PAGE_FIELDS = ("occasion", "phones_rules", "alone_rules", "team_clock", "words", "own_list")
_UNUSED_BY_GAME = {name: house_rules.unused_by(rules) for name, rules in RULEBOOKS.items()}


class SetupForm(SeatsForm, RulesForm):
    look = forms.ChoiceField(label=_("Look"), choices=list(STAGE_LOOKS.items()), required=False)
    hosted = forms.BooleanField(label=_("With a host"), required=False)
    occasion = forms.CharField(required=False)
    phones_rules = forms.CharField(required=False)
    alone_rules = forms.CharField(required=False)
    team_clock = choice(_("Turn clock"), lambda: house_rules.turn_clocks(OFF))

    def option_names(self) -> list[str]:
        return [*HOUSE_RULES, "interface"]

    def games_without(self, name: str) -> list[str]:
        return [game for game, unused in _UNUSED_BY_GAME.items() if name in unused]

    def options(self) -> list[tuple[forms.BoundField, list[str]]]:
        """The controls under More options, each with the games that hide it."""
        values = self.data or self.initial
        game = values.get(CARDS.get(values.get("occasion", ""), "rules"), "")
        self.show_usual_values(RULEBOOKS.get(game, CLASSIC))
        return [(self[name], self.games_without(name)) for name in self.option_names()]

    def clean(self) -> None:
        super().clean()
        if rule_set_in(self.data).everyone_answers:
            self.refuse_computers(gettext("Computers do not play Everyone answers."))

    def setup_for(self, rules: Rulebook, source: Source, **more: Any) -> GameSetup:
        return GameSetup(
            self.seated(),
            rules,
            source,
            Mode.HOSTED if self.cleaned_data["hosted"] else Mode.HOT_SEAT,
            interface=self.chosen_interface(),
            teams=self.cleaned_data["teams"],
            look=self.cleaned_data["look"],
            **more,
        )


def for_the_page(fields: Mapping[str, Any], saved: PuzzleList | None = None) -> dict[str, Any]:
    """With a value for each of the page's own controls. `saved` is the list to be played."""
    rules, in_teams = fields.get("rules"), fields.get("teams") and not fields.get("occasion")
    with_phones = CLASSIC if saved and not suits_everyone(saved) else EVERYONE
    keeps_rules = rules in RULEBOOKS and (in_teams or rules != CLASSIC.name)
    defaults = {
        "occasion": PHONES if in_teams else SCREEN,
        "rules": CLASSIC.name,
        "phones_rules": rules if keeps_rules else with_phones.name,
        "alone_rules": SOLO.name,
        "team_clock": (fields.get("turn_clock") or OFF) if in_teams else "30",
    }
    return {**fields, **{name: fields.get(name) or text for name, text in defaults.items()}}


def from_the_page(sent: Mapping[str, str]) -> dict[str, str]:
    """The fields of docs/scripting.md, without those whose controls were hidden."""
    fields = {name: text for name, text in sent.items() if name not in PAGE_FIELDS}
    if (occasion := sent.get("occasion", "")) not in CARDS:
        return fields
    fields["rules"] = sent.get(CARDS[occasion], "")
    in_teams = occasion == PHONES and fields.get("teams")
    hidden = unused_fields(fields)
    if in_teams:
        fields["turn_clock"] = sent.get("team_clock", "")
    else:
        hidden.add("teams")
    if occasion == PHONES:
        fields["phones"] = "on"
    elif occasion == ALONE:
        hidden |= {*SEAT_FIELDS, "hosted"} - {"player1", "face1"}
        if fields["rules"] != SOLO.name:
            fields["solo"] = "on"  # against computers
    if rule_set_in(fields).everyone_answers:  # Only teams have seats, and no computer plays.
        hidden |= {f"seat{seat}" for seat in SEATS} if in_teams else set(SEAT_FIELDS)
    return {name: text for name, text in fields.items() if name not in hidden}


def unused_fields(fields: Mapping[str, str]) -> set[str]:
    """Those that would have no effect. `fields` are as they were sent, and may be invalid."""
    rules, wheel = rule_set_in(fields), fields.get("wheel")
    count = {str(n): n for n in SEATS}.get(fields.get("players", ""), STANDARD_PLAYERS)
    unused = {f"{name}{seat}" for seat in SEATS[count:] for name in ("player", "seat")}
    if wheel != house_rules.RANDOM and (wheel or rules.wheels):
        unused.add("wedges")
    if fields.get("bonus") == OFF:
        unused.add("clock")
    return unused | house_rules.unused_by(rules)
