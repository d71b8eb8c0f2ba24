"""`{% load faces %}{% face "owl" "glad" %}`, and the choices of a face and of a look."""

from typing import Any

from django import template

from games.stage import faces
from games.stage.looks import STAGE_LOOKS
from games.stage.partials import partial

register = template.Library()
register.simple_tag(faces.drawing, name="face")


@register.simple_tag
@partial("start/faces.html")
def face_picker(seat: int, chosen: str | None) -> dict[str, Any]:
    """For a start form. The seat's usual face is sent as empty, like any field left alone."""
    usual, worn = faces.chosen_or_usual(seat, ""), faces.chosen_or_usual(seat, chosen)
    choices = [(face, "" if face == usual else face, name) for face, name in faces.FACES.items()]
    return {"number": seat + 1, "worn": worn, "robot": faces.robot_for(seat), "choices": choices}


@register.inclusion_tag("stage/face_dialog.html", takes_context=True)
def face_dialog(context: template.Context, game_id: str) -> dict[str, Any]:
    return {"game_id": game_id, "faces": faces.FACES, "csrf_token": context["csrf_token"]}


@register.simple_tag
def stage_looks() -> dict[str, Any]:
    return STAGE_LOOKS
