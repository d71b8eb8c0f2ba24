"""The `wof` command. Only a few of its commands may create a site."""

import errno
import json
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from wof_site import cli


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("import_puzzles {folder}/list.csv --bank Sayings", "Sayings"),
        ("createsuperuser --no-input --username=boss --email=boss@example.org", "created"),
    ],
)
@pytest.mark.matrix(sample=1)
def test_a_command_sets_up_an_empty_data_folder(new_server, tmp_path, words, says):
    (tmp_path / "list.csv").write_text("category,answer\nPhrase,Better late than never\n")
    done = new_server().wof(*(word.format(folder=tmp_path) for word in words.split()))
    assert (says in done.stdout, done.stderr) == (True, "")


@pytest.mark.parametrize(
    "words",
    ["backup {folder}/copy", "prune", "export_puzzles General", "dumpdata", "changepassword a"],
)
def test_other_commands_say_that_there_is_no_site_and_make_none(new_server, tmp_path, words):
    server = new_server()
    done = server.wof(*(word.format(folder=tmp_path) for word in words.split()), check=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("There is no site in ")
    assert not (server.data_dir / "wof.sqlite3").exists()
    assert not (tmp_path / "copy").exists()


def test_an_empty_file_is_not_backed_up_as_a_site(new_server, tmp_path):
    server = new_server(database_url=f"sqlite:///{tmp_path / 'empty'}")
    (tmp_path / "empty").touch()
    assert "There is no site" in server.wof("backup", tmp_path / "copy", check=False).stderr


def test_setting_up_prints_nothing_into_an_export(new_server):
    (server := new_server()).wof("migrate")
    done = server.wof("export_puzzles", "General", "--format", "json")
    assert (json.loads(done.stdout)["name"], done.stderr) == ("General", "")


def test_help_lists_our_commands_and_sets_nothing_up(new_server):
    server = new_server(database_url="")
    listed = server.wof("--help").stdout.split()
    assert {"serve", "backup", "prune", "import_puzzles", "export_puzzles"} <= set(listed)
    assert "--days" in server.wof("prune", "--help").stdout
    assert not (server.data_dir / "wof.sqlite3").exists()


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (OSError(errno.ENOSPC, "No space left", "key"), "Cannot use key: No space left."),
        (
            OperationalError("database is locked"),
            "The database cannot be used: database is locked.",
        ),
    ],
)
def test_a_fault_of_the_machine_gets_one_plain_line(monkeypatch, fault, message):
    monkeypatch.setattr("sys.argv", ["wof", "prune"])
    monkeypatch.setattr("django.setup", Mock(side_effect=fault))
    with pytest.raises(SystemExit) as stop:
        cli.main()
    assert stop.value.code == message
