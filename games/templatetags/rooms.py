"""`{% load rooms %}{% way_back %}`: for a guest who has strayed from their game."""

from typing import Any

from django import template

from games.rooms import guests
from games.visitors import browsers

register = template.Library()


@register.inclusion_tag("rooms/way_back.html", takes_context=True)
def way_back(context: template.RequestContext) -> dict[str, Any]:
    return {"guest": guests.way_back(browsers.visitor_of(context.request).browser)}
