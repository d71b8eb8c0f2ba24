import os
import subprocess
import sys
from io import StringIO
from unittest.mock import MagicMock

import pytest
from django.core.management import call_command
from ifaddr import IP, Adapter

from benchmarks.server import CHECKOUT
from wof_site import network


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """A made-up machine. No test here opens a connection."""
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.4",
        "eth1": ("fe80::1", 0, 2),
        "wlan0": "192.168.1.20",
    }
    found = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr("socket.gethostname", lambda: "Laptop")
    return found


def test_on_every_interface_phones_are_offered_the_real_network_first():
    reach = network.site_addresses("0.0.0.0", "0.0.0.0", 8000)
    assert reach.here == "http://127.0.0.1:8000"
    assert reach.phones == ["http://192.168.1.20:8000", "http://172.17.0.1:8000"]
    assert {"192.168.1.20", "laptop", "laptop.local"} <= set(reach.hosts)


def test_with_no_network_phones_are_offered_nothing(adapters):
    del adapters[1:]
    assert network.site_addresses("0.0.0.0", "0.0.0.0", 8000).phones == []


@pytest.mark.parametrize(
    ("host", "bound_to", "phones"),
    [
        ("localhost", "127.0.0.1", []),
        ("::1", "::1", []),
        ("192.168.1.20", "192.168.1.20", ["http://192.168.1.20:81"]),
        ("Wheel.lan", "192.168.1.20", ["http://wheel.lan:81"]),
    ],
)
def test_one_address_is_offered_to_phones_unless_it_is_loopback(host, bound_to, phones):
    assert network.site_addresses(host, bound_to, 81).phones == phones


def test_lan_tells_this_process_and_every_worker_where_phones_come(
    transactional_db, settings, monkeypatch, client
):
    listen = MagicMock()
    listen().__enter__().getsockname.return_value = ("0.0.0.0", 8000)
    monkeypatch.setattr("wof_site.server.listen", listen)
    monkeypatch.setattr("wof_site.server.run", MagicMock())
    # Named here so that what `serve` changes is put back afterwards.
    settings.WOF_PHONE_URL, settings.ALLOWED_HOSTS = "", []
    monkeypatch.setenv("WOF_PHONE_URL", "")
    monkeypatch.setenv("WOF_ALLOWED_HOSTS", "")

    call_command("serve", "--lan", "--no-browser", stdout=(printed := StringIO()))

    listen.assert_called_with("0.0.0.0", 8000)
    assert "Phones:       http://192.168.1.20:8000/" in printed.getvalue()
    assert settings.WOF_PHONE_URL == "http://192.168.1.20:8000"
    page = client.get("/admin/login/", headers={"host": "192.168.1.20:8000"})
    assert (page.status_code, page.cookies["csrftoken"]["secure"]) == (200, "")
    assert client.get("/admin/login/", headers={"host": "elsewhere.example"}).status_code == 400
    worker = "from wof_site.settings import *; print(WOF_PHONE_URL, *ALLOWED_HOSTS)"
    told = subprocess.check_output([sys.executable, "-c", worker], env=os.environ, cwd=CHECKOUT)
    assert {b"http://192.168.1.20:8000", b"192.168.1.20"} <= set(told.split())
