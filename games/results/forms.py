from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.play.storage import SavedGame
from games.rules.rulebook import LONGEST_NAME
from games.stage.wording import refusal_text
from games.visitors.blocked_words import refused_names
from puzzles.text import visible_line


class WinnerNameForm(forms.Form):
    name = forms.CharField(
        label=_("The winner's name, for the leaderboard"),
        required=False,
        widget=forms.TextInput({"class": "field", "maxlength": LONGEST_NAME}),
    )

    def __init__(self, game: SavedGame, *args: Any) -> None:
        super().__init__(*args)
        players = enumerate(game.state.players)
        self.others = [player.name for seat, player in players if seat != game.state.turn]

    def clean_name(self) -> str:
        name = visible_line(self.cleaned_data["name"])
        if not name:
            raise forms.ValidationError(_("Type a name."))
        if reason := refused_names([*self.others, name]).get(len(self.others)):
            raise forms.ValidationError(refusal_text(reason))
        return name
