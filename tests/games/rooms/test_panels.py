import pytest

from games.rooms import join_links, private_link_views
from games.rooms.join_links import qr_code
from games.rules.state import Mode
from tests.games.rooms.party import Party, browser
from tests.games.rules.table import Table
from tests.puzzles.pages import soup

pytestmark = pytest.mark.django_db

LAN = "http://192.168.1.20:8000"
PANELS = ["phones/", "carry-on/", "desk-link/"]


@pytest.fixture
def encoded(monkeypatch):
    """What has been put into QR codes."""
    urls = []
    for module in (private_link_views, join_links):
        monkeypatch.setattr(module, "qr_code", lambda url: urls.append(url) or qr_code(url))
    return urls


@pytest.mark.parametrize("panel", PANELS)
@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1", "[::1]:8000", "wof.localhost"])
def test_where_no_phone_can_reach_us_there_is_advice_and_no_qr_code(settings, panel, host):
    settings.ALLOWED_HOSTS = ["*"]
    party = Party.hosted()
    page = soup(party.table.get(party.url + panel, headers={"Host": host}))
    assert "wof serve --lan" in page.text
    assert not page.select(".qr")


@pytest.mark.parametrize("panel", PANELS)
def test_a_page_opened_over_the_network_offers_that_address(settings, encoded, panel):
    settings.ALLOWED_HOSTS = ["quiz.example"]
    party = Party.hosted()
    page = soup(party.table.get(party.url + panel, headers={"Host": "quiz.example:81"}))
    assert page.select_one(".qr svg")
    assert "--lan" not in page.text
    assert encoded[0].startswith("http://quiz.example:81/")


def test_the_qr_code_leads_to_the_seats(settings, encoded):
    settings.WOF_PHONE_URL = LAN
    party = Party()
    page = soup(party.table.get(f"{party.url}phones/", headers={"Host": "localhost"}))
    assert page.select_one(".address").text == "192.168.1.20:8000/join"
    assert page.select_one("#room-code").text == party.code
    assert "Choose your seat" in browser("phone").get(encoded[0].removeprefix(LAN)).text


def test_the_short_address_on_the_stage_works_without_its_slash():
    assert browser("phone").get("/join").url == "/join/"


def test_a_short_address_is_no_micro_qr_code():
    assert 'viewBox="0 0 29 29"' in qr_code("A")  # 21 modules, and a margin of 4


@pytest.mark.parametrize("panel", PANELS[1:])
def test_a_private_link_is_folded_away_and_never_cached(settings, panel):
    settings.WOF_PHONE_URL = LAN
    party = Party.hosted()
    reply = party.table.get(party.url + panel)
    page = soup(reply)
    assert page.select_one("details:not([open]) .qr")
    page.details.decompose()
    assert LAN not in str(page)
    assert reply["Cache-Control"] == "no-store"


def test_a_locked_room_shows_no_code_but_one_between_games_does(settings):
    settings.WOF_PHONE_URL = LAN
    locked, finished = Party(), Party()
    locked.table.post(f"{locked.url}phones/lock/", {"on": "1"})
    finished.play().play("quit")
    for party, shown in ((locked, 0), (finished, 2)):
        assert len(soup(party.table.get(f"{party.url}phones/")).select(".qr, #room-code")) == shown


def test_the_spinner_has_no_seats_for_phones():
    party = Party(Table(mode=Mode.SPINNER))
    assert party.table.get(f"{party.url}phones/").status_code == 404
