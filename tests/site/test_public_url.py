import httpx
import pytest
from bs4 import BeautifulSoup
from django.test import Client

from puzzles.builtin import add_builtin_banks
from tests.site.visitor import Visitor, form_in

PUBLIC = "https://wheel.example.org"
TUNNEL = {"Host": "wheel.example.org", "X-Forwarded-Proto": "https", "Origin": PUBLIC}


def test_one_option_serves_a_tunnel_and_the_laptops_own_browser(new_server):
    options = ["--no-browser", "--public-url", f"{PUBLIC}/"]
    with new_server(options=options) as server, Visitor(server) as laptop:
        game = laptop.start_game()
        assert laptop.pass_turn(game).status_code == 200
        assert "wheel.example.org/join" in laptop.get(f"{game}phones/").text
        with laptop.stream("GET", f"{game}events") as stream:
            assert stream.headers["Content-Type"] == "text/event-stream"

        with httpx.Client(base_url=server.url, headers=TUNNEL, trust_env=False) as friend:
            page = friend.get("/")
            cookies = "; ".join(f"{each.name}={each.value}" for each in page.cookies.jar)
            assert all(each.secure for each in page.cookies.jar)
            started = friend.post("/", data=form_in(page.text)[1], headers={"Cookie": cookies})
            assert started.status_code == 303


def test_a_public_url_with_a_path_is_refused_by_the_options_name(new_server):
    done = new_server(database_url="").wof("--public-url", f"{PUBLIC}/wheel", check=False)
    assert done.stderr.startswith("--public-url must look like https://")


def test_a_tunnel_that_was_not_named_is_told_the_setting_that_works(db, settings, caplog):
    client = Client(enforce_csrf_checks=True, headers=TUNNEL)
    unknown = client.get("/")
    settings.ALLOWED_HOSTS = ["wheel.example.org"]
    refused = client.post("/")
    assert (unknown.status_code, refused.status_code) == (400, 403)
    for told in (unknown.text, refused.text, caplog.text):
        assert "--public-url" in told


def test_a_proxy_that_is_not_trusted_gets_advice_and_no_endless_redirect(db, settings, caplog):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = True, ["wheel.example.org"]
    reply = Client(headers=TUNNEL).get("/")
    assert (reply.status_code, "WOF_TRUSTED_PROXIES" in reply.text) == (400, True)
    assert "If your proxy is at 127.0.0.1" in caplog.text


def test_no_site_may_embed_the_game_unless_it_is_listed(db, client, settings):
    closed = client.get("/", secure=True)
    assert "frame-ancestors 'none'" in closed["Content-Security-Policy"]
    assert (closed["X-Frame-Options"], closed.cookies["csrftoken"]["samesite"]) == ("DENY", "Lax")

    settings.WOF_EMBED_SITES = ["https://learn.example.org"]
    page, admin = client.get("/", secure=True), client.get("/admin/login/", secure=True)
    assert page["Content-Security-Policy"].endswith("frame-ancestors https://learn.example.org")
    assert "X-Frame-Options" not in page
    for cookie in page.cookies.values():
        assert "SameSite=None; Partitioned; Secure" in cookie.OutputString()
    assert "frame-ancestors 'none'" in admin["Content-Security-Policy"]


@pytest.mark.parametrize("site", ["", PUBLIC])
def test_a_link_shows_the_same_title_and_picture_for_every_page(db, client, settings, site):
    add_builtin_banks()
    settings.WOF_PUBLIC_URL = site
    game = client.post("/", form_in(client.get("/").text)[1] | {"name_1": "Owls"})["Location"]
    previews = [
        {tag["property"]: tag["content"] for tag in soup.select("meta[property]")}
        for soup in (BeautifulSoup(client.get(path).text, "html.parser") for path in ("/", game))
    ]
    assert previews[0] == previews[1]
    assert previews[0]["og:title"] == "Wheel of !Fortune"
    assert previews[0]["og:image"] == f"{site or 'http://testserver'}/static/img/preview.jpg"


@pytest.mark.parametrize(("page", "link"), [("https://testserver/join/",) * 2, (f"{PUBLIC}/", "/")])
def test_a_frame_that_keeps_no_cookies_is_offered_a_tab_of_its_own(db, settings, page, link):
    settings.WOF_EMBED_SITES = ["https://learn.example.org"]
    sent = {"Origin": "https://testserver", "Referer": page, "Sec-Fetch-Dest": "iframe"}
    safari = Client(enforce_csrf_checks=True, headers=sent)
    reply = safari.post("/join/", secure=True)
    assert (reply.status_code, "keeps no cookies inside another site" in reply.text) == (403, True)
    assert BeautifulSoup(reply.text, "html.parser").select_one("[target=_blank]")["href"] == link
    in_a_tab = safari.post("/join/", secure=True, headers={"Sec-Fetch-Dest": "document"})
    assert "gone stale" in in_a_tab.text
