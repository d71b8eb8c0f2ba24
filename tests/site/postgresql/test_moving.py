"""The steps in docs/running.md for moving a site, and for restoring one."""

import shutil
import subprocess

from tests.site.moving import move_to_postgresql
from tests.site.visitor import Visitor

EXPORT = ("export_puzzles", "Français", "--format=json")
NOT_UTF8 = {
    "LC_ALL": "C",
    "PYTHONUTF8": "0",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONIOENCODING": "utf-8",
}


def carry_on(player, game, state, server):
    """The same browser finds its game and its login on the new site."""
    player.base_url = server.start().url
    assert player.state(game) == state
    assert player.pass_turn(game).status_code == 200
    assert player.start_game() != game
    assert "Backstage" in player.get("/admin/").text


def test_a_site_moves_from_sqlite_in_the_middle_of_a_game(new_server):
    with new_server(database_url="") as old, Visitor(old) as player:
        player.become_first_admin()
        game = player.start_game()
        player.pass_turn(game).raise_for_status()
        state = player.state(game)
        old.stop()
        exported = old.wof(*EXPORT).stdout

        old.env |= NOT_UTF8  # For the dump alone: in this locale, no argument can hold a ç.
        new = move_to_postgresql(old, new_server())

        carry_on(player, game, state, new)
        assert new.wof(*EXPORT).stdout == exported


def test_a_backup_is_restored(new_server, tmp_path):
    file = tmp_path / "copy.dump"
    with new_server() as old, Visitor(old) as player:
        player.become_first_admin()
        game = player.start_game()

        old.wof("backup", file)
        new = new_server()
        restore = ["pg_restore", "--no-owner", "-d", new.env["DATABASE_URL"], file]
        subprocess.run(restore, check=True)
        shutil.copy(old.data_dir / "secret-key", new.data_dir)

        carry_on(player, game, player.state(game), new)
