"""The address that links are handed out with, and who can reach it."""

from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from django.db.models import TextChoices
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.rooms.join_links import phone_base_url
from games.visitors.this_machine import names_this_machine

# Endings of names that only a home's or a school's own network resolves.
PRIVATE_NAMES = (".local", ".localdomain", ".lan", ".home", ".corp", ".internal", ".home.arpa")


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
