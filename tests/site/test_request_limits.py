import socket
from contextlib import ExitStack, suppress

import pytest

from wof_site import request_limits
from wof_site.request_limits import KB, MB

pytestmark = pytest.mark.urls("tests.site.views")

PROMISE = b"POST /echo HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n"


def call(site, opening):
    line = socket.create_connection(("127.0.0.1", site.port), timeout=30)
    with suppress(ConnectionError):
        line.sendall(opening)
    return line


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "most"),
    [("/echo", 64 * KB), ("/lists/echo", 2 * MB), ("/admin/puzzles/echo", 21 * MB)],
)
def test_a_body_arrives_whole_up_to_its_limit_and_is_refused_past_it(http, path, most, chunked):
    def post(size):
        return http.post(path, content=iter([b"x" * size]) if chunked else b"x" * size)

    assert post(most).json()["size"] == most
    refusal = post(most + 1)
    assert refusal.status_code == 413
    assert "at most" in refusal.text


@pytest.mark.parametrize("path", ["/lists/new/", "/lists/edit/key/pictures/"])
def test_pages_that_take_pictures_take_more(http, path):
    assert http.post(path, content=b"x" * 25 * MB).status_code == 403  # for want of a CSRF token


def test_an_oversized_body_is_refused_before_it_is_sent(site):
    with call(site, PROMISE % 10**12) as line:
        assert line.recv(12) == b"HTTP/1.1 413"


def test_endless_headers_are_refused(site):
    with call(site, b"GET / HTTP/1.1\r\nCookie: " + b"x" * 65 * KB) as line:
        assert line.recv(12) == b"HTTP/1.1 400"


def test_slow_senders_hold_no_thread(site, http):
    with ExitStack() as stack:
        for _ in range(20):
            stack.enter_context(call(site, PROMISE % 10))
        assert http.get("/healthz").text == "ok\n"


def test_a_body_that_never_comes_is_given_up(site, monkeypatch):
    monkeypatch.setattr(request_limits, "LONGEST_SILENCE_SECONDS", 0.05)
    with call(site, PROMISE % 10) as line:
        assert line.recv(12) == b"HTTP/1.1 408"


@pytest.mark.parametrize(
    ("address", "status"), [("/a%00/echo", 400), ("/echo?q=%00", 400), ("/echo?" + "q" * 5000, 414)]
)
def test_an_absurd_address_is_refused(http, address, status):
    assert http.get(address).status_code == status
