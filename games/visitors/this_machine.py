"""Tells a browser on the server's own machine from every other."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.http import HttpRequest

# A proxy on this machine connects from loopback too, and adds one of these.
PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


def is_own_browser(request: HttpRequest) -> bool:
    return is_own_connection(
        request.META.get("REMOTE_ADDR", ""), request.headers.get("Host", ""), request.headers
    )


def is_own_connection(address: str, host: str, header_names: Collection[str]) -> bool:
    by_proxy = any(name.lower().startswith(PROXY_HEADERS) for name in header_names)
    return not by_proxy and _is_loopback(address) and names_this_machine(f"//{host}")


def names_this_machine(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        return False
    is_localhost = host.rstrip(".").rpartition(".")[2] == "localhost"
    return is_localhost or host in ("0.0.0.0", "::") or _is_loopback(host)


def _is_loopback(address: str) -> bool:
    try:
        return ip_address(address).is_loopback
    except ValueError:
        return False
