"""The start form's controls. Django's own would render a template for each of 150 options."""

from typing import Any

from django import forms
from django.utils.safestring import SafeString

from games.stage.partials import partial


class Select(forms.Select):
    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        options = tuple((str(key), str(label)) for key, label in self.choices)
        chosen = next((key for key, _label in options if key == str(value or "")), None)
        return _select(name, chosen, options, tuple(attrs.items()))


@partial("start/select.html")
def _select(name: str, chosen: str | None, options: Any, attrs: Any) -> dict[str, Any]:
    return {"name": name, "chosen": chosen, "options": options, "attrs": attrs}
