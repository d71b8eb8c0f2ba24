from concurrent.futures import ThreadPoolExecutor

RECORD_A_LATER_MIGRATION = """
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
MigrationRecorder(connection).record_applied("games", "9999_later")
"""
EXPORT = ("export_puzzles", "General")


def test_an_older_database_is_backed_up_and_then_upgraded(new_server):
    server = new_server()
    backups = server.data_dir / "backups"
    with server:
        assert not backups.exists()
    server.wof("migrate", "sessions", "zero")

    with server:
        (copy,) = backups.iterdir()
        assert str(copy) in server.output
        server.wof("migrate", "--check")


def test_a_database_that_cannot_be_backed_up_is_not_upgraded(new_server):
    server = new_server()
    server.wof("migrate", "contenttypes")
    (server.data_dir / "backups").write_text("A file where the folder should be.")
    assert "was left as it is" in server.wof(*EXPORT, check=False).stderr
    assert server.wof("migrate", "--check", check=False).returncode == 1


def test_a_database_from_a_newer_release_is_refused_but_can_be_backed_up(new_server, tmp_path):
    server = new_server()
    server.wof("shell", "-c", RECORD_A_LATER_MIGRATION)
    done = server.wof("serve", "--port=0", "--no-browser", check=False)
    assert done.returncode == 1
    assert "newer release (it has games.9999_later)" in done.stderr
    server.wof("backup", tmp_path / "copy")
    assert (tmp_path / "copy").stat().st_size > 0


def test_commands_that_start_together_on_an_empty_database_set_it_up_once(new_server, tmp_path):
    (words := tmp_path / "list.csv").write_text("category,answer\nPhrase,Better late than never\n")
    one = new_server()
    # On PostgreSQL they need not even share a data folder.
    other = new_server(database_url=url) if (url := one.env["DATABASE_URL"]) else one
    with ThreadPoolExecutor(2) as pool:
        imports = [
            pool.submit(server.wof, "import_puzzles", words, "--bank", bank)
            for server, bank in [(one, "One"), (other, "Other")]
        ]
    assert [each.result().stderr for each in imports] == ["", ""]
    assert not any((each.data_dir / "backups").exists() for each in (one, other))
    assert one.wof(*EXPORT).stdout == other.wof(*EXPORT).stdout != ""
