from contextlib import suppress
from typing import Any

from django import template
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.templatetags.static import static

from wof_site import owner
from wof_site.lan import Lan, switch_for

register = template.Library()


@register.simple_tag(takes_context=True)
def lan_switch(context: Any) -> Lan | None:
    """For a browser that may open the site to the local network."""
    request = context.get("request")
    return switch_for(request) if request else None


@register.simple_tag(takes_context=True)
def is_apps_owner(context: Any) -> bool:
    request = context.get("request")
    return bool(request) and owner.is_owner(request)


@register.simple_tag
def phone_url_setting() -> str:
    return settings.WOF_PHONE_URL


@register.simple_tag(takes_context=True)
def absolute_static(context: Any, path: str) -> str:
    request = context.get("request")
    if request and not settings.WOF_PUBLIC_URL:
        with suppress(DisallowedHost):  # The page that refuses the host is rendered too.
            return str(request.build_absolute_uri(static(path)))
    return settings.WOF_PUBLIC_URL + static(path)
