"""Another loopback address stands in for the machine's address on a network."""

import httpx
import pytest

from tests.games.saved_table import new_bank
from tests.site.visitor import Visitor
from wof_site import lan, network

ADDRESS = "127.0.0.2"


@pytest.fixture
def laptop(site, settings, monkeypatch):
    new_bank(10)
    settings.WOF_PHONE_URL, settings.ALLOWED_HOSTS = "", ["127.0.0.1", "localhost"]
    monkeypatch.setattr(network, "lan_addresses", lambda: [ADDRESS])
    monkeypatch.setattr(lan, "switch", lan.Lan(site.server, site.port))
    with Visitor(site) as visitor:
        visitor.game = visitor.start_game()
        yield visitor


def press(visitor, button, **headers):
    form = {"csrfmiddlewaretoken": visitor.cookies["csrftoken"], "next": f"{visitor.game}phones/"}
    return visitor.post(f"/network/{button}/", data=form, headers=headers)


def test_one_button_lets_phones_in_and_another_hangs_up_on_them(laptop, site):
    assert "anyone on the same Wi-Fi" in laptop.get(f"{laptop.game}phones/").text
    with httpx.Client(base_url=f"http://{ADDRESS}:{site.port}", trust_env=False) as phone:
        for _ in range(2):
            with pytest.raises(httpx.ConnectError):
                phone.get("/join/")
            opened = press(laptop, "open").text
            assert f"{ADDRESS}:{site.port}/join" in opened
            assert "/network/close/" in opened
            with phone.stream("GET", f"{laptop.game}events") as stream:
                assert stream.status_code == 200
                assert "/network/open/" in press(laptop, "close").text
                with pytest.raises(httpx.TransportError):
                    stream.read()
    assert laptop.pass_turn(laptop.game).status_code == 200


def test_a_browser_behind_a_proxy_has_no_button(laptop):
    for header in ("X-Forwarded-For", "X-Forwarded-Host", "Forwarded", "X-Real-IP", "Via"):
        page = laptop.get(f"{laptop.game}phones/", headers={header: "127.0.0.1"})
        assert "/network/open/" not in page.text, header
        assert press(laptop, "open", **{header: "127.0.0.1"}).status_code == 403, header
        assert not lan.switch.is_open, header


def test_a_phone_cannot_close_it(laptop, client):
    press(laptop, "open")
    phone = {"REMOTE_ADDR": "192.168.1.30", "HTTP_HOST": "localhost"}
    assert client.post("/network/close/", **phone).status_code == 403
    assert lan.switch.is_open


def test_with_no_network_it_says_so_and_stays_closed(laptop, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", list)
    assert "on no network" in press(laptop, "open").text
    assert not lan.switch.is_open
