"""Players' names and money, as the desk's dialog and the spinner's Players page edit them."""

import re
from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils.formats import get_format
from django.utils.translation import gettext as _

from games.rules import Correction, Player, Refused, arguments
from games.rules.money import DOLLARS
from games.rules.refusals import Why
from games.stage.wording import refusal_text

COLUMNS = ("name", "score", "total")
_AMOUNT = re.compile(r"\$?\s?([0-9]{1,12}|[0-9]{1,3}(?:[,.\s][0-9]{3}){1,3})\s?\$?")


class CorrectionsForm(forms.Form):
    """Only what was edited counts, so a form that was left open undoes no later move.

    A row's fields are named for its seat, as in `score0`. Each is sent with the value that it
    first showed.
    """

    position = forms.IntegerField(required=False, widget=forms.HiddenInput)  # of the round shown

    def __init__(self, data: QueryDict | None, position: int, currency: str = DOLLARS) -> None:
        self.sent = QueryDict(mutable=True) if data is None else data.copy()
        super().__init__(None if data is None else self.sent, initial={"position": position})
        self.currency = currency

    def add_field(self, name: str, label: str, initial: str, widget: forms.Widget) -> None:
        widget.attrs["class"] = "field"
        self.fields[name] = forms.CharField(
            label=label, initial=initial, required=False, show_hidden_initial=True, widget=widget
        )

    def is_edited(self, name: str) -> bool:
        return name in self.changed_data and name in self.cleaned_data

    def read_row(self, row: int, seat: int, player: Player) -> Correction:
        """What the row changes of the player, who will sit in `seat`. Call it from `clean`."""
        name = self.cleaned_data[f"name{row}"] if self.is_edited(f"name{row}") else None
        score, was_score = self._read_amount(f"score{row}", player.score)
        total, was_total = self._read_amount(f"total{row}", player.total)
        shown = self.cleaned_data.get("position")
        if score is not None and shown not in (None, self.initial["position"]):
            self._refuse(f"score{row}", _("Not saved: another round has begun meanwhile."))
            self.add_error(f"score{row}", _("Save again to use your amount anyway."))
            self.sent["position"] = self.initial["position"]
        return Correction(
            seat, None if name == player.name else name, score, total, was_score, was_total
        )

    def add_refusal(self, error: Exception, rows: Sequence[int]) -> None:
        """Put the reason beside its field. `rows` gives the row of each seat."""
        reason = error.reason if isinstance(error, Refused) else None
        if reason is None or "field" not in reason.values:
            self.add_error(None, refusal_text(error))
            return
        name = f"{reason.values['field']}{rows[reason.values['seat']]}"
        self._refuse(name, refusal_text(error))
        if reason.code in (Why.SCORE_HAS_CHANGED, Why.TOTAL_HAS_CHANGED):
            self.add_error(name, _("Save again to use your amount anyway."))

    def _refuse(self, refused: str, message: str) -> None:
        """The form is shown again with the edits, and elsewhere with the game as it is now."""
        self.add_error(refused, message)
        for name, field in self.fields.items():
            if field.initial is not None and name not in self.changed_data:
                self.sent[name] = self.sent[self.add_initial_prefix(name)] = field.initial
        self.sent[self.add_initial_prefix(refused)] = self.fields[refused].initial

    def _read_amount(self, name: str, now: int) -> tuple[int | None, int | None]:
        """The new amount and the one that was shown, or two Nones if it is to stay."""
        if not self.is_edited(name):
            return None, None
        try:
            amount = arguments.in_bounds(_number(self.cleaned_data[name] or "0"), self.currency)
        except Refused as error:
            self.add_error(name, refusal_text(error))
            return None, None
        shown = _number(self.sent.get(self.add_initial_prefix(name), ""))
        return (None, None) if amount in (now, shown) else (amount, shown)


def _number(typed: str) -> int | None:
    found = _AMOUNT.fullmatch(typed)
    # 1,500 is one and a half in German, and 1.500 is in English.
    if not found or get_format("DECIMAL_SEPARATOR") in typed:
        return None
    return int(re.sub(r"\D", "", found[1]))
