import errno
import os
import sqlite3
from contextlib import closing

import pytest
from bs4 import BeautifulSoup

from puzzles.builtin import add_builtin_banks
from tests.site.visitor import PASSWORD, Visitor, form_in
from wof_site import backups, lan, network, owner

BUTTONS = ["backup", "restore", "quit"]


@pytest.fixture
def teacher(site, monkeypatch):
    monkeypatch.setattr(owner, "key", "the-key")
    monkeypatch.setattr(owner.signal, "raise_signal", lambda _: pytest.fail("It stopped."))
    with Visitor(site) as visitor:
        visitor.get(owner.first_path())
        yield visitor


def press(visitor, button, headers=(), **options):
    headers = {"X-CSRFToken": visitor.cookies["csrftoken"], **dict(headers)}
    return visitor.post(f"/computer/{button}/", headers=headers, **options)


def statuses(visitor, headers=()):
    page = visitor.get("/computer/", headers=dict(headers))
    return {page.status_code, *(press(visitor, each, headers).status_code for each in BUTTONS)}


def test_without_the_app_there_is_no_such_page(client, db):
    client.cookies[owner.COOKIE] = ""
    assert client.get("/computer/").status_code == 404


def test_a_browser_without_the_key_is_refused_though_it_is_on_this_computer(teacher, site):
    with Visitor(site) as other:
        assert "/computer/" not in other.get("/computer/enter/a-guess/").text
        assert statuses(other) == {403}
        assert press(other, "restore", files={"file": bytes(100_000)}).status_code == 413


@pytest.mark.parametrize("headers", [{"X-Forwarded-For": "127.0.0.1"}, {"Host": "testserver"}])
def test_the_key_opens_nothing_through_a_tunnel(teacher, site, headers):
    assert statuses(teacher, headers) == {403}
    with Visitor(site) as other:
        other.get(owner.first_path(), headers=headers)
        assert owner.COOKIE not in other.cookies


def test_the_key_opens_nothing_for_another_user_of_the_machine(teacher, monkeypatch):
    another_user = os.getuid() + 1
    monkeypatch.setattr(os, "getuid", lambda: another_user)
    assert statuses(teacher) == {403}


def test_another_site_cannot_press_a_button(teacher):
    assert press(teacher, "quit", {"Origin": "http://127.0.0.1:1"}).status_code == 403


def test_it_opens_the_network_and_shows_the_address(teacher, site, settings, monkeypatch):
    settings.WOF_PHONE_URL, settings.ALLOWED_HOSTS = "", ["127.0.0.1"]
    monkeypatch.setattr(network, "lan_addresses", lambda: ["127.0.0.2"])
    monkeypatch.setattr(lan, "switch", lan.Lan(site.server, site.port))
    for is_open in (True, False):
        action, form = form_in(teacher.get("/computer/").text, "[action^='/network/']")
        page = teacher.post(action, data=form).text
        assert (f"http://127.0.0.2:{site.port}" in page) == is_open
        assert "firewall" in page


def test_it_names_the_data_folder_and_makes_the_first_admin(teacher, settings):
    page = BeautifulSoup(teacher.get("/computer/").text, "html.parser")
    assert page.select_one("#data-folder").text == str(settings.WOF_DATA_DIR)
    link = page.select_one("#first-admin")["href"]
    made = teacher.submit(link, username="boss", password1=PASSWORD, password2=PASSWORD)
    assert made.url.path == "/admin/"
    assert link not in teacher.get("/computer/").text


def test_a_bad_backup_is_refused_with_its_reason_and_nothing_changes(teacher, tmp_path):
    add_builtin_banks()
    backup = press(teacher, "backup").content
    game = teacher.start_game()
    before = teacher.state(game)

    def after(statement):
        (file := tmp_path / "backup").write_bytes(backup)
        with closing(sqlite3.connect(file)) as database:
            database.executescript(statement)
        return file.read_bytes()

    backup = after("VACUUM")  # Zeros on free pages would leave it sound.
    half = len(backup) // 2
    newer = "INSERT INTO django_migrations VALUES (NULL, 'games', '9999_later', '2030-01-01')"
    for content, reason in [
        (b"", "not a backup"),
        (b"owl - hoots\n" * 100, "not a backup"),
        (backup[:half], "damaged"),
        (backup[:half] + bytes(20_000) + backup[half + 20_000 :], "damaged"),
        (after("DROP TABLE django_migrations"), "not a backup"),
        (after("DROP TABLE games_round"), "damaged"),
        (after(newer), "newer release"),
        (after("PRAGMA page_size = 1024; VACUUM"), "could not be restored"),
    ]:
        reply = press(teacher, "restore", files={"file": content})
        assert reply.status_code == 422
        assert reason in reply.text
    assert "Choose a backup" in press(teacher, "restore").text
    assert teacher.state(game) == before
    assert teacher.pass_turn(game).status_code == 200


def test_nothing_is_restored_unless_the_present_data_is_saved_first(teacher, monkeypatch):
    add_builtin_banks()
    backup = press(teacher, "backup").content
    game = teacher.start_game()

    def fill_the_disk(draft):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(backups, "_copy_sqlite", fill_the_disk)
    assert "No space left" in press(teacher, "restore", files={"file": backup}).text
    assert teacher.get(game).status_code == 200
