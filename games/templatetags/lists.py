"""What the start page and the paste page show of this browser's lists."""

import secrets
from typing import Any

from django import template

from games.lists import services
from games.visitors import browsers

register = template.Library()


@register.simple_tag
def ticket() -> str:
    """Goes in a form, so that the server can tell a double click from a second request."""
    return secrets.token_hex(8)


@register.inclusion_tag("lists/_own.html", takes_context=True)
def own_lists(context: template.RequestContext, most: int | None = None) -> dict[str, Any]:
    lists = services.lists_of(browsers.identify(context.request))
    shown = list(lists[: most + 1] if most else lists)
    return {"lists": shown[:most], "most": most, "has_more": bool(most and shown[most:])}
