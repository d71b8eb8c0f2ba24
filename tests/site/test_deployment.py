"""The files in deploy/, the container's, and a checkout's."""

import re
import runpy
import shutil
import subprocess

import pytest
from django.test import Client

from benchmarks.server import CHECKOUT
from puzzles.builtin import add_builtin_banks
from tests.site.visitor import Visitor, form_in

read_settings = runpy.run_path(CHECKOUT / "deploy/wof")["read"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("A=postgres://db/wof?a=1&b=2", "postgres://db/wof?a=1&b=2"),
        ("  A = blue otter  \n", "blue otter"),
        ('A=$HOME `id` it\'s #1; "so"', '$HOME `id` it\'s #1; "so"'),
        ("# A=1\n; A=2\nno assignment\nA=3\n#A=4", "3"),
        ("A='one \\ \nB=two'", "one \\ \nB=two"),
        (r'A="say \"hi\" \$5 \n"', r'say "hi" $5 \n'),
        ("A=one\\\ntwo\\\\", "onetwo\\"),
        ("A=", ""),
    ],
)
def test_the_wrapper_reads_the_settings_as_systemd_does(text, value):
    assert read_settings(text) == {"A": value}


def test_the_caddy_recipe_asks_for_https_on_its_own_host_alone(new_server):
    env = read_settings((CHECKOUT / "deploy/wof.env").read_text())
    del env["WOF_DATA_DIR"]
    with new_server(env=env) as server, Visitor(server) as caddy:
        page = caddy.get("/", headers={"Host": "wheel.example.org", "X-Forwarded-Proto": "https"})
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"


@pytest.mark.parametrize("file", ["compose.yaml", "Containerfile"])
def test_a_container_with_its_defaults_says_how_to_let_phones_in(db, settings, file):
    add_builtin_banks()
    default = re.search(r"WOF_PHONE_URL(?::-|=)([^}\s]+)", (CHECKOUT / file).read_text())[1]
    settings.WOF_PHONE_URL = default
    laptop = Client(headers={"Host": "localhost:8000"})
    game = laptop.post("/", form_in(laptop.get("/").text)[1])["Location"]
    page = laptop.get(f"{game}phones/").text
    assert "WOF_LISTEN=8000" in page
    assert "localhost:8000/join" not in page


def test_a_containers_commands_run_in_the_folder_that_it_can_write():
    assert re.findall(r"^WORKDIR (.*)", (CHECKOUT / "Containerfile").read_text(), re.M) == ["/data"]


def test_a_checkout_with_autocrlf_keeps_the_scripts_line_endings(tmp_path):
    for name in (".gitattributes", "scripts/play"):
        shutil.copy(CHECKOUT / name, tmp_path)
    for words in ("init", "add .", "checkout-index --all --prefix=clone/"):
        git = ["git", "-c", "core.autocrlf=true", *words.split()]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    assert b"\r" not in (tmp_path / "clone/play").read_bytes()
