"""A process wakes for a game only while a screen follows it."""

import time
from dataclasses import replace
from itertools import accumulate

import pytest

from games import service
from games.live.hub import hub
from games.play import schedule, storage, vocabularies
from games.rules import QUICKFIRE, Phase, toss_up
from games.rules.state import Level
from tests.games.live.screens import ask, eventually, screen
from tests.games.rules.table import Table
from tests.games.saved_table import SavedTable


@pytest.fixture(autouse=True)
def hurry(monkeypatch):
    for name in (name for name in vars(schedule) if name.startswith("AFTER_")):
        monkeypatch.setattr(schedule, name, 0.01)
    for name, seconds in {"TILE": 0.3, "SHORTEST": 0, "LAST_LOOK": 0.3}.items():
        monkeypatch.setattr(toss_up, f"{name}_SECONDS", seconds)


def computers(**options):
    table = Table(**options)
    players = tuple(replace(each, computer=Level.EASY) for each in table.state.players)
    table.state = replace(table.state, players=players)
    vocabularies.load("en")
    return SavedTable.of(table).game.id


def test_each_tile_changes_the_mark_but_not_the_version_and_then_the_answer_is_shown(site):
    table = SavedTable.of(Table("LEMONADE", rules=QUICKFIRE))
    with screen(site, table.game.id, seen="0.0") as watching:
        watching.next_frame()
        table.wait(time.time()).next()
        frames = []
        while (frame := watching.next_frame()).cue("phase") == Phase.TOSS_UP:
            frames.append(frame)
    shown = list(accumulate(len(each.page.select(".tile.letter")) for each in frames))
    assert shown == sorted(set(shown))
    assert 1 < len(shown) <= max(shown) + 1 <= 8
    assert [each.mark for each in frames] == [f"2.0.{n}" if n else "2.0" for n in shown]
    assert (frame.mark, shown[-1] + len(frame.page.select(".tile.letter"))) == ("3.0", 8)


def test_computers_play_while_a_screen_follows_and_nothing_wakes_once_it_has_gone(
    site, monkeypatch
):
    game_id = computers()
    with screen(site, game_id) as watching:
        while int(watching.next_frame().cue("version")) < 4:
            pass
    eventually(lambda: not hub.cursors())
    woken = []
    monkeypatch.setattr(service, "load_followed", woken.append)
    time.sleep(0.3)
    assert not woken


def test_a_poll_moves_a_computer_and_a_scripts_look_does_not(site):
    game_id = computers()
    time.sleep(0.05)
    assert ask(site, game_id, "state.json").json()["version"] == 1
    assert ask(site, game_id, "news", params={"seen": "1.0"}).headers["Mark"] == "2.0"
    assert storage.load(game_id).undoable == 0
