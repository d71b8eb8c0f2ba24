"""The site behind a real HTTPS proxy, on loopback."""

import ssl
from contextlib import suppress
from types import SimpleNamespace

import httpx

from benchmarks.server import CHECKOUT
from tests.games.live.screens import eventually
from tests.programs import free_port, running
from tests.site.visitor import Visitor

# Caddy then signs its own certificate, and opens no other port.
LOCAL = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def test_a_game_is_played_and_followed_through_caddy(new_server, tmp_path):
    public = f"https://localhost:{free_port()}"
    with new_server(options=["--no-browser", "--public-url", public]) as server:
        site = (CHECKOUT / "deploy" / "Caddyfile").read_text().replace("wheel.example.org", public)
        (tmp_path / "Caddyfile").write_text(LOCAL + site.replace(":8000", f":{server.port}"))
        folders = {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
        with running("caddy", "run", home=tmp_path, **folders):
            authority = tmp_path / "caddy" / "pki" / "authorities" / "local" / "root.crt"
            eventually(lambda: authority.exists() and authority.stat().st_size)
            trust = ssl.create_default_context(cafile=authority)
            options = {"verify": trust, "headers": {"Origin": public}}
            with Visitor(SimpleNamespace(url=public), **options) as friend:
                eventually(lambda: is_up(friend))
                play_and_follow(friend)
                assert all(cookie.secure for cookie in friend.cookies.jar)
        with Visitor(server) as laptop:
            play_and_follow(laptop)


def is_up(visitor):
    with suppress(httpx.TransportError):
        return visitor.get("/healthz").is_success
    return False


def play_and_follow(visitor):
    game = visitor.start_game()
    with visitor.stream("GET", f"{game}events?seen=1.0") as stream:
        lines = stream.iter_lines()
        assert next(lines) == "data:"
        assert visitor.pass_turn(game).status_code == 200
        assert next(line for line in lines if line.startswith("id:")).startswith("id: 2.")
