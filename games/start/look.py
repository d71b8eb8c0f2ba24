from django import forms
from django.utils.translation import gettext_lazy as _

from games.stage.looks import STAGE_LOOKS


class LookForm(forms.Form):
    look = forms.ChoiceField(label=_("Look"), choices=list(STAGE_LOOKS.items()), required=False)
