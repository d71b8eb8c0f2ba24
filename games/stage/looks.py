"""The looks that a game can have. Each but the first is a set of colours in css/looks.css."""

from django.utils.translation import gettext_lazy as _

STAGE_LOOKS = {
    "": _("Studio"),
    "light": _("Light"),
    "playful": _("Playful"),
    "festive": _("Festive"),
}
