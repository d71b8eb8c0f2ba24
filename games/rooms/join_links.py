"""The site's address as other devices must use it, QR codes, and how to join a room."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString

from games.models import Room
from games.rooms.code_throttle import signature_of
from games.visitors.this_machine import names_this_machine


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
