"""Reads settings from the environment, and names the variable when its value is bad.

django-environ reads a mistyped flag as false, and environs refuses the empty values that mean
"the default" here. Neither checks hosts, origins or zones, which are most of this file.
"""

import os
import re
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import tzlocal

YES = {"1", "true", "yes", "on"}
NO = {"", "0", "false", "no", "off"}
HOST = re.compile(r"\*|[a-z0-9.-]+|\[[0-9a-f:.]+\]")


class BadSetting(Exception):
    """Not an ImproperlyConfigured, which Django suppresses while it looks for a command."""


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def comma_list(name: str) -> list[str]:
    return text(name).lower().replace(",", " ").split()


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in YES | NO:
        raise BadSetting(f"{name} must be 1 or 0, not {value!r}.")
    return value in YES


def number(name: str, default: int, most: int = 999_999_999) -> int:
    value = text(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,9}", value):
        raise BadSetting(f"{name} must be a whole number, not {value!r}.")
    if int(value) > most:
        raise BadSetting(f"{name} must be at most {most}, not {value}.")
    return int(value)


def folder(name: str, default: Path) -> Path:
    path = Path(text(name) or default).expanduser().absolute()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadSetting(f"Cannot use the folder {path}: {error.strerror}. Set {name}.") from None
    return path


def hosts(name: str) -> list[str]:
    for host in comma_list(name):
        if not HOST.fullmatch(host):
            raise BadSetting(f"{name} takes host names with no scheme or port, not {host!r}.")
    return comma_list(name)


def networks(name: str) -> list[str]:
    for network in comma_list(name):
        try:
            ip_network(network)
        except ValueError:
            message = f"{name} takes addresses such as 127.0.0.1 or 10.0.0.0/8, not {network!r}."
            raise BadSetting(message) from None
    return comma_list(name)


def origin(name: str) -> str:
    return as_origin(text(name), name)


def origins(name: str) -> list[str]:
    return [as_origin(each, name) for each in comma_list(name)]


def as_origin(url: str, name: str) -> str:
    """A scheme, a host and perhaps a port, written as a browser writes its Origin header."""
    value = url.strip().lower().removesuffix("/")
    match = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?", value)
    if match:
        return value.removesuffix(":443" if match[1] == "https" else ":80")
    if value:
        raise BadSetting(f"{name} must look like https://wheel.example.org, with no path.")
    return ""


def host_of(url: str) -> str:
    host = urlsplit(url).hostname or ""
    return f"[{host}]" if ":" in host else host


def time_zone(name: str) -> str:
    """The named zone, or else the machine's, so that "today" is the players' today."""
    if zone := text(name):
        try:
            return ZoneInfo(zone).key
        except (LookupError, ValueError, OSError):
            raise BadSetting(f"{name} must be a zone such as Europe/Oslo, not {zone!r}.") from None
    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (LookupError, ValueError, OSError):
        return "UTC"
