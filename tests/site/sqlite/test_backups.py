import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock

from tests.site.visitor import Visitor
from wof_site.backups import back_up


def test_a_backup_of_a_busy_site_is_restored_and_its_game_goes_on(new_server, tmp_path):
    copy = tmp_path / "copy.sqlite3"
    with new_server() as server, Visitor(server) as player, ThreadPoolExecutor(1) as pool:
        game, other_game = player.start_game(), player.start_game()
        player.pass_turn(game).raise_for_status()
        backup = pool.submit(server.wof, "backup", copy)
        while not backup.done():
            player.pass_turn(other_game).raise_for_status()
        backup.result()
        before = player.state(game)
        player.move(game, "quit", before["version"]).raise_for_status()
        server.kill()

        for ending in ("wal", "shm"):
            (server.data_dir / f"wof.sqlite3-{ending}").unlink()
        shutil.copy(copy, server.data_dir / "wof.sqlite3")

        server.start()
        assert player.state(game) == before
        assert player.pass_turn(game).status_code == 200


def test_a_backup_of_an_empty_data_folder_is_a_whole_site(new_server, tmp_path):
    (server := new_server()).wof("migrate")
    server.wof("backup", tmp_path / "copy.sqlite3")
    new_server(database_url=f"sqlite:///{tmp_path / 'copy.sqlite3'}").wof("migrate", "--check")
    assert (tmp_path / "copy.sqlite3").stat().st_size > 100_000


def test_a_backup_never_lands_on_the_live_database(transactional_db, tmp_path):
    with pytest.raises(CommandError, match="part of the running site"):
        back_up(tmp_path / connection.settings_dict["NAME"])


@pytest.mark.parametrize("target", ["no-such-folder/copy", "folder"])
def test_a_backup_that_fails_says_why_and_leaves_nothing(transactional_db, tmp_path, target):
    (tmp_path / "folder").mkdir()
    with pytest.raises(CommandError, match="Cannot back up to"):
        back_up(tmp_path / target)
    assert list(tmp_path.rglob("*")) == [tmp_path / "folder"]


def test_a_backup_clears_the_draft_of_a_killed_one_but_not_of_a_running_one(
    transactional_db, tmp_path
):
    killed, running = (tmp_path / f".wof-backup-{name}" for name in ("killed", "running"))
    for folder in (killed, running):
        folder.mkdir()
        (folder / "draft").write_text("half a copy")
    with FileLock(running / "lock"):
        back_up(tmp_path / "copy")
    assert sorted(tmp_path.iterdir()) == [running, tmp_path / "copy"]
