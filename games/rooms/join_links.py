"""The site's address as other devices must use it, and QR codes."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString


def phone_base_url(request: HttpRequest) -> str:
    """Such as "http://192.168.1.20:8000", or "" if only this machine is known to reach us."""
    opened_at = request.build_absolute_uri("/").removesuffix("/")
    return settings.WOF_PHONE_URL or ("" if _is_this_machine(opened_at) else opened_at)


def qr_code(url: str) -> SafeString:
    # Plain `make` would give Micro QR for a short address, which phones cannot read.
    symbol = segno.make_qr(url, error="m")
    return SafeString(symbol.svg_inline(omitsize=True, svgclass=None, lineclass=None))


def _is_this_machine(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
