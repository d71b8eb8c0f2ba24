"""The start page's players: how many, their names, faces and language, and which are computers."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games import opponents
from games.play.seat_labels import player_label, seat_label
from games.rules import Player
from games.rules.rulebook import LONGEST_NAME, PLAYERS, STANDARD_PLAYERS
from games.rules.state import Level
from games.stage.faces import FACES
from games.stage.wording import refusal_text
from games.start.house_rules import choice
from games.visitors.blocked_words import refused_names
from puzzles.languages import LANGUAGES
from puzzles.text import visible_line

SEATS = range(1, PLAYERS.stop)
_OF_A_SEAT = ("player", "seat", "face")
SEAT_FIELDS = ("players", *(f"{name}{seat}" for seat in SEATS for name in _OF_A_SEAT))
# Translators: the names of computer players. Each is short, friendly and different.
COMPUTER_NAMES = (_("Widget"), _("Bolt"), _("Gizmo"), _("Cog"), _("Sprocket"), _("Pixel"))
PLAYED_BY = [
    ("", _("Person")),
    (Level.EASY, _("Easy computer")),
    (Level.NORMAL, _("Normal computer")),
    (Level.HARD, _("Hard computer")),
]


def _player_choices() -> Iterator[tuple[Any, str]]:
    for count in PLAYERS:
        label = ngettext("%(count)d player", "%(count)d players", count) % {"count": count}
        yield "" if count == STANDARD_PLAYERS else count, label


class SeatsForm(forms.Form):
    players = choice(_("Players or teams"), _player_choices)
    teams = forms.BooleanField(label=_("In teams"), required=False)
    interface = choice(
        _("Language of the controls"),
        lambda: [("", _("The browser's")), *settings.LANGUAGES],
        error_messages={"invalid_choice": _("The controls do not come in that language.")},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for seat in SEATS:
            label = player_label(seat - 1)
            box = forms.TextInput(
                {"class": "field", "placeholder": label, "maxlength": LONGEST_NAME}
            )
            self.fields[f"player{seat}"] = forms.CharField(label=label, required=False, widget=box)
            played_by = _("Seat %(number)d is played by") % {"number": seat}
            self.fields[f"seat{seat}"] = choice(played_by, PLAYED_BY)
            self.fields[f"face{seat}"] = forms.ChoiceField(
                choices=[("", ""), *FACES.items()],
                required=False,
                error_messages={"invalid_choice": _("Choose one of the faces.")},
            )

    def seats(self) -> list[list[forms.BoundField]]:
        return [[self[f"{field}{seat}"] for field in _OF_A_SEAT] for seat in SEATS]

    def chosen_interface(self) -> str:
        return self.cleaned_data.get("interface") or translation.get_language()

    def seated(self) -> list[Player]:
        count = int(self.cleaned_data.get("players") or STANDARD_PLAYERS)
        with translation.override(self.chosen_interface()):  # for "Player 1"
            return [self._player(seat) for seat in SEATS[:count]]

    def clean(self) -> None:
        players = self.seated()
        for index, reason in refused_names([player.name for player in players]).items():
            self.add_error(f"player{index + 1}", refusal_text(reason))
        if all(player.computer for player in players):
            self.add_error("seat1", _("At least one player must be a person."))

    def refuse_computers(self, reason: str) -> None:
        for seat, player in enumerate(self.seated(), 1):
            if player.computer:
                self.add_error(f"seat{seat}", reason)

    def _player(self, seat: int) -> Player:
        name = visible_line(self.cleaned_data.get(f"player{seat}", ""))
        if level := self.cleaned_data.get(f"seat{seat}"):
            return Player(name or str(COMPUTER_NAMES[seat - 1]), Level(level))
        face = self.cleaned_data.get(f"face{seat}", "")
        label = seat_label(seat - 1, self.cleaned_data.get("teams", False))
        return Player(name or label, unnamed=not name, face=face)


def why_no_computers(language: str) -> str:
    if opponents.supports_language(language):
        return ""
    message = _("Computers have no %(language)s word list, so cannot play this.")
    return message % {"language": _(LANGUAGES[language].name)}


def solo(fields: dict[str, str]) -> dict[str, str]:
    """The first player against two computers, at the levels chosen for them if any."""
    solo_fields = fields | {"players": "", "seat1": "", "hosted": ""}
    for seat in SEATS[1:STANDARD_PLAYERS]:
        if not fields.get(f"seat{seat}"):
            solo_fields |= {f"seat{seat}": Level.NORMAL.value, f"player{seat}": ""}
    return solo_fields
