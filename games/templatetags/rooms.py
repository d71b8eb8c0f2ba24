"""A guest's link back to their game, and the table's notice that a guest asks to come back."""

from typing import Any

from django import template
from django.urls import reverse

from games.rooms import guests, lobby
from games.visitors import browsers

register = template.Library()


@register.inclusion_tag("rooms/way_back.html", takes_context=True)
def way_back(context: template.RequestContext) -> dict[str, Any]:
    return {"guest": guests.way_back(browsers.visitor_of(context.request).browser)}


@register.inclusion_tag("rooms/claim.html")
def claim_notice(game_id: str, desk_key: str) -> dict[str, Any]:
    url = reverse("phones", args=[game_id], query={"desk": desk_key} if desk_key else None)
    return {"claims": lobby.claims(game_id), "lobby_url": url}
