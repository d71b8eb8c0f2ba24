import os
import re
import stat
from functools import partial

import pytest

from benchmarks.server import CHECKOUT, Server
from wof_site import database, environment, key_files
from wof_site.environment import BadSetting

MANUAL = (CHECKOUT / "docs" / "running.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (environment.flag, "perhaps"),
        (environment.hosts, "https://wheel.example.org"),
        (environment.hosts, "wheel.example.org:8000"),
        (environment.networks, "*"),
        (partial(environment.number, default=1), "-5"),
        (environment.origin, "wheel.example.org"),
        (environment.origin, "https://example.org/wheel"),
        (environment.time_zone, "Middle/Earth"),
        (environment.time_zone, "../etc"),
    ],
)
def test_a_bad_value_is_refused_by_its_name(monkeypatch, read, value):
    monkeypatch.setenv("WOF_TRIAL", value)
    with pytest.raises(BadSetting, match="WOF_TRIAL"):
        read("WOF_TRIAL")


@pytest.mark.parametrize(
    ("read", "value", "meaning"),
    [
        (environment.flag, "True", True),
        (environment.flag, "0", False),
        (environment.hosts, "A.example, b.example", ["a.example", "b.example"]),
        (environment.origin, "https://Wheel.example.org:443/", "https://wheel.example.org"),
        (environment.origin, "http://[::1]:8080", "http://[::1]:8080"),
        (environment.time_zone, "Europe/Oslo", "Europe/Oslo"),
    ],
)
def test_a_good_value_is_understood(monkeypatch, read, value, meaning):
    monkeypatch.setenv("WOF_TRIAL", value)
    assert read("WOF_TRIAL") == meaning


@pytest.mark.parametrize(("machine", "zone"), [("Asia/Tokyo", "Asia/Tokyo"), (None, "UTC")])
def test_the_time_zone_is_the_machines_unless_one_is_named(monkeypatch, machine, zone):
    monkeypatch.setattr("tzlocal.get_localzone_name", lambda: machine)
    assert environment.time_zone("WOF_UNSET") == zone


@pytest.mark.parametrize("url", ["mysql://me:hush@db/wof", "hush", "postgres://me:hush@db:x/wof"])
def test_a_bad_database_url_is_refused_without_repeating_its_password(tmp_path, url):
    with pytest.raises(BadSetting, match="DATABASE_URL") as refusal:
        database.configure(url, tmp_path)
    assert "hush" not in str(refusal.value)


def test_a_key_is_made_once_and_kept_from_other_users(tmp_path):
    key = key_files.read_or_create(tmp_path / "key")
    assert (
        key_files.read_or_create(tmp_path / "key")
        == key
        != key_files.read_or_create(tmp_path / "other")
    )
    assert os.name == "nt" or stat.S_IMODE((tmp_path / "key").stat().st_mode) == 0o600


def test_the_command_line_says_what_is_wrong_with_a_setting_in_one_line(tmp_path):
    done = Server(tmp_path, env={"WOF_DEBUG": "perhaps"}).wof("check", check=False)
    assert (done.returncode, done.stderr) == (1, "WOF_DEBUG must be 1 or 0, not 'perhaps'.\n")


def test_the_site_answers_to_the_address_that_phones_are_given(tmp_path):
    site = Server(tmp_path, env={"WOF_PHONE_URL": "http://party.example:8000"})
    ask = "from django.test import Client; print(Client().get('/favicon.ico', HTTP_HOST=%r))"
    assert "204" in site.wof("shell", "-c", ask % "party.example:8000").stdout


def test_the_documented_https_settings_pass_the_deployment_check(tmp_path):
    env = dict(re.findall(r"^(WOF_\w+)=(.*)", (CHECKOUT / "deploy/wof.env").read_text(), re.M))
    del env["WOF_DATA_DIR"]
    done = Server(tmp_path, env=env).wof("check", "--deploy", "--fail-level=WARNING")
    assert "no issues" in done.stdout


def test_the_manual_lists_every_setting_and_no_other():
    source = (CHECKOUT / "wof_site/settings.py").read_text("utf-8")
    read = re.findall(r'environment\.\w+\(\s*"(\w+)"', source)
    assert set(re.findall(r"^\| `([A-Z_]+)`", MANUAL, re.MULTILINE)) == set(read)
