from datetime import date

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules.names import why_not_a_name
from games.rules.rulebook import LONGEST_NAME
from games.stage.wording import refusal_text
from puzzles.limits import MAX_NAME
from puzzles.text import visible_line

FIELD = {"class": "field", "dir": "auto"}


class LessonForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name, such as the class"),
        max_length=MAX_NAME,
        required=False,
        widget=forms.TextInput(FIELD),
    )

    def clean_name(self) -> str:
        return visible_line(self.cleaned_data["name"])


class AssignmentForm(LessonForm):
    last_day = forms.DateField(
        label=gettext_lazy("Last day, if any"),
        required=False,
        widget=forms.DateInput({"class": "field", "type": "date"}, "%Y-%m-%d"),
    )

    def clean_last_day(self) -> date | None:
        day: date | None = self.cleaned_data["last_day"]
        if day and day < timezone.localdate() and day != self.initial.get("last_day"):
            raise forms.ValidationError(_("That day has passed. Choose today or a later one."))
        return day


class PersonForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_NAME)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if reason := why_not_a_name(name, ()):
            raise forms.ValidationError(refusal_text(reason))
        return name
