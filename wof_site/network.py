"""This machine's addresses, read from its interfaces; the server's port; and its browser."""

import errno
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from threading import Thread

import ifaddr
from django.core.management import CommandError

from wof_site.environment import HOST

# Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach.
VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")
VIRTUAL_MAKERS = ("hyper-v", "virtualbox", "vmware", "tailscale", "vpn")


@dataclass(frozen=True)
class SiteAddresses:
    here: str  # the URL for a browser on this machine
    phones: list[str]  # URLs for other devices, the likeliest first
    hosts: list[str]  # every name that their browsers may send as Host


def site_addresses(host: str, bound_to: str, port: int) -> SiteAddresses:
    """`host` is what was asked for, and `bound_to` the address that it resolved to."""
    address = ip_address(bound_to)
    if address.is_unspecified:
        addresses = lan_addresses()
        name = socket.gethostname().lower()
        names = [name, f"{name.partition('.')[0]}.local"] if HOST.fullmatch(name) else []
        return SiteAddresses(
            here=f"http://{'127.0.0.1' if address.version == 4 else '[::1]'}:{port}",
            phones=[f"http://{each}:{port}" for each in addresses],
            hosts=[*addresses, *names, _in_url(bound_to)],
        )
    url = f"http://{_in_url(host)}:{port}"
    return SiteAddresses(
        here=url, phones=[] if address.is_loopback else [url], hosts=[_in_url(host)]
    )


def lan_addresses() -> list[str]:
    found = [
        (_is_virtual(adapter.nice_name), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    # Home and school networks are private, and most often 192.168.x.x.
    found.sort(key=lambda each: (each[0], not each[1].is_private, each[1].packed[0] != 192))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def _is_virtual(adapter: str) -> bool:
    name = adapter.lower()
    return name.startswith(VIRTUAL) or any(maker in name for maker in VIRTUAL_MAKERS)


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host.lower()


def listen_on(host: str, port: int) -> socket.socket:
    listener = _new_socket(host)
    try:
        listener.bind((host, port))
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise _in_use(port) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    return listener


def refuse_if_in_use(port: int) -> None:
    """On any address. macOS and Windows refuse only a second listener on the very same one."""
    for host in ("0.0.0.0", "127.0.0.1", "::", "::1", *lan_addresses()):
        with suppress(OSError), _new_socket(host) as trial:
            try:
                trial.bind((host, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise _in_use(port) from None


def _new_socket(host: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # `socket.create_server` names no protocol, and asyncio then leaves Nagle's delay on.
    made = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if os.name != "nt":  # On Windows this option would share a port that is in use.
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return made


def _in_use(port: int) -> CommandError:
    return CommandError(
        f"Port {port} is in use, perhaps by a game that is already running. "
        f"Stop that, or add --port {port % 65535 + 1}."
    )


def open_browser(url: str) -> bool:
    """Whether there is one to open. With no desktop, Python would start one in this terminal."""
    desktop = {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}.intersection(os.environ)
    if not desktop and sys.platform not in ("win32", "darwin"):
        return False
    Thread(target=webbrowser.open, args=[url], daemon=True).start()
    return True
