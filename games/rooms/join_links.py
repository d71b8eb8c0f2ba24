"""The address that links are handed out with, who can reach it, and how to join a room."""

from functools import lru_cache
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.db.models import TextChoices
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.models import Room
from games.rooms.code_throttle import signature_of
from games.visitors.this_machine import names_this_machine

# Endings of names that only a home's or a school's own network resolves.
PRIVATE_NAMES = (".local", ".localdomain", ".lan", ".home", ".corp", ".internal", ".home.arpa")


class Invitation(NamedTuple):
    """Only the table and the host are shown it."""

    code: str = ""
    address: str = ""
    qr: str = ""  # none, if phones cannot reach this machine
    locked: bool = False


def invitation(request: HttpRequest, code: str) -> Invitation:
    site = phone_base_url(request)
    join = site + reverse("join")
    address = join.removeprefix("http://").removeprefix("https://").removesuffix("/")
    return Invitation(
        code, address, site and qr_code(f"{join}?code={code}&seal={signature_of(code)}")
    )


def invitation_on_stage(request: HttpRequest, game_id: str) -> Invitation:
    """Empty until the lobby has given the room a code."""
    code, locked = Room.objects.filter(game=game_id).values_list("code", "locked").first() or (
        "",
        False,
    )
    return invitation(request, code) if code and not locked else Invitation(locked=locked)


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


class Reach(TextChoices):
    COMPUTER = "computer", _("Only this computer can open this link.")
    NETWORK = "network", _("Only devices on this network can open this link.")
    ANYONE = "anyone", _("Anyone who has this link can open it, from anywhere.")


class Site(NamedTuple):
    url: str
    reach: Reach


def site_for_links(request: HttpRequest) -> Site:
    url = phone_base_url(request) or request.build_absolute_uri("/").removesuffix("/")
    return Site(url, _reach_of(url))


def _reach_of(url: str) -> Reach:
    if names_this_machine(url):
        return Reach.COMPUTER
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        is_public = ip_address(host).is_global
    except ValueError:
        is_public = "." in host and not host.endswith(PRIVATE_NAMES)
    return Reach.ANYONE if is_public else Reach.NETWORK
