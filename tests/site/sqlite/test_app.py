"""The app's own code, unbundled. .ci/try-app uses the real thing."""

import shutil
import socket
import sys
import time
from contextlib import ExitStack
from types import SimpleNamespace

import psutil
import pytest

from benchmarks.server import CHECKOUT, PATIENCE_SECONDS
from puzzles.models import Bank
from tests.durability import stored
from tests.games.live.screens import eventually
from tests.site.visitor import Visitor
from wof_site import prebuilt_site


class Desktop:
    """Double-clicks the app, and stands in for the browser that it opens."""

    def __init__(self, server, folder, cleanup):
        self.server, self.cleanup, self.opened = server, cleanup, folder / "opened"
        self.opened.touch()
        script = f"import sys; print(sys.argv[1], file=open({str(self.opened)!r}, 'a'))"
        (folder / "browser.py").write_text(script)
        self.env = server.env | {"BROWSER": f'"{sys.executable}" "{folder}/browser.py" %s'}
        self.seen = 0

    def double_click(self, **env):
        command = [sys.executable, "-m", "wof_site.app", "--double-click"]
        app = psutil.Popen(command, cwd=CHECKOUT, env=self.env | {"PORT": "0"} | env)
        self.cleanup.callback(lambda: app.poll() is None and (app.kill(), app.wait()))
        return app

    def next_tab(self):
        for _ in range(PATIENCE_SECONDS * 20):
            if len(links := self.opened.read_text().split("\n")[:-1]) > self.seen:
                break
            time.sleep(0.05)
        link, self.seen = links[self.seen], self.seen + 1
        site = SimpleNamespace(url="/".join(link.split("/")[:3]))
        tab = self.cleanup.enter_context(Visitor(site))
        tab.first_page = tab.get(link).text
        return tab


@pytest.fixture
def desktop(new_server, prepared_database, tmp_path):
    server = new_server()
    shutil.copy(prepared_database(), server.data_dir / "wof.sqlite3")
    with ExitStack() as cleanup:
        yield Desktop(server, tmp_path, cleanup)


def press(tab, button, **options):
    headers = {"X-CSRFToken": tab.cookies["csrftoken"]}
    return tab.post(f"/computer/{button}/", headers=headers, **options)


def test_two_double_clicks_make_one_server_on_a_free_port_until_it_is_quit(desktop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        apps = [desktop.double_click(PORT=str(port)) for _ in range(2)]
        first, second = desktop.next_tab(), desktop.next_tab()
    assert first.base_url == second.base_url
    assert first.base_url.port != port
    assert "Start game" in first.first_page
    assert 'href="/computer/"' in second.first_page
    assert (desktop.server.data_dir / "running-at").stat().st_mode & 0o077 == 0
    eventually(lambda: {app.poll() for app in apps} == {0, None})

    assert "Everything is saved" in press(second, "quit").text
    assert [app.wait(PATIENCE_SECONDS) for app in apps] == [0, 0]


def test_a_double_click_opens_a_running_wof_and_starts_afresh_once_that_is_killed(desktop):
    with desktop.server as server:
        assert desktop.double_click().wait(PATIENCE_SECONDS) == 0
        assert desktop.next_tab().base_url == server.url
    desktop.double_click()
    assert "Quit the app" in desktop.next_tab().get("/computer/").text


def test_the_browser_says_why_the_app_cannot_start(desktop, tmp_path):
    (tmp_path / "<file>").touch()
    app = desktop.double_click(WOF_DATA_DIR=str(tmp_path / "<file>"))
    assert f"Cannot use the folder {tmp_path}/&lt;file&gt;" in desktop.next_tab().first_page
    assert app.wait(PATIENCE_SECONDS) == 1


def test_an_older_releases_backup_is_restored_and_the_restore_can_be_undone(desktop, new_server):
    old = new_server()
    old_game = f"/games/{stored.unpack(stored.FOLDER / '1.1.0.sql', old)[0]['id']}/"
    desktop.double_click()
    tab = desktop.next_tab()
    game = tab.start_game()
    before = tab.state(game)

    press(tab, "restore", files={"file": (old.data_dir / "wof.sqlite3").read_bytes()})
    tab = desktop.next_tab()
    assert (tab.get(old_game).status_code, tab.get(game).status_code) == (200, 404)

    [copy] = desktop.server.data_dir.glob("backups/before-restore-*")
    assert "is restored" in press(tab, "restore", files={"file": copy.read_bytes()}).text
    tab = desktop.next_tab()
    assert tab.state(game) == before
    assert tab.get(old_game).status_code == 404


def test_the_apps_ready_made_database_never_replaces_a_sites_own(
    db, prepared_database, monkeypatch
):
    monkeypatch.setattr(prebuilt_site, "DATABASE", prepared_database())
    Bank.objects.create(name="Ours")
    prebuilt_site.fill_empty_database()
    assert Bank.objects.filter(name="Ours").exists()
