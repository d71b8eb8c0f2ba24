"""The site behind PgBouncer in transaction mode. Run it with .ci/with-postgres."""

import os
import socket
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pytest

from tests.durability.contestant import play_to_the_end
from tests.games.live.screens import eventually
from tests.programs import free_port, running
from tests.site.visitor import Visitor

CONFIG = """
[databases]
* = host={url.hostname} port={url.port} user={url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
"""


@pytest.fixture
def pooled_url(new_database):
    url, port = urlsplit(new_database()), free_port()
    user = ["--user=nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (config := Path(folder, "pgbouncer.ini")).write_text(CONFIG.format(url=url, port=port))
        with running("pgbouncer", "--quiet", *user, config, home=folder):
            eventually(lambda: is_listening(port))
            yield f"postgres://{url.username}@127.0.0.1:{port}{url.path}"


def is_listening(port):
    with socket.socket() as trial:
        return trial.connect_ex(("127.0.0.1", port)) == 0


def test_a_site_starts_plays_and_reaches_another_workers_screens(new_server, pooled_url, tmp_path):
    with (
        new_server(database_url=pooled_url) as server,
        new_server(beside=server) as other,
        Visitor(server) as player,
        Visitor(other) as watcher,
    ):
        game = player.start_game()
        with watcher.stream("GET", f"{game}events?seen=1.0") as stream:
            player.pass_turn(game).raise_for_status()
            assert any(line.startswith("id: 2.") for line in stream.iter_lines())
        play_to_the_end(player, game)
        assert server.wof("export_puzzles", "General").stdout.count("\n") > 1000
        assert "PgBouncer" in server.wof("backup", tmp_path / "copy", check=False).stderr
        assert player.get("/leaderboard/").status_code == 200
