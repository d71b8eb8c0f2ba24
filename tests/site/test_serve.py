import asyncio
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock, Mock

import pytest
from django.core.management import CommandError

from benchmarks.server import is_alive
from tests.games.live.screens import eventually
from tests.site.visitor import Visitor
from wof_site import server as serving


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_everything_quietly_with_a_browser_connected(new_server, workers):
    with new_server(workers=workers) as server, Visitor(server) as player:
        player.get("/").raise_for_status()
        processes = server.processes
        assert server.stop() == 0
        eventually(lambda: not any(map(is_alive, processes)))
        assert server.output.endswith("Press Ctrl-C to stop.\n")


@pytest.mark.parametrize("password", ["", "blue otter"])
def test_the_start_says_whether_there_is_a_password_but_not_what_it_is(new_server, password):
    with new_server(env={"WOF_SITE_PASSWORD": password}) as server:
        assert ("Password:" in server.output) == bool(password)
        assert "otter" not in server.output


def test_workers_do_not_hold_the_port_after_their_parent_is_killed(new_server):
    with new_server(workers=2) as server:
        parent, *workers = server.processes
        parent.kill()
        eventually(lambda: not any(map(is_alive, workers)))


def test_a_port_in_use_gets_a_plain_message_and_the_database_is_not_touched(new_server):
    server = new_server(database_url="")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = server.wof("--port", str(port), check=False)
    assert done.returncode == 1
    assert f"Port {port} is in use" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (server.data_dir / "wof.sqlite3").exists()


@pytest.mark.parametrize("options", [[], ["--public-url", "https://wheel.example.org"]])
def test_the_browser_is_opened_at_this_machines_own_address(new_server, tmp_path, options):
    opened, script = tmp_path / "opened", tmp_path / "browser.py"
    script.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    env = {"BROWSER": f'"{sys.executable}" "{script}" %s'}
    with new_server(options=options, env=env) as server:
        eventually(lambda: opened.exists() and opened.read_text() == f"{server.url}/")


def test_four_who_send_the_first_admin_form_at_once_make_one_admin(new_server):
    with new_server(workers=2) as server, ThreadPoolExecutor(4) as pool:
        visitors = [Visitor(server) for _ in range(4)]
        forms = [each.fill_first_admin(f"admin{n}") for n, each in enumerate(visitors)]
        replies = pool.map(lambda each, form: each.post(form[0], data=form[1]), visitors, forms)
        assert sorted(reply.status_code for reply in replies) == [200, 404, 404, 404]
        server.restart()
        assert "First admin" not in server.output


@pytest.mark.parametrize(("first", "second"), [("127.0.0.2", "127.0.0.1"), ("127.0.0.1", "::1")])
def test_a_port_is_refused_whichever_address_has_it(first, second):
    with socket.create_server((first, 0)) as taken, pytest.raises(CommandError, match="is in use"):
        serving.listen(second, taken.getsockname()[1])


def test_the_port_comes_from_the_environment_unless_it_is_given(new_server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        server = new_server(database_url="", env={"PORT": port})
        assert f"Port {port} is in use" in server.wof("serve", check=False).stderr


def test_the_server_clears_abandoned_games_only_if_it_is_asked_to(new_server):
    age = "from games.models import Game; Game.objects.update(moved_at='2020-01-01 00:00Z')"
    with new_server() as server, Visitor(server) as player:
        abandoned = player.start_game()
        server.wof("shell", "-c", age)
        server.restart()
        fresh = player.start_game()
        assert player.get(abandoned).status_code == 200
        server.env["WOF_PRUNE_DAYS"] = "30"
        server.restart()
        eventually(lambda: player.get(abandoned).status_code == 404)
        assert player.get(fresh).status_code == 200


def test_too_few_open_files_lower_the_number_of_screens(monkeypatch):
    monkeypatch.setattr("resource.getrlimit", lambda kind: (1024, 1024))
    monkeypatch.setattr("resource.setrlimit", Mock(side_effect=ValueError))
    assert serving.allow_many_connections() == 768


def test_an_idle_connection_is_kept_longer_than_caddy_keeps_it():
    assert serving.configure().timeout_keep_alive > 2 * 60


def test_on_windows_a_client_that_hangs_up_during_accept_does_not_end_the_listening(monkeypatch):
    dropped = OSError(22, "The specified network name is no longer available")
    proactor = Mock(accept=AsyncMock(side_effect=[dropped, "the next phone", dropped]))
    with monkeypatch.context() as windows:
        windows.setattr("sys.platform", "win32")
        windows.setattr("asyncio.IocpProactor", lambda: proactor, raising=False)
        windows.setattr("asyncio.ProactorEventLoop", lambda given: given, raising=False)
        mended = serving.configure().get_loop_factory()()

    async def accept_twice():
        with socket.socket() as listener:
            assert await mended.accept(listener) == "the next phone"
        with pytest.raises(OSError, match="no longer available"):
            await mended.accept(listener)

    asyncio.run(accept_twice())
