"""The dialog that corrects one player."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.rules import State
from games.rules.arguments import MOST_MONEY
from games.rules.rulebook import LONGEST_NAME
from games.stage.corrections_form import CorrectionsForm


class PlayerForm(CorrectionsForm):
    def __init__(self, state: State, seat: int, data: QueryDict | None = None) -> None:
        super().__init__(data, state.round.position, state.rules.currency)
        self.seat, self.player = seat, state.players[seat]
        self.auto_id = f"correct-{seat}-%s"
        limits = {"min": 0, "max": MOST_MONEY, "required": True}
        score_box = forms.NumberInput(limits | {"autofocus": not state.in_bonus})
        total_box = forms.NumberInput(limits | {"autofocus": state.in_bonus})
        name_box = forms.TextInput({"maxlength": LONGEST_NAME, "autocorrect": "off"})
        self.add_field(f"score{seat}", _("Round score"), str(self.player.score), score_box)
        self.add_field(f"total{seat}", _("Total"), str(self.player.total), total_box)
        self.add_field(f"name{seat}", _("Name"), self.player.name, name_box)
        if seat == state.round.solver and not state.in_bonus:
            self.fields[f"score{seat}"].help_text = _(
                "This score is banked. Correct it alone, and the total follows."
            )

    def clean(self) -> None:
        self.correction = self.read_row(self.seat, self.seat, self.player)
