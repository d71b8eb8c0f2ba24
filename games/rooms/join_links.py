"""The site's address as other devices must use it, and QR codes."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString

from games.visitors.this_machine import names_this_machine


def phone_base_url(request: HttpRequest) -> str:
    """Such as "http://192.168.1.20:8000", or "" if only this machine is known to reach us."""
    opened_at = request.build_absolute_uri("/").removesuffix("/")
    return configured_phone_url() or ("" if names_this_machine(opened_at) else opened_at)


def configured_phone_url() -> str:
    """A container cannot know its machine's address, so it names localhost until it is told."""
    is_unknown = urlsplit(settings.WOF_PHONE_URL).hostname == "localhost"
    return settings.WOF_PUBLIC_URL or ("" if is_unknown else settings.WOF_PHONE_URL)


@lru_cache(maxsize=64)  # A lobby is drawn again as its guests join.
def qr_code(url: str) -> SafeString:
    # Plain `make` would give Micro QR for a short address, which phones cannot read.
    symbol = segno.make_qr(url, error="m")
    # With a white ground of its own, as forced colours replace a style sheet's.
    return SafeString(symbol.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None))
