import pytest

from tests.site.visitor import Visitor

FORWARDED = {"X-Forwarded-For": "198.51.100.1, 203.0.113.7", "X-Forwarded-Proto": "https"}


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/nowhere/"])
def test_every_page_is_compressed_and_guarded(db, client, path):
    reply = client.get(path, headers={"accept-encoding": "gzip"})
    assert reply["Content-Encoding"] == "gzip"
    assert reply["Referrer-Policy"] == "same-origin"
    assert reply["X-Content-Type-Options"] == "nosniff"
    assert "default-src 'self'" in reply["Content-Security-Policy"]
    assert "unsafe" not in reply["Content-Security-Policy"]


@pytest.mark.urls("tests.site.views")
@pytest.mark.parametrize(
    ("trusted", "address", "scheme"),
    [
        ([], "127.0.0.1", "http"),
        (["127.0.0.2"], "127.0.0.1", "http"),
        # The proxy added the last address. The client may have made up any before it.
        (["127.0.0.0/8"], "203.0.113.7", "https"),
    ],
)
def test_forwarded_headers_count_only_from_a_trusted_proxy(
    site, http, settings, trusted, address, scheme
):
    settings.WOF_TRUSTED_PROXIES = trusted
    site.stop()
    site.start()
    seen = http.get("/echo", headers=FORWARDED).json()
    assert (seen["from"], seen["by"]) == (address, scheme)


def test_a_public_https_address_secures_cookies_and_sends_plain_http_there(new_server):
    server = new_server(env={"WOF_PUBLIC_URL": "https://wheel.example.org"})
    with server, Visitor(server) as proxy:
        proxy.follow_redirects = False
        plain = proxy.get("/admin/", headers={"Host": "wheel.example.org"})
        assert plain.headers["Location"] == "https://wheel.example.org/admin/"
        page = proxy.get("/admin/login/", headers={"Host": "wheel.example.org", **FORWARDED})
        assert "Secure" in page.headers["Set-Cookie"]
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert "First admin:  https://wheel.example.org/admin/first/" in server.output
