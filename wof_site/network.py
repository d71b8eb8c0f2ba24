"""Where the site can be reached, read from this machine's interfaces. Nothing is contacted."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address

import ifaddr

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
